# Settings and packages for twinoise's own programs. None of this reaches its users.

# Plain -O2 is what the library promises its speed at.
if(NOT CMAKE_BUILD_TYPE AND NOT MSVC)
    add_compile_options(-O2)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
# Catch2, CLI11 and vulkan.hpp take longer to compile and to lint than the files that include them.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(TWINOISE_WERROR "Treat warnings as errors" OFF)
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${TWINOISE_WERROR}>:-Werror>)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(VulkanHeaders CONFIG REQUIRED)
find_package(SPIRV-Headers CONFIG REQUIRED)
find_package(SPIRV-Tools-opt CONFIG REQUIRED)
find_package(glslang CONFIG REQUIRED)

enable_testing()
