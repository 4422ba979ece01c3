find_package(Catch2 CONFIG REQUIRED)
if(TARGET Catch2::Catch2WithMain AND Catch2_VERSION VERSION_GREATER_EQUAL 3)
    add_library(catch_main ALIAS Catch2::Catch2WithMain)
else()
    add_library(catch_main STATIC catch_main.cpp)
    target_compile_options(catch_main PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>) # builds faster
    target_link_libraries(catch_main PUBLIC Catch2::Catch2)
endif()

# A Catch2 program called NAME-tests. CTest runs it in the checkout.
function(add_catch_program name)
    add_executable(${name}-tests ${ARGN})
    target_include_directories(${name}-tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}-tests PRIVATE twinoise::twinoise catch_main)
    add_test(NAME ${name} COMMAND ${name}-tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(core)
add_subdirectory(gpu)
add_subdirectory(quality)
add_subdirectory(cli)
add_subdirectory(gallery)
