# Each release's plugins see its frozen headers and nothing else of the project.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */plugins/*.c)
foreach(source IN LISTS sources)
    string(REGEX MATCH "^[^/]+" release ${source})
    cmake_path(GET source STEM name)
    string(MAKE_C_IDENTIFIER frozen_${release}_${name} target)
    add_library(${target} MODULE ${source})
    target_include_directories(${target} PRIVATE ${release}/include)
    target_compile_options(${target} PRIVATE -w) # a later compiler's warnings could not be mended
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${name} PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${release})
endforeach()

file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM module)
    string(REGEX REPLACE "^test_" "promises/" name ${module})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_property(TEST ${name} PROPERTY ENVIRONMENT ${e2e_environment}
        PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/e2e CC=${CMAKE_C_COMPILER}
        FROZEN_PLUGINS=${CMAKE_CURRENT_BINARY_DIR})
endforeach()
