#include "base/engine_name.h"

#include <stdlib.h>
#include <string.h>

bool is_engine_spec(const char *level)
{
    return level && strncmp(level, ENGINE_PREFIX, strlen(ENGINE_PREFIX)) == 0;
}

char *spec_cut(char **rest, char separator)
{
    char *part = *rest;
    char *end = part;
    for (bool quoted = false; *end && (quoted || *end != separator); end++)
        quoted ^= *end == '"';
    *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return part;
}

char *spec_bare(char *part)
{
    part += strspn(part, " ");
    size_t length = strlen(part);
    while (length > 0 && part[length - 1] == ' ')
        length--;
    char *end = part;
    for (size_t i = 0; i < length; i++)
        if (part[i] != '"')
            *end++ = part[i];
    *end = '\0';
    return part;
}

static const char *find_name(char *rest)
{
    char *command = spec_cut(&rest, ',');
    command += strspn(command, " ");
    const char *program = spec_bare(spec_cut(&command, ' '));
    const char *slash = strrchr(program, '/');
    const char *name = slash ? slash + 1 : program;
    while (rest) {
        char *value = spec_cut(&rest, ',');
        if (strcmp(spec_bare(spec_cut(&value, '=')), "name") != 0 || !value)
            continue;
        const char *given = spec_bare(value);
        name = *given ? given : name;
    }
    return name;
}

void engine_say_name(rk_text *text, const char *spec)
{
    char *parts = strdup(spec + strlen(ENGINE_PREFIX));
    if (parts)
        rk_text_add_harmless(text, find_name(parts));
    text->failed |= !parts;
    free(parts);
}
