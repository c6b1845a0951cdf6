#include "seats/engine_spec.h"

#include "base/engine_name.h"
#include "base/settings.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char variant_option[] = "UCI_Variant";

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
    const char *variant = shuffled ? "chess" : rules->component.name;
    put_option(self, variant_option, variant, strcmp(variant, "chess") != 0);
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
    for (size_t i = 0; i < self->option_count; i++)
        free(self->options[i].offer);
    free(self->texts);
}

/* With one space between words, however many the engine put. NULL when out of memory. */
static char *squeeze(const char *line)
{
    char *copy = calloc(strlen(line) + 1, 1);
    for (char *end = copy; copy && *(line += strspn(line, " \t"));) {
        size_t length = strcspn(line, " \t");
        if (end > copy)
            *end++ = ' ';
        end = mempcpy(end, line, length);
        line += length;
    }
    return copy;
}

void engine_spec_note_offer(engine_spec *self, const char *line)
{
    char *words = squeeze(line);
    const char *name = words ? strstr(words, "name ") : NULL;
    char *end = name ? strstr(name + strlen("name "), " type ") : NULL;
    if (end)
        *end = '\0';
    for (size_t i = 0; end && i < self->option_count; i++) {
        engine_option *option = &self->options[i];
        if (strcasecmp(option->name, name + strlen("name ")) == 0) {
            free(option->offer);
            option->offer = strdup(end + strlen(" type "));
        }
    }
    free(words);
}

static bool has_type(const engine_option *option, const char *type)
{
    return strncmp(option->offer, type, strlen(type)) == 0;
}

static int64_t bound(const engine_option *spin, const char *keyword, int64_t otherwise)
{
    const char *found = strstr(spin->offer, keyword);
    return found ? strtoll(found + strlen(keyword), NULL, 10) : otherwise;
}

static bool add_number(rk_text *line, const char *engine, const engine_option *spin,
                       rk_problem *problem)
{
    int64_t least = bound(spin, " min ", INT32_MIN);
    int64_t most = bound(spin, " max ", INT32_MAX);
    int64_t number;
    if (!read_integer(spin->value, least, most, &number))
        return RK_FAIL(problem, "bad_engine",
                       "{1} takes a number from {2} to {3} for {4}, not \"{5}\".", engine,
                       rk_number(least).text, rk_number(most).text, spin->name, spin->value);
    rk_text_add(line, rk_number(number).text);
    return true;
}

/* Each of `choices` follows a " var ". It is sent as the engine spells it, for some ignore "True".
 */
static bool add_choice(rk_text *line, const char *engine, const engine_option *option,
                       const char *choices, rk_problem *problem)
{
    rk_text names = {0};
    bool found = false;
    for (const char *next = strstr(choices, " var "); next && !found;) {
        const char *name = next + strlen(" var ");
        next = strstr(name, " var ");
        size_t length = next ? (size_t)(next - name) : strlen(name);
        found = strlen(option->value) == length && strncasecmp(option->value, name, length) == 0;
        if (found)
            rk_text_add_bytes(line, name, length);
        rk_text_printf(&names, "%s%.*s", names.length ? ", " : "", (int)length, name);
    }
    if (!found)
        RK_FAIL(problem, "bad_engine", "{1} does not offer \"{2}\" for {3}. Choose from: {4}.",
                engine, option->value, option->name, rk_text_get(&names));
    rk_text_free(&names);
    return found;
}

static bool write_option(rk_text *lines, const char *engine, const engine_option *option,
                         rk_problem *problem)
{
    rk_text_printf(lines, "setoption name %s value ", option->name);
    bool written = true;
    if (has_type(option, "spin"))
        written = add_number(lines, engine, option, problem);
    else if (has_type(option, "check"))
        written = add_choice(lines, engine, option, " var true var false", problem);
    else if (has_type(option, "combo"))
        written = add_choice(lines, engine, option, option->offer, problem);
    else
        rk_text_add(lines, option->value);
    rk_text_add(lines, "\n");
    return written;
}

bool engine_spec_write_options(const engine_spec *self, rk_text *lines, rk_problem *problem)
{
    const char *engine = self->command[0];
    for (size_t i = 0; i < self->option_count; i++) {
        const engine_option *option = &self->options[i];
        bool names_game = strcasecmp(option->name, variant_option) == 0;
        if (names_game && !*option->value)
            continue; /* the user vouches for an engine that has only the one game */
        if (option->offer && !write_option(lines, engine, option, problem))
            return false;
        if (option->offer || !option->required)
            continue;
        if (names_game)
            return RK_FAIL(problem, "bad_engine",
                           "{1} does not list the game {2}. If it plays nothing else, add "
                           "\",UCI_Variant=\" to it.",
                           engine, option->value);
        return RK_FAIL(problem, "bad_engine", "{1} has no option \"{2}\".", engine, option->name);
    }
    return !lines->failed || rk_out_of_memory(problem);
}
