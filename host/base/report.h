/* Problems, as the user and programs see them. */
#ifndef HOST_BASE_REPORT_H
#define HOST_BASE_REPORT_H

#include "json_values.h"

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

/* Prints a line on standard error. */
void report_message(const char *message);

/* For a person on standard error, or as JSON on standard output. */
void report_problem(const rk_problem *problem, bool as_json);

/* Fills a problem, which may be NULL, with its cause, and is false. */
bool problem_pass_on(rk_problem *problem, const rk_problem *cause);

/* These put "ORIGIN: " or "FILE:LINE: " before a problem's detail, and are false. */
bool problem_locate(rk_problem *problem, const char *origin);
bool problem_locate_line(rk_problem *problem, const char *file, uint64_t line);

int problem_exit_status(const rk_problem *problem);
json_t *problem_json(const rk_problem *problem);

#endif
