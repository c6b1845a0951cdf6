# Copy this folder to start a plugin of your own. Its build folder is ready for plugins.path.
cmake_minimum_required(VERSION 3.22)
project(RookeryExample LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
    find_package(Rookery 2.0 REQUIRED)
endif()

set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_SHARED_MODULE_PREFIX "")
add_compile_definitions(RK_DOMAIN="example")

add_library(race MODULE race.c)
target_link_libraries(race PRIVATE Rookery::support)

add_library(hill MODULE hill/hill.c)
target_link_libraries(hill PRIVATE Rookery::support)

add_library(minimal MODULE minimal.c)
target_link_libraries(minimal PRIVATE Rookery::support)
set_target_properties(minimal PROPERTIES LIBRARY_OUTPUT_DIRECTORY frontends)

find_program(MSGFMT msgfmt REQUIRED)
function(add_korean domain po)
    add_custom_command(OUTPUT locale/ko/${domain}.mo DEPENDS ${po}
        COMMAND ${CMAKE_COMMAND} -E make_directory locale/ko
        COMMAND ${MSGFMT} -o locale/ko/${domain}.mo ${PROJECT_SOURCE_DIR}/${po})
endfunction()

add_korean(example po/ko.po)
add_korean(chess hill/po/ko.po) # a game that builds on chess adds its texts to chess's
add_custom_target(example-catalog ALL DEPENDS locale/ko/example.mo locale/ko/chess.mo)
