pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl glesv2)

add_catch_program(shaders dialects.cpp fragment.cpp twins.cpp)
target_link_libraries(shaders-tests PRIVATE harness SPIRV-Tools-opt PkgConfig::egl)
set_tests_properties(shaders PROPERTIES COST 1000) # starts first

foreach(form IN ITEMS glsl450 hlsl optimised glsl330 es300)
    add_test(NAME shaders-${form} COMMAND shaders-tests [${form}] WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(shaders-${form} PROPERTIES LABELS slow)
endforeach()

set(TWINOISE_SWIFTSHADER /usr/lib/chromium/vk_swiftshader_icd.json CACHE FILEPATH "SwiftShader's driver manifest")
add_test(NAME shaders-swiftshader COMMAND shaders-tests [quick] WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(shaders-swiftshader PROPERTIES LABELS slow ENVIRONMENT VK_ICD_FILENAMES=${TWINOISE_SWIFTSHADER})
