/* The courses of all loaded tutors, and the folders that their lessons come from. */
#ifndef HOST_MODES_COURSES_H
#define HOST_MODES_COURSES_H

#include "base/app.h"

#include <rookery/tutor.h>

#define LESSON_FOLDER "lessons"

typedef struct course {
    const rk_teacher *teacher;
    rk_course *lessons;
    uint32_t holders;
    struct course *next;
} course;

typedef struct file_fault {
    const char *file, *detail;
    struct file_fault *next;
} file_fault;

/* Opens nothing. */
bool has_teacher(const app *owner);

/* Opens the courses at the first call, which reports each broken lesson on standard error, and
 * again whenever the user's folder has changed. `*first` is NULL if no tutor teaches. A course
 * lasts until the next call, unless it is held. */
bool courses_first(app *owner, const course **first, rk_problem *problem);

/* Opens them with the broken lessons told to `report` instead. They are not open yet. */
bool courses_open(app *owner, rk_problem_visitor *report, void *context, rk_problem *problem);

rk_problem_visitor ignore_fault;

/* What courses_first() has found broken. */
const file_fault *courses_faults(const app *owner);

/* A lesson that is running holds its course, and so goes on as it began. */
course *course_hold(const course *wanted);
void course_release(course *held);

/* The files in the user's folder, as a teacher is given them. The courses are open. */
void courses_each_own_file(app *owner, const char *ending, rk_file_visitor *visit, void *context);

/* A file is for the first tutor that can read it. If none can, the first says why. */
void courses_verify_file(const course *first, const char *path, const rk_voice *voice,
                         rk_lesson_visitor *visit, rk_problem_visitor *report, void *context);

/* No lesson may still be running. */
void courses_close(app *owner);

#endif
