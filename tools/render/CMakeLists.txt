pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_library(render STATIC files.cpp plan.cpp render.cpp request.cpp sampler.cpp sheet.cpp)
target_link_libraries(render PRIVATE harness PkgConfig::stb)
