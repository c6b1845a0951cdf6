rookery_plugin(uci ON_DEMAND frontends DOMAIN uci
    SOURCES go.c options.c output.c position.c tokens.c uci.c)
rookery_catalog(uci)
