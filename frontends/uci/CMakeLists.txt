rookery_plugin(uci FRONTEND DOMAIN uci
    SOURCES go.c options.c output.c position.c tokens.c uci.c)
rookery_catalog(uci)
