/* What every store has in common. */
#ifndef ROOKERY_SUPPORT_STORES_H
#define ROOKERY_SUPPORT_STORES_H

#include <rookery/base.h>

RK_BEGIN_C

/* Each new blank game removes a few of those that nobody has touched for so long: more than one, so
 * that they dwindle, but few enough to be quick. */
enum { RK_BLANK_GAME_SECONDS = 7 * 24 * 60 * 60, RK_BLANK_GAMES_REMOVED = 4 };

/* A record grows in its game's row until it is this long, so that a move rewrites little. */
enum { RK_MOST_TAIL_BYTES = 1024 };

/* Each fills the problem, and is false. */
bool rk_fail_as_no_game(const char *id, rk_problem *problem);
bool rk_fail_as_stale(const char *id, rk_problem *problem);
bool rk_fail_as_taken_profile(const char *name, rk_problem *problem);

RK_END_C

#endif
