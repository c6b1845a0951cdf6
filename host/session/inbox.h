/* The challenge that waits for a session's profile, whatever the session itself shows. */
#ifndef HOST_SESSION_INBOX_H
#define HOST_SESSION_INBOX_H

#include "saving/people/tables.h"

typedef struct challenge {
    game_id id;
    char from[RK_PROFILE_SIZE];
    const rk_rules *rules;
    time_control control;
    rk_side side; /* of the one who is challenged */
} challenge;

/* Starts zeroed. */
typedef struct inbox {
    uint64_t stamp;
    challenge *first; /* or NULL */
} inbox;

/* Returns whether there is news. */
bool inbox_refresh(rk_session *session);

/* That of a stored game, to that side. */
challenge challenge_of(const game_file *file, rk_side side);

/* "Play Chess as Black against Ada, with the clock 5+3?" */
void challenge_say(rk_text *words, const challenge *self, const rk_voice *voice);

#endif
