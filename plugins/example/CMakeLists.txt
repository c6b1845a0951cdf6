# Copy this folder to start a plugin of your own. Its build folder is ready for plugins.path.
cmake_minimum_required(VERSION 3.22)
project(RookeryExample LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
    find_package(Rookery 1.0 REQUIRED)
endif()

set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_SHARED_MODULE_PREFIX "")
add_compile_definitions(RK_DOMAIN="example")

add_library(race MODULE race.c)
target_link_libraries(race PRIVATE Rookery::support)

add_library(minimal MODULE minimal.c)
target_link_libraries(minimal PRIVATE Rookery::support)
set_target_properties(minimal PROPERTIES LIBRARY_OUTPUT_DIRECTORY frontends)

find_program(MSGFMT msgfmt REQUIRED)
add_custom_command(OUTPUT locale/ko/example.mo DEPENDS po/ko.po
    COMMAND ${CMAKE_COMMAND} -E make_directory locale/ko
    COMMAND ${MSGFMT} -o locale/ko/example.mo ${PROJECT_SOURCE_DIR}/po/ko.po)
add_custom_target(example-catalog ALL DEPENDS locale/ko/example.mo)
