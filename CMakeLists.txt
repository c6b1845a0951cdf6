cmake_minimum_required(VERSION 3.22)
project(Rookery VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "Play, learn and program chess, janggi and Ultima")

option(ROOKERY_TESTS "Build the tests" OFF)
option(ROOKERY_WINDOW "Build the window, if GTK is there" ON)
option(ROOKERY_WERROR "Treat warnings as errors" OFF)
option(ROOKERY_FUZZ "Build for libFuzzer, which needs clang" OFF)
set(ROOKERY_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program) # the others are window, postgres and kit

include(config/cmake/Compiler.cmake)
include(config/cmake/Targets.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(plugins)
add_subdirectory(core)
add_subdirectory(plugins/ultima) # these compile the search, so they come after core
add_subdirectory(plugins/janggi)
add_subdirectory(host)
add_subdirectory(frontends)
add_subdirectory(ai-scripts)
include(config/cmake/Packaging.cmake)

# All but the tests.
add_custom_target(program)
rookery_gather(program ${PROJECT_SOURCE_DIR})

if(ROOKERY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
