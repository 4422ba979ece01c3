cmake_minimum_required(VERSION 3.21)
project(terrain LANGUAGES CXX)

add_executable(terrain main.cpp)
target_compile_definitions(terrain PRIVATE TERRAIN_DIR="${PROJECT_SOURCE_DIR}")

# All that twinoise needs. TWINOISE_SHADER_DIR then names the include path for shaders.
add_subdirectory(../.. twinoise)
target_link_libraries(terrain PRIVATE twinoise::twinoise)

# An engine has its own way to run a shader. This example borrows that of the other examples.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
foreach(package fmt VulkanHeaders SPIRV-Headers SPIRV-Tools-opt glslang)
    find_package(${package} CONFIG REQUIRED)
endforeach()
add_subdirectory(../../tools/gpu gpu EXCLUDE_FROM_ALL)
add_subdirectory(../canvas canvas)
target_link_libraries(terrain PRIVATE canvas)
