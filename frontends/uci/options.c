#include "options.h"

#include "position.h"
#include "tokens.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <string.h>
#include <strings.h>

typedef struct option {
    const char *name;
    enum { SPIN, CHECK, COMBO, STRING } type;
    size_t offset; /* in uci_options */
    int64_t least, most;
    const char *setting; /* whose choices a combo offers */
    const char *extra;   /* a choice before those, or NULL */
} option;

#define AT(member) offsetof(uci_options, member)

static const option all_options[] = {
    {"Hash", SPIN, AT(hash_megabytes), .least = 1, .most = 65536},
    {"Threads", SPIN, AT(threads), .least = 1, .most = 256},
    {"MultiPV", SPIN, AT(lines), .least = 1, .most = RK_MAX_MOVES},
    {"Move Overhead", SPIN, AT(overhead), .least = 0, .most = 5000},
    {"Ponder", CHECK, .offset = AT(ponder)},
    {"UCI_Chess960", CHECK, .offset = AT(chess960)},
    {"UCI_LimitStrength", CHECK, .offset = AT(limit_strength)},
    {"UCI_Elo", SPIN, AT(rating), .least = RK_LEAST_RATING, .most = RK_MOST_RATING},
    {"UCI_Variant", COMBO, AT(variant), .setting = "game.variant"},
    {"Difficulty", COMBO, AT(difficulty), .setting = "ai.difficulty", .extra = FULL_STRENGTH},
    {"Personality", COMBO, AT(personality), .setting = "ai.personality", .extra = NO_PERSONALITY},
    {"EvalFile", STRING, .offset = AT(network)},
};

uci_options options_default(rk_host *host)
{
    uci_options options = {
        .hash_megabytes = 16,
        .lines = 1,
        .overhead = 10,
        .rating = 1500,
        .variant = "chess",
        .difficulty = FULL_STRENGTH,
        .personality = NO_PERSONALITY,
    };
    tokens_number(host->setting(host, "ai.threads"), &options.threads);
    rk_copy(options.network, sizeof options.network, host->setting(host, "ai.network"));
    if (host->variant_given)
        rk_copy(options.variant, sizeof options.variant, host->setting(host, "game.variant"));
    return options;
}

static void *value_of(uci_options *options, const option *which)
{
    return (char *)options + which->offset;
}

static void each_choice(rk_host *host, const option *combo, rk_choice_visitor *visit, void *context)
{
    if (combo->extra)
        visit(context, &(rk_choice){combo->extra, combo->extra, ""});
    host->choices(host, combo->setting, NULL, NULL, visit, context);
}

static void list_choice(void *out, const rk_choice *choice)
{
    rk_text_add(out, " var ");
    rk_text_add_harmless(out, choice->name);
}

void options_list(rk_host *host, rk_text *out)
{
    uci_options defaults = options_default(host);
    for (const option *each = all_options; each < all_options + RK_COUNT(all_options); each++) {
        const void *value = value_of(&defaults, each);
        rk_text_printf(out, "option name %s type ", each->name);
        if (each->type == SPIN) {
            rk_text_printf(out, "spin default %" PRId64 " min %" PRId64 " max %" PRId64,
                           *(const int64_t *)value, each->least, each->most);
        } else if (each->type == CHECK) {
            rk_text_printf(out, "check default %s", *(const bool *)value ? "true" : "false");
        } else if (each->type == STRING) {
            rk_text_add(out, "string default ");
            rk_text_add_harmless(out, value);
        } else {
            rk_text_printf(out, "combo default %s", (const char *)value);
            each_choice(host, each, list_choice, out);
        }
        rk_text_add(out, "\n");
    }
}

static bool read_spin(const option *spin, const char *text, int64_t *value, rk_problem *problem)
{
    return (tokens_number(text, value) && *value >= spin->least && *value <= spin->most) ||
           RK_FAIL(problem, "bad_option", "{1} takes a number from {2} to {3}, not “{4}”.",
                   spin->name, rk_number(spin->least).text, rk_number(spin->most).text, text);
}

static bool refuse_choice(const option *which, const char *text, const char *choices,
                          rk_problem *problem)
{
    return RK_FAIL(problem, "bad_option", "{1} cannot be “{2}”. Choose from: {3}.", which->name,
                   text, choices);
}

static bool read_check(const option *check, const char *text, bool *value, rk_problem *problem)
{
    *value = strcasecmp(text, "true") == 0;
    return *value || strcasecmp(text, "false") == 0 ||
           refuse_choice(check, text, "true, false", problem);
}

/* Some programs send "<empty>" for a field that was cleared. */
static bool read_network(const char *text, char value[PATH_MAX])
{
    rk_copy(value, PATH_MAX, *text && strcmp(text, "<empty>") != 0 ? text : "auto");
    return true;
}

typedef struct lookup {
    const char *wanted;
    char found[NAME_SIZE];
    rk_text names;
} lookup;

static void note_choice(void *context, const rk_choice *choice)
{
    lookup *self = context;
    if (strcasecmp(choice->name, self->wanted) == 0)
        rk_copy(self->found, sizeof self->found, choice->name);
    rk_text_printf(&self->names, "%s%s", self->names.length ? ", " : "", choice->name);
}

static bool read_combo(rk_host *host, const option *combo, const char *text, char *value,
                       rk_problem *problem)
{
    lookup search = {.wanted = text};
    each_choice(host, combo, note_choice, &search);
    rk_copy(value, NAME_SIZE, search.found);
    bool read = *value || refuse_choice(combo, text, rk_text_get(&search.names), problem);
    rk_text_free(&search.names);
    return read;
}

static const option *find_option(const char *name)
{
    for (size_t i = 0; i < RK_COUNT(all_options); i++)
        if (strcasecmp(all_options[i].name, name) == 0)
            return &all_options[i];
    return NULL;
}

bool options_set(uci_state *self, char *words, rk_problem *problem)
{
    tokens_until(&words, "name");
    const char *name = tokens_until(&words, "value");
    const option *which = find_option(name);
    if (!which)
        return RK_FAIL(problem, "bad_option", "There is no option “{1}”.", name);

    uci_options changed = self->options;
    void *value = value_of(&changed, which);
    bool read = which->type == SPIN     ? read_spin(which, words, value, problem)
                : which->type == CHECK  ? read_check(which, words, value, problem)
                : which->type == STRING ? read_network(words, value)
                                        : read_combo(self->host, which, words, value, problem);
    return read && position_adopt_options(self, &changed, problem);
}
