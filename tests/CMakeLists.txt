pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# rookery_unit_test(path/test_NAME.c LIBRARY...)
# One cmocka program, named after its place below tests/.
function(rookery_unit_test source)
    file(RELATIVE_PATH name ${CMAKE_CURRENT_FUNCTION_LIST_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${source})
    string(REGEX REPLACE "test_([a-z0-9_]+)\\.c$" "\\1" name ${name})
    string(MAKE_C_IDENTIFIER test_${name} target)
    add_executable(${target} ${source})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    target_compile_definitions(${target} PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}")
    target_link_libraries(${target} PRIVATE PkgConfig::CMOCKA rookery_support ${ARGN})
    add_test(NAME ${name} COMMAND ${target})
endfunction()

add_subdirectory(browser)
add_subdirectory(core)
add_subdirectory(e2e/plugins)
add_subdirectory(frontends)
add_subdirectory(fuzz)
add_subdirectory(host)
add_subdirectory(plugins)

# The window's tests need the system's python3-gi, which the first Python on the PATH may not see.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)

set(e2e_environment ROOKERY=${PROJECT_BINARY_DIR}/rookery)
if(ROOKERY_SANITIZE) # which makes the program up to ten times slower
    list(APPEND e2e_environment ROOKERY_PATIENCE=240)
endif()

file(GLOB suites CONFIGURE_DEPENDS e2e/test_*.py)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM module)
    string(REGEX REPLACE "^test_" "e2e/" name ${module})
    set(python Python3::Interpreter)
    if(module MATCHES "^test_window_")
        if(NOT TARGET gtk_plugin)
            continue()
        endif()
        set(python ${SYSTEM_PYTHON})
    endif()
    add_test(NAME ${name} COMMAND ${python} -B -m unittest ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${e2e_environment}")
endforeach()

add_subdirectory(promises)
