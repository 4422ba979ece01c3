include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/twinoise)
set(shader_dir ${CMAKE_INSTALL_DATADIR}/twinoise/shaders)

configure_package_config_file(cmake/twinoiseConfig.cmake.in twinoiseConfig.cmake
    INSTALL_DESTINATION ${package_dir} PATH_VARS shader_dir)
write_basic_package_version_file(twinoiseConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

install(TARGETS twinoise EXPORT twinoiseTargets)
install(EXPORT twinoiseTargets NAMESPACE twinoise:: DESTINATION ${package_dir})
install(FILES cmake/glm.cmake ${PROJECT_BINARY_DIR}/twinoiseConfig.cmake ${PROJECT_BINARY_DIR}/twinoiseConfigVersion.cmake
    DESTINATION ${package_dir})
install(DIRECTORY include/twinoise TYPE INCLUDE)
install(DIRECTORY shaders/ DESTINATION ${shader_dir})
