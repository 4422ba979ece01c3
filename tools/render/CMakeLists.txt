add_library(render INTERFACE)
