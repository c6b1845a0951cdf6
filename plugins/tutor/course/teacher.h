/* Lessons from `*.lesson` files, as docs/lessons.md describes them. */
#ifndef COURSE_TEACHER_H
#define COURSE_TEACHER_H

#include <rookery/tutor.h>

extern const rk_teacher tutor_teacher;

#endif
