/* The courses of all loaded tutors, and the folders that their lessons come from. */
#ifndef HOST_COURSES_H
#define HOST_COURSES_H

#include "base/app.h"

#include <rookery/tutor.h>

typedef struct course {
    const rk_teacher *teacher;
    rk_course *lessons;
    struct course *next;
} course;

typedef struct file_fault {
    const char *file, *detail;
    struct file_fault *next;
} file_fault;

/* Opens nothing. */
bool has_teacher(const app *owner);

/* Opens the courses at the first call, which reports each broken lesson on standard error.
 * `*first` is NULL if no tutor teaches. */
bool courses_first(app *owner, const course **first, rk_problem *problem);

/* Opens them with the broken lessons told to `report` instead. They are not open yet. */
bool courses_open(app *owner, rk_problem_visitor *report, void *context, rk_problem *problem);

/* What courses_first() has reported. */
const file_fault *courses_faults(const app *owner);

/* No lesson may still be running. */
void courses_close(app *owner);

#endif
