#include "seats/engine_spec.h"

#include "base/engine_name.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool read_command(engine_spec *self, char *rest)
{
    size_t count = 0;
    while (rest && count < MAX_ENGINE_WORDS) {
        char *word = spec_cut(&rest, ' ');
        if (*word)
            self->command[count++] = spec_bare(word);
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
    const char *name = spec_bare(spec_cut(&rest, '='));
    if (!rest || !*name)
        return false;
    return strcmp(name, "name") == 0 || put_option(self, name, spec_bare(rest), true);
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
    *self = (engine_spec){0};
    char *rest = self->texts = strdup(text + strlen(ENGINE_PREFIX));
    if (!rest)
        return rk_out_of_memory(problem);
    put_usual_options(self, rules);
    bool read = !strpbrk(rest, "\r\n") && read_command(self, spec_cut(&rest, ','));
    while (read && rest)
        read = read_option(self, spec_cut(&rest, ','));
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
