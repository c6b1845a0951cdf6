/* What a learner sends, and the `try:` lines that foresee it. */
#ifndef COURSE_TRIES_H
#define COURSE_TRIES_H

#include "task.h"

/* The `try:` whose reply answers what no other does. */
#define ANY_OTHER_TRY "*"

/* A square or a legal move, as the task wants; or 0, and why not. */
choice try_read(const scene *stage, const char *text, rk_problem *refusal);

/* The lesson's own reply to this try, legal or not; or NULL. */
const entry *try_reply(const scene *stage, const char *text);

#endif
