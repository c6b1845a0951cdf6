/* The mode in which a session's own game is played, with the tutor's advice on it. */
#ifndef HOST_MODES_PLAY_H
#define HOST_MODES_PLAY_H

#include "modes/tutor_job.h"
#include "session/door.h"

typedef enum coaching { COACH_AS_SET, COACH_ON, COACH_OFF } coaching;

typedef struct play_mode {
    mode base;
    coaching coach;
    const rk_voice *coach_voice; /* NULL for that of the settings */
    tutor_job *advice;  /* a hint, the threats or the coach's look at the last move; or NULL */
    uint32_t hint_step; /* from 0; the coach's reason may be a second step too */
    bool telling_why;   /* see modes/why.h */
} play_mode;

extern const mode_kind play_kind;

/* Whether a person may move in the position that is being looked at. */
bool play_takes_move(acting *act);

#endif
