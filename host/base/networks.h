/* Which network plays a game. Each is read when it is first needed. Main thread only. */
#ifndef HOST_BASE_NETWORKS_H
#define HOST_BASE_NETWORKS_H

#include "base/network.h"

#define NETWORK_AUTO "auto"
#define NETWORK_NONE "none"

/* Start with `networks kept = {0}`. */
typedef struct networks {
    struct network_choice *choices;
    bool quiet; /* a board shows what is refused */
} networks;

/* A game's file in the user's folder of networks, for the caller to free(). */
char *path_of_trained(const rk_rules *rules, const char *suffix);

/* What `setting`, a value of ai.network, means for a game; NULL for no network. It lasts as long as
 * `self`. A file that is refused is reported on standard error, once, unless it is quiet. */
const network *networks_choose(networks *self, const char *setting, const rk_rules *rules,
                               const rk_search *search, const rk_voice *voice);

/* The one that comes with the program, for the caller to free(); or NULL. */
network *network_read_bundled(const rk_rules *rules, const rk_search *search);

/* Why that choice, if it has been made, refused a file; or NULL. */
const rk_problem *networks_refusal(const networks *self, const char *setting,
                                   const rk_rules *rules);

void networks_free(networks *self);

#endif
