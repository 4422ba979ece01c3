# Debian's python3-selenium belongs to the system's Python, whichever comes first on the PATH.
find_program(TWINOISE_SELENIUM_PYTHON python3 HINTS /usr/bin DOC "A Python that has Selenium")

set(includes "$<TARGET_PROPERTY:catalogue,INCLUDE_DIRECTORIES>")
foreach(suite IN ITEMS page self_check)
    add_test(NAME gallery-${suite}
        COMMAND ${CMAKE_COMMAND} -E env TWINOISE=$<TARGET_FILE:cli> CXX=${CMAKE_CXX_COMPILER}
                "CPLUS_INCLUDE_PATH=$<JOIN:${includes},:>"
                ${TWINOISE_SELENIUM_PYTHON} -B -m unittest -v test_${suite}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(gallery-${suite} PROPERTIES LABELS slow TIMEOUT 1800)
endforeach()
