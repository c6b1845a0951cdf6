/* The courses of all loaded tutors, and the folders that their lessons come from. */
#ifndef HOST_SCHOOL_H
#define HOST_SCHOOL_H

#include "base/app.h"

#include <rookery/tutor.h>

typedef struct course {
    const rk_teacher *teacher;
    rk_course *lessons;
    struct course *next;
} course;

/* Opens nothing. */
bool school_has_teacher(const app *owner);

/* Opens the courses at the first call, which reports each broken lesson on standard error.
 * `*first` is NULL if no tutor teaches. */
bool school_courses(app *owner, const course **first, rk_problem *problem);

/* Opens them with the broken lessons told to `report` instead. They are not open yet. */
bool school_open(app *owner, rk_problem_visitor *report, void *context, rk_problem *problem);

/* No lesson may still be running. */
void school_close(app *owner);

#endif
