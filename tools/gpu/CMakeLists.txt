# The twins are built into the programs, which then work wherever they are installed.
file(GLOB twins CONFIGURE_DEPENDS ${TWINOISE_SHADER_DIR}/twinoise/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${twins})
foreach(twin IN LISTS twins)
    cmake_path(GET twin FILENAME name)
    file(READ ${twin} text)
    string(APPEND TWIN_ENTRIES "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
configure_file(twins.cpp.in twins.cpp @ONLY)

# Runs any compute shader.
add_library(gpu STATIC audit.cpp compiler.cpp device.cpp ${CMAKE_CURRENT_BINARY_DIR}/twins.cpp)
target_include_directories(gpu PUBLIC ..)
target_compile_features(gpu PUBLIC cxx_std_20)
target_link_libraries(gpu
    PUBLIC fmt::fmt-header-only
    PRIVATE Vulkan::Headers SPIRV-Headers::SPIRV-Headers ${CMAKE_DL_LIBS}
            glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits)

# Runs the catalogue's cases.
add_library(harness STATIC compare.cpp programs.cpp)
target_link_libraries(harness PUBLIC gpu catalogue)
