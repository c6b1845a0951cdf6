/* A learner at work on one lesson: the teacher's state, its board, and the stored progress. */
#ifndef HOST_SITTING_H
#define HOST_SITTING_H

#include "modes/lessons/syllabus.h"
#include "seats/move_job.h"
#include "session/session.h"

typedef struct sitting {
    rk_session *session;
    const rk_teacher *teacher;
    rk_lesson *lesson;
    rk_text id;
    rk_text sequel; /* once it is finished: the id of the lesson to go on with, or empty */
    game game;      /* the step's moves */

    progress progress;
    bool progress_is_stored;
    rk_text trouble; /* why it is not, or why the computer cannot move */

    move_job *reply; /* the computer's, while it thinks */
    int64_t reply_due;
    event_timer pace;
} sitting;

/* Puts the lesson of that id, or for NULL the next, in place of the one that is running. On
 * failure that one goes on. */
bool sitting_begin(sitting *self, const char *id, rk_problem *problem);

/* After the teacher has taken a move or a button: shows and stores the step that it has come to,
 * and lets the computer answer. */
bool sitting_follow(sitting *self, rk_problem *problem);

/* Adds nothing if all is well. */
void sitting_warn(const sitting *self, rk_text *words, const rk_voice *voice);

void sitting_end(sitting *self);

#endif
