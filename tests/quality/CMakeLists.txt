add_catch_program(quality quality_test.cpp)
target_link_libraries(quality-tests PRIVATE quality Threads::Threads)
