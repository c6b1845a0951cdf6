#include "tokens.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void tokens_tidy(char *line)
{
    char *end = line;
    bool gap = false;
    for (const char *at = line; *at; at++) {
        bool space = *at == ' ' || *at == '\t' || *at == '\r';
        if (!space && gap && end > line)
            *end++ = ' ';
        if (!space)
            *end++ = *at;
        gap = space;
    }
    *end = '\0';
}

char *tokens_next(char **rest)
{
    char *word = *rest;
    if (!*word)
        return NULL;
    *rest += strcspn(word, " ");
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

char *tokens_until(char **rest, const char *keyword)
{
    char *words = *rest;
    for (char *word; (word = tokens_next(rest));) {
        if (strcmp(word, keyword) == 0) {
            *word = '\0';
            break;
        }
        if (word > words)
            word[-1] = ' ';
    }
    return words;
}

bool tokens_number(const char *word, int64_t *number)
{
    if (!word)
        return false;
    char *end;
    errno = 0;
    *number = strtoll(word, &end, 10);
    return end > word && !*end && errno == 0;
}
