/* All lessons in their order, with one profile's progress. A snapshot. */
#ifndef HOST_MODES_LESSON_LIST_H
#define HOST_MODES_LESSON_LIST_H

#include "modes/courses.h"
#include "saving/progress.h"

typedef struct listed_lesson {
    const char *id;
    const char *variant, *variant_title;
    const char *chapter, *title;
    uint32_t steps, steps_done, wrong_tries;
    uint32_t assigned; /* its place among the profile's assignments, from 1; or 0 */
    bool up_next;      /* the one with which the course goes on */
    const course *course;
    progress progress;
    struct listed_lesson *next;
} listed_lesson;

typedef struct lesson_list {
    listed_lesson *first;
    arena memory;
} lesson_list;

/* A NULL profile is the one in the settings. A store that cannot be read shows no progress: the
 * lessons can still be taken. lesson_list_free() is safe either way. */
bool lesson_list_read(lesson_list *self, app *owner, const char *profile, const rk_voice *voice,
                      rk_problem *problem);
void lesson_list_free(lesson_list *self);

/* Puts another profile's progress in place of what the list has. */
void lesson_list_follow(lesson_list *self, app *owner, const char *profile);

/* Unfinished, and with a step that was skipped. */
bool lesson_is_skipped(const listed_lesson *lesson);

/* The next that is assigned and unfinished, in the order of assigning; after NULL, the first. */
listed_lesson *lesson_list_due(const lesson_list *self, const listed_lesson *after);

/* A NULL id is the lesson with which the course goes on. An unknown one names the nearest. */
const listed_lesson *lesson_list_find(lesson_list *self, const char *id, rk_problem *problem);

/* One that is due, or the first unfinished lesson after one, or else before it. With all finished,
 * the one after it, which is NULL for the last. */
const listed_lesson *lesson_list_after(const lesson_list *self, const listed_lesson *entry);

#endif
