/* The options that `uci` lists and `setoption` changes. */
#ifndef UCI_OPTIONS_H
#define UCI_OPTIONS_H

#include "state.h"

/* The values of Difficulty and Personality that run no script. */
#define FULL_STRENGTH "full"
#define NO_PERSONALITY "none"

uci_options options_default(rk_host *host);
void options_list(rk_host *host, rk_text *out);

/* The `setoption` command. */
bool options_set(uci_state *self, char *words, rk_problem *problem);

#endif
