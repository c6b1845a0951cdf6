rookery_library(cli_line DOMAIN cli-line
    SOURCES actions.c card.c commands.c describe.c engine.c file.c form.c input.c interruption.c
            line.c links.c list.c narrator.c own_words.c question.c tree.c turn.c
    LINK frontends_common json_values)
rookery_catalog(cli-line)
