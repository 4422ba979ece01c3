add_executable(publish gallery_data.cpp main.cpp)
set_target_properties(publish PROPERTIES OUTPUT_NAME twinoise-publish)
target_compile_options(publish PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>) # builds faster
target_link_libraries(publish PRIVATE harness)

add_test(NAME published COMMAND publish --check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
