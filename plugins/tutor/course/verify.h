/* Proves a lesson's claims, and solves its tasks. */
#ifndef COURSE_VERIFY_H
#define COURSE_VERIFY_H

#include "scene.h"

/* Reports each fault with its file and line. */
void lesson_verify(const lesson_file *lesson, mind *thinker, const rk_voice *voice,
                   rk_problem_visitor *report, void *context);

#endif
