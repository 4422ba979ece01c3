pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_library(canvas STATIC canvas.cpp)
target_include_directories(canvas PUBLIC .)
target_compile_definitions(canvas PRIVATE CANVAS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(canvas PUBLIC gpu PRIVATE PkgConfig::stb)
