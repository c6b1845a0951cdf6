find_program(NODE node REQUIRED)

add_test(NAME browser/install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install.sh)
set_tests_properties(browser/install PROPERTIES FIXTURES_SETUP node_modules)

file(GLOB suites CONFIGURE_DEPENDS *.test.js)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME browser/${name} COMMAND ${NODE} --test-reporter=spec ${suite})
    set_tests_properties(browser/${name} PROPERTIES
        FIXTURES_REQUIRED node_modules ENVIRONMENT ROOKERY=${PROJECT_BINARY_DIR}/rookery)
endforeach()
