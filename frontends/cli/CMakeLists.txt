add_subdirectory(line)
add_subdirectory(screen)

rookery_plugin(cli ON_DEMAND frontends DOMAIN cli SOURCES cli.c LINK cli_line cli_screen)
rookery_catalog(cli)
