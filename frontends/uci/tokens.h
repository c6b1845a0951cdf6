/* Takes a command apart, in place. `*rest` is what has not been taken yet. */
#ifndef UCI_TOKENS_H
#define UCI_TOKENS_H

#include <rookery/base.h>

/* Turns each run of white space into one space, and drops it at both ends. */
void tokens_tidy(char *line);

/* The next word, or NULL. */
char *tokens_next(char **rest);

/* The words before `keyword`, which is taken too; all of them if it does not come. */
char *tokens_until(char **rest, const char *keyword);

/* Whether the word, which may be NULL, is a whole number. */
bool tokens_number(const char *word, int64_t *number);

#endif
