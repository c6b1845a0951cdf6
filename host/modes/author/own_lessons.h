/* The lessons in the user's own folder, and writing one there. */
#ifndef HOST_MODES_AUTHOR_OWN_LESSONS_H
#define HOST_MODES_AUTHOR_OWN_LESSONS_H

#include "modes/lesson_list.h"

typedef struct own_lesson {
    const listed_lesson *listed;
    const char *path;
    struct own_lesson *next;
} own_lesson;

typedef struct own_lessons {
    lesson_list all; /* with the bundled ones; its memory holds the rest too */
    own_lesson *first;
} own_lessons;

/* Release it with lesson_list_free(&self->all), which is safe either way. */
bool own_lessons_read(own_lessons *self, app *owner, const rk_voice *voice, rk_problem *problem);

/* A path for a lesson with that title, where there is no file, and whose id no lesson has. It is
 * empty if memory ran out. */
const char *own_lessons_new_path(own_lessons *self, const char *title);

/* Puts the text there, whole, if the tutor finds no fault in it. A file that is there already is a
 * failure, unless the text `replaces` it. */
bool own_lesson_save(app *owner, const char *path, const rk_text *text, bool replaces,
                     rk_problem *problem);

#endif
