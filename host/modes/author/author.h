/* The action that makes a lesson of what is on the board. */
#ifndef HOST_MODES_AUTHOR_AUTHOR_H
#define HOST_MODES_AUTHOR_AUTHOR_H

#include "session/door.h"

#define AUTHOR_FORM "make-lesson"

#define AUTHOR_FROM "from" /* FROM_POSITION, or the side whose annotated moves are the steps */
#define FROM_POSITION "position"
#define AUTHOR_LESSON "lesson" /* the id of the one to add to, or empty */
#define AUTHOR_TITLE "title"
#define AUTHOR_TEXT "text"
#define AUTHOR_SOLUTION "solution" /* how many of the pupil's moves, or one of these two */
#define SOLUTION_BEST "best"
#define SOLUTION_NONE "none"
#define AUTHOR_REPLACE "replace"
#define AUTHOR_TRY "try"

extern const action author_actions[];

/* Whether a move can be asked for after `ply` moves of the session's board. */
bool author_can_ask(const rk_session *session, uint32_t ply);

/* The value of AUTHOR_SOLUTION if none is given. */
rk_short_text author_usual_solution(const rk_session *session, uint32_t ply);

#endif
