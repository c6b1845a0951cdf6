/* Searching. Every `go` but a perft is answered by exactly one `bestmove`. */
#ifndef UCI_GO_H
#define UCI_GO_H

#include "state.h"

/* First stops a search that is still running. */
void go_start(uci_state *self, char *words);

/* Returns once the move has been given. */
void go_stop(uci_state *self);

void go_ponder_hit(uci_state *self);

#endif
