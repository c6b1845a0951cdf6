/* What a learner is told on finishing a lesson: praise, stars, and how far they have come. */
#ifndef HOST_LESSON_STARS_H
#define HOST_LESSON_STARS_H

#include "modes/lesson_list.h"
#include "session/card.h"

typedef struct lesson_count {
    uint32_t finished, total;
} lesson_count;

typedef struct course_standing {
    lesson_count chapter, course;
} course_standing;

/* `own` counts as finished, whether or not that is stored yet. */
course_standing standing_after(const lesson_list *all, const listed_lesson *own);

/* `fresh` if the lesson has been finished only now. */
void standing_write(course_standing standing, bool fresh, card *draft);

#endif
