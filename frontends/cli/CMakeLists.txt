add_subdirectory(line)

rookery_plugin(cli FRONTEND DOMAIN cli SOURCES cli.c LINK cli_line)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/screen/CMakeLists.txt)
    add_subdirectory(screen)
    target_link_libraries(cli_plugin PRIVATE cli_screen)
    rookery_catalog(cli)
endif()
