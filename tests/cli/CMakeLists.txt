find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME cli COMMAND Python3::Interpreter -B -m unittest WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(cli PROPERTIES ENVIRONMENT TWINOISE=$<TARGET_FILE:cli>)
