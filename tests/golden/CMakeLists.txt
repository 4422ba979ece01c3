add_executable(check-golden check.cpp)
target_link_libraries(check-golden PRIVATE catalogue)
add_test(NAME golden COMMAND check-golden WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_catch_program(constant constant.cpp)
target_link_libraries(constant-tests PRIVATE catalogue)

# tools/matrix runs this one on an emulated CPU without AVX.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    add_library(built-with-avx2 OBJECT EXCLUDE_FROM_ALL built_with_avx2.cpp)
    target_compile_options(built-with-avx2 PRIVATE -mavx2)
    target_link_libraries(built-with-avx2 PRIVATE twinoise::twinoise)
    add_executable(check-golden-mixed EXCLUDE_FROM_ALL $<TARGET_OBJECTS:built-with-avx2> $<TARGET_OBJECTS:check-golden>)
    target_link_libraries(check-golden-mixed PRIVATE catalogue)
endif()
