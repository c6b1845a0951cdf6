/* All lessons in their order, with one profile's progress. A snapshot. */
#ifndef HOST_SYLLABUS_H
#define HOST_SYLLABUS_H

#include "modes/lessons/progress.h"
#include "modes/lessons/school.h"

typedef struct syllabus_entry {
    rk_lesson_summary summary;
    const course *course;
    progress progress;
    struct syllabus_entry *next;
} syllabus_entry;

typedef struct syllabus {
    syllabus_entry *first;
    arena memory;
} syllabus;

/* A NULL profile is the one in the settings. A store that cannot be read shows no progress: the
 * lessons can still be taken. syllabus_free() is safe either way. */
bool syllabus_read(syllabus *self, app *owner, const char *profile, const rk_voice *voice,
                   rk_problem *problem);
void syllabus_free(syllabus *self);

/* A NULL id is the lesson with which the course goes on. An unknown one names the nearest. */
const syllabus_entry *syllabus_find(syllabus *self, const char *id, rk_problem *problem);

/* The first unfinished lesson after one, or else before it. With all finished, the one after it,
 * which is NULL for the last. */
const syllabus_entry *syllabus_after(const syllabus *self, const syllabus_entry *entry);

/* See lessons() in <rookery/host.h>. */
bool lessons_each(app *owner, const char *profile, const rk_voice *voice,
                  rk_lesson_summary_visitor *visit, void *context, rk_problem *problem);

void lesson_summary_write_json(rk_text *json, const rk_lesson_summary *lesson);

#endif
