/* What is settled before the first move: the game, who plays it, and from where. */
#ifndef HOST_SETUP_H
#define HOST_SETUP_H

#include "base/app.h"

/* Beside rk_session_flag: the request comes from the command line, not from a client. */
enum { SESSION_LAUNCHED = 1 << 30 };

typedef struct game_setup {
    const rk_rules *rules;
    rk_position start;
    rk_stored_player players[2];
    const char *profile;
    rk_origin origin;
    bool coin_tossed;
    uint64_t seed;
    char *texts; /* holds the names above */
} game_setup;

/* Fills in and checks a request. `like` may be NULL. Release the setup with setup_free(). */
bool setup_from_request(game_setup *self, app *owner, const rk_game_request *request,
                        const game_setup *like, rk_problem *problem);

bool setup_from_store(game_setup *self, const app *owner, const rk_stored_game *stored,
                      rk_problem *problem);

void setup_free(game_setup *self);

/* Whether a player can play that game. */
bool player_check(const rk_stored_player *player, const app *owner, const rk_rules *rules,
                  rk_problem *problem);

/* The side that the coin gave to the person, or to the first of two people. */
rk_side setup_coin(const game_setup *self);

static inline bool is_computer(const rk_stored_player *player)
{
    return player->level[0] != '\0';
}

static inline int count_computers(const rk_stored_player players[2])
{
    return is_computer(&players[RK_WHITE]) + is_computer(&players[RK_BLACK]);
}

/* The side of the only person; White if there are two, or none. */
static inline rk_side person_side(const rk_stored_player players[2])
{
    return is_computer(&players[RK_WHITE]) && !is_computer(&players[RK_BLACK]) ? RK_BLACK
                                                                               : RK_WHITE;
}

#endif
