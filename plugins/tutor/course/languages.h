/* The language codes of a lesson's translations. */
#ifndef COURSE_LANGUAGES_H
#define COURSE_LANGUAGES_H

#include "lesson.h"

/* Reports, once each, the codes under which a translation would never be shown. A real language
 * that has no catalog yet is not among them. */
void languages_check(const lesson_file *lesson, const rk_school *school, const rk_voice *voice,
                     rk_problem_visitor *report, void *context);

#endif
