/* The words of a value. Each take_ function reads from `*rest` and steps past what it has read. */
#ifndef COURSE_VALUE_H
#define COURSE_VALUE_H

#include <rookery/rules.h>

typedef struct word {
    char text[RK_MOVE_TEXT_SIZE];
} word;

/* Empty at the end. */
word take_word(const char **rest);

/* Finds a name among `known`, which ends with NULL, or fails with the nearest of them. */
bool read_name(const char *name, const char *const *known, size_t *index, rk_problem *problem);

bool read_square(const rk_rules *rules, const char *text, rk_square *square, rk_problem *problem);

/* All the words left. */
bool take_squares(const char **rest, const rk_rules *rules, rk_squares *squares,
                  rk_problem *problem);

/* From 1 to `most`. */
bool take_number(const char **rest, uint32_t most, uint32_t *number, rk_problem *problem);

/* Fails if words are left. */
bool check_end(const char *rest, rk_problem *problem);

#endif
