/* Who sits at a game, and what they are called. */
#ifndef HOST_SEATS_PLAYERS_H
#define HOST_SEATS_PLAYERS_H

#include "base/arena.h"

#include <rookery/rules.h>
#include <rookery/store.h>
#include <rookery/support/text.h>

#include <string.h>

static inline bool is_computer(const rk_stored_player *player)
{
    return player->level[0] != '\0';
}

static inline int count_computers(const rk_stored_player players[2])
{
    return is_computer(&players[RK_WHITE]) + is_computer(&players[RK_BLACK]);
}

/* The personalities of people at different boards: the game's own profile, a guest with a link, and
 * another profile. */
#define SEAT_OWN "own"
#define SEAT_GUEST "guest"
#define SEAT_PEER "peer"

static inline bool sits_as(const rk_stored_player *player, const char *place)
{
    return !is_computer(player) && strcmp(player->personality, place) == 0;
}

static inline bool is_seated(const rk_stored_player players[2])
{
    return sits_as(&players[RK_WHITE], SEAT_OWN) || sits_as(&players[RK_BLACK], SEAT_OWN);
}

static inline bool has_peer(const rk_stored_player players[2])
{
    return sits_as(&players[RK_WHITE], SEAT_PEER) || sits_as(&players[RK_BLACK], SEAT_PEER);
}

/* The side of the only person, or of the game's own profile; or else White. */
static inline rk_side person_side(const rk_stored_player players[2])
{
    bool black = (is_computer(&players[RK_WHITE]) && !is_computer(&players[RK_BLACK])) ||
                 sits_as(&players[RK_BLACK], SEAT_OWN);
    return black ? RK_BLACK : RK_WHITE;
}

/* The rating of a computer's level in that game, whatever its personality. 0 for a person, an
 * engine, and a level that claims none. It may run a script, so keep the answer. */
int32_t player_rating(const rk_stored_player *player, const char *variant);

/* "You", "Computer (easy)", an engine's name, or between two people their side. The rules may be
 * NULL. */
void name_player(rk_text *name, const rk_rules *rules, const rk_stored_player players[2],
                 rk_side side, const rk_voice *voice);

/* What a server's clients may know of a player: an engine's name without its command,
 * and a script's file without its folder. */
rk_stored_player public_player(rk_stored_player stored, arena *memory);

#endif
