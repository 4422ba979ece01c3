add_library(quality INTERFACE)
