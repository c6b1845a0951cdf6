#include "session/start.h"

#include "base/game.h"

#include <rookery/support/words.h>

#include <string.h>
#include <strings.h>

enum { MOST_STARTS_TO_TRY = 4096 };

const rk_start_options_extension *start_options_of(const rk_rules *rules)
{
    static const rk_start_options_extension none;
    const rk_start_options_extension *own =
        rk_extension(&rules->component, RK_START_OPTIONS_EXTENSION);
    return own ? own : &none;
}

void start_position(const rk_rules *rules, const uint32_t *chosen, uint64_t seed,
                    rk_position *position)
{
    if (start_options_of(rules)->option_count > 0)
        start_options_of(rules)->start(rules, chosen, seed, position);
    else
        rules->start(rules, seed, position);
}

/* Counts on as an odometer does, and is false when it comes round to the usual choices again. */
static bool choose_next(const rk_start_options_extension *all, uint32_t *chosen)
{
    for (uint32_t i = 0; i < all->option_count; i++) {
        if (++chosen[i] < all->options[i].choice_count)
            return true;
        chosen[i] = 0;
    }
    return false;
}

void start_choices_of(const rk_rules *rules, const rk_position *start, uint64_t seed,
                      uint32_t chosen[RK_MAX_START_OPTIONS])
{
    memset(chosen, 0, RK_MAX_START_OPTIONS * sizeof *chosen);
    const rk_start_options_extension *all = start_options_of(rules);
    if (all->option_count == 0)
        return;
    uint64_t wanted = position_inspect(rules, start).key;
    int tries = 0;
    do {
        rk_position tried;
        start_position(rules, chosen, seed, &tried);
        if (position_inspect(rules, &tried).key == wanted)
            return;
    } while (++tries < MOST_STARTS_TO_TRY && choose_next(all, chosen));
    memset(chosen, 0, RK_MAX_START_OPTIONS * sizeof *chosen);
}

static bool read_choice(const rk_start_option *option, const char *name, uint32_t *chosen,
                        rk_problem *problem)
{
    for (*chosen = 0; *chosen < option->choice_count; ++*chosen)
        if (strcasecmp(option->choices[*chosen].name, name) == 0)
            return true;
    rk_text names = {0};
    for (uint32_t i = 0; i < option->choice_count; i++)
        rk_text_printf(&names, "%s%s", i ? ", " : "", option->choices[i].name);
    RK_FAIL(problem, "bad_config", "{1} cannot be \"{2}\". Choose from: {3}.", option->name, name,
            rk_text_get(&names));
    rk_text_free(&names);
    return false;
}

static bool refuse_option(const rk_rules *rules, const char *name, rk_problem *problem)
{
    const rk_start_options_extension *all = start_options_of(rules);
    rk_text names = {0};
    for (uint32_t i = 0; i < all->option_count; i++)
        rk_text_printf(&names, "%s%s", i ? ", " : "", all->options[i].name);
    RK_FAIL(problem, "bad_request",
            names.length ? RK_N("{1} has no option \"{2}\". It has: {3}.")
                         : RK_N("{1} has no option \"{2}\"."),
            rules->component.name, name, rk_text_get(&names));
    rk_text_free(&names);
    return false;
}

bool start_choices_read(const rk_rules *rules, const rk_value *values, uint32_t count,
                        uint32_t chosen[RK_MAX_START_OPTIONS], rk_problem *problem)
{
    const rk_start_options_extension *all = start_options_of(rules);
    for (const rk_value *each = values; count-- > 0; each++) {
        uint32_t i = 0;
        while (i < all->option_count && strcasecmp(all->options[i].name, each->name) != 0)
            i++;
        if (i == all->option_count)
            return refuse_option(rules, each->name, problem);
        if (!read_choice(&all->options[i], each->value, &chosen[i], problem))
            return false;
    }
    return true;
}
