find_package(Python3 3.9 REQUIRED)
add_test(NAME twins-are-fresh COMMAND Python3::Interpreter tools/generator --check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME generator COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/test_generator.py)
set_tests_properties(generator PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/tools/generator TIMEOUT 120)
