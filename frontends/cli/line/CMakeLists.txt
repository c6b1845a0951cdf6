rookery_library(cli_line DOMAIN cli-line
    SOURCES commands.c describe.c input.c line.c narrator.c question.c LINK frontends_common)
rookery_catalog(cli-line)
