cmake_minimum_required(VERSION 3.21)
project(twinoise VERSION 1.0.0 DESCRIPTION "Hashes and noise with the same bits on CPU and GPU" LANGUAGES CXX)

option(TWINOISE_DEVELOP "Build the command, tests, benchmarks and examples" ${PROJECT_IS_TOP_LEVEL})
option(TWINOISE_INSTALL "Install the headers, shaders and CMake package" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)

add_library(twinoise INTERFACE)
add_library(twinoise::twinoise ALIAS twinoise)
target_compile_features(twinoise INTERFACE cxx_std_20)
target_include_directories(twinoise INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

include(cmake/glm.cmake)
target_link_libraries(twinoise INTERFACE $<BUILD_INTERFACE:${twinoise_glm}>)

set(TWINOISE_SHADER_DIR ${PROJECT_SOURCE_DIR}/shaders CACHE INTERNAL "The folder that holds twinoise/twinoise.glsl")

if(TWINOISE_INSTALL)
    include(cmake/install.cmake)
endif()

if(TWINOISE_DEVELOP)
    include(cmake/develop.cmake)
    add_subdirectory(tools)
    add_subdirectory(tests)
    add_subdirectory(bench)
    add_subdirectory(examples)
endif()
