rookery_library(cli_line DOMAIN cli-line
    SOURCES card.c commands.c describe.c input.c interruption.c line.c narrator.c question.c tutor_words.c
    LINK frontends_common)
rookery_catalog(cli-line)
