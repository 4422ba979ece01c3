add_subdirectory(canvas)

add_executable(example-draw draw.cpp)
target_link_libraries(example-draw PRIVATE canvas)
foreach(name static cells grain cube stars rain leaves)
    add_test(NAME example-${name}
        COMMAND example-draw ${CMAKE_CURRENT_SOURCE_DIR}/${name}.comp 96x54 ${name}.png 1.5)
    # A shader that has gone blank or flat has fewer than 100.
    set_tests_properties(example-${name} PROPERTIES PASS_REGULAR_EXPRESSION "[0-9][0-9][0-9] colours")
endforeach()

add_executable(example-objects objects.cpp)
target_compile_definitions(example-objects PRIVATE EXAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(example-objects PRIVATE canvas twinoise::twinoise)
add_test(NAME example-objects COMMAND example-objects 320x180 objects.png)

add_executable(example-threads threads.cpp)
target_link_libraries(example-threads PRIVATE twinoise::twinoise fmt::fmt-header-only Threads::Threads)
add_test(NAME example-threads COMMAND example-threads 301)

# The terrain is a project of its own, as a user's would be.
add_test(NAME example-terrain COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/terrain ${CMAKE_CURRENT_BINARY_DIR}/terrain
    --build-generator ${CMAKE_GENERATOR} --build-noclean
    --build-options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                    "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
    --test-command terrain 96x54 terrain.png)
set_tests_properties(example-terrain PROPERTIES LABELS slow)
