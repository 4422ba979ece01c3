find_package(benchmark CONFIG REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_executable(bench EXCLUDE_FROM_ALL
    batch_rows.cpp catalogue_rows.cpp feature_rows.cpp gpu_rows.cpp main.cpp scalar_rows.cpp)
set_target_properties(bench PROPERTIES OUTPUT_NAME twinoise-bench)
target_include_directories(bench SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
target_compile_definitions(bench PRIVATE
    TWINOISE_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
target_link_libraries(bench PRIVATE harness benchmark::benchmark CLI11::CLI11)

# Peers that no distribution packages are timed where CMAKE_PREFIX_PATH leads to them.
find_package(FastNoise2 CONFIG QUIET)
if(FastNoise2_FOUND)
    target_sources(bench PRIVATE fastnoise2_rows.cpp)
    target_compile_definitions(bench PRIVATE TWINOISE_HAS_FASTNOISE2)
    target_link_libraries(bench PRIVATE FastNoise2::FastNoise)
endif()
find_path(FASTNOISELITE_DIR FastNoiseLite.h)
if(FASTNOISELITE_DIR)
    target_include_directories(bench SYSTEM PRIVATE ${FASTNOISELITE_DIR})
    target_compile_definitions(bench PRIVATE TWINOISE_HAS_FASTNOISELITE)
endif()
