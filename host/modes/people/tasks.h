/* A pupil's assignments, with what they are called and how far they are. */
#ifndef HOST_MODES_PEOPLE_TASKS_H
#define HOST_MODES_PEOPLE_TASKS_H

#include "modes/lesson_list.h"
#include "saving/puzzles/puzzle.h"

/* An assigned theme is done once so many of its puzzles have been tried since. */
enum { PUZZLES_OF_TASK = 5 };

typedef struct task {
    const char *id; /* as lesson_session() takes it */
    const char *title;
    const rk_rules *rules; /* NULL for a lesson */
    const char *theme;     /* likewise */
    uint32_t done, total;  /* steps or puzzles */
    struct task *next;
} task;

/* Whether it is a lesson or a theme that is here. If so, fills in all but `next`. A lesson is as
 * far as it is in the list. */
bool task_describe(task *self, app *owner, lesson_list *lessons, const char *id,
                   const rk_voice *voice);

/* The earliest first, in the memory of `lessons`, which has that profile's progress. */
bool tasks_read(app *owner, const char *profile, lesson_list *lessons, const rk_voice *voice,
                task **first, rk_problem *problem);

/* Adds the id of what that profile's board should open with: the first task that is not done,
 * unless a game with somebody else waits. */
void task_say_due(rk_text *id, app *owner, const char *profile);

/* That task, or NULL. */
rk_session *task_open_due(app *owner, const char *profile, uint32_t flags);

#endif
