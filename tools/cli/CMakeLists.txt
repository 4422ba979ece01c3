add_executable(cli main.cpp names.cpp quality.cpp render.cpp snippets.cpp verify.cpp)
set_target_properties(cli PROPERTIES OUTPUT_NAME twinoise)
target_compile_definitions(cli PRIVATE TWINOISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(cli PRIVATE harness quality render CLI11::CLI11)

if(TWINOISE_INSTALL)
    install(TARGETS cli)
endif()
