/* Playing somebody at another board: beginning such a game, and the actions that only it has. */
#ifndef HOST_MODES_PEOPLE_FRIENDS_H
#define HOST_MODES_PEOPLE_FRIENDS_H

#include "session/door.h"

#define PEER_FIELD "peer"
#define NAME_FIELD "name"

/* In play; and in every mode, for the challenge that waits. */
extern const action friend_actions[], challenge_actions[];

/* Before a new game is stored: checks who is to play it, and tags their names. */
bool friends_prepare(app *owner, const game_setup *setup, record *kept, uint32_t flags,
                     rk_problem *problem);

/* After it has been stored. If this fails, the game is deleted. */
bool friends_invite(rk_session *session, rk_problem *problem);

/* Writes the card of a challenge or a rematch, if there is one. */
void friends_describe(rk_session *session, card *draft);

/* As rk_view's `prompt`. */
const char *friends_prompt(const rk_session *session);

#endif
