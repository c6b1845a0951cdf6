#include "match/engine_spec.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char prefix[] = "uci:";

bool is_engine_spec(const char *text)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Like strsep(), but blind to what stands between double quotes. */
static char *cut_at(char **rest, char separator)
{
    char *part = *rest;
    char *end = part;
    for (bool quoted = false; *end && (quoted || *end != separator); end++)
        quoted ^= *end == '"';
    *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return part;
}

/* Drops the spaces around a text, and its quotes. */
static char *bare(char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    char *end = text;
    for (size_t i = 0; i < length; i++)
        if (text[i] != '"')
            *end++ = text[i];
    *end = '\0';
    return text;
}

static bool read_command(engine_spec *self, char *rest)
{
    size_t count = 0;
    while (rest && count < MAX_ENGINE_WORDS) {
        char *word = cut_at(&rest, ' ');
        if (*word)
            self->command[count++] = bare(word);
    }
    return count > 0 && !rest;
}

static bool put_option(engine_spec *self, const char *name, const char *value, bool required)
{
    size_t index = 0;
    while (index < self->option_count && strcasecmp(self->options[index].name, name) != 0)
        index++;
    if (index == MAX_ENGINE_OPTIONS)
        return false;
    self->options[index] = (engine_option){name, value, .required = required};
    self->option_count += index == self->option_count;
    return true;
}

static bool read_option(engine_spec *self, char *rest)
{
    const char *name = bare(cut_at(&rest, '='));
    if (!rest || !*name)
        return false;
    if (strcmp(name, "name") != 0)
        return put_option(self, name, bare(rest), true);
    self->name = bare(rest);
    return true;
}

static void put_usual_options(engine_spec *self, const rk_rules *rules)
{
    /* To UCI, Chess960 is a way to play chess, and no variant. */
    bool shuffled = strcmp(rules->component.name, "chess960") == 0;
    put_option(self, "UCI_Variant", shuffled ? "chess" : rules->component.name, false);
    put_option(self, "UCI_Chess960", shuffled ? "true" : "false", shuffled);
    put_option(self, "Threads", "1", false);
    put_option(self, "OwnBook", "false", false);
    put_option(self, "Ponder", "false", false);
}

bool engine_spec_read(engine_spec *self, const char *text, const rk_rules *rules,
                      rk_problem *problem)
{
    *self = (engine_spec){.name = text + strlen(prefix)};
    char *rest = self->texts = strdup(self->name);
    if (!rest)
        return rk_out_of_memory(problem);
    put_usual_options(self, rules);
    bool read = !strpbrk(rest, "\r\n") && read_command(self, cut_at(&rest, ','));
    while (read && rest)
        read = read_option(self, cut_at(&rest, ','));
    return read || RK_FAIL(problem, "bad_usage",
                           "\"{1}\" is no engine. Write uci:COMMAND, then ,OPTION=VALUE for each "
                           "option.",
                           text);
}

void engine_spec_free(engine_spec *self)
{
    free(self->texts);
}

void engine_spec_note_offer(engine_spec *self, const char *line)
{
    const char *name = strstr(line, "name ");
    const char *end = name ? strstr(name + strlen("name "), " type ") : NULL;
    if (!end)
        return;
    name += strlen("name ");
    size_t length = (size_t)(end - name);
    for (size_t i = 0; i < self->option_count; i++) {
        engine_option *option = &self->options[i];
        option->offered |=
            strlen(option->name) == length && strncasecmp(option->name, name, length) == 0;
    }
}

bool engine_spec_write_options(const engine_spec *self, rk_text *lines, rk_problem *problem)
{
    for (size_t i = 0; i < self->option_count; i++) {
        const engine_option *option = &self->options[i];
        if (option->offered)
            rk_text_printf(lines, "setoption name %s value %s\n", option->name, option->value);
        else if (option->required)
            return RK_FAIL(problem, "bad_engine", "{1} has no option \"{2}\".", self->command[0],
                           option->name);
    }
    return !lines->failed || rk_out_of_memory(problem);
}
