#include "commands/command_line.h"

#include "base/columns.h"
#include "base/report.h"

#include <rookery/support/nearest.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

typedef enum option_id {
    OPTION_NEW,
    OPTION_RESUME,
    OPTION_FEN,
    OPTION_PGN,
    OPTION_GAME,
    OPTION_WHITE,
    OPTION_BLACK,
    OPTION_SEED,
    OPTION_CONFIG,
    OPTION_SET,
    OPTION_PLAIN,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    FIRST_SHORTHAND /* from here on, each is short for --set on the key of its name */
} option_id;

static const option options[] = {
    [OPTION_NEW] = {"--new", NULL, RK_N("start a new game; the last one stays stored")},
    [OPTION_RESUME] = {"--resume", "ID", RK_N("open that stored game")},
    [OPTION_FEN] = {"--fen", "FEN", RK_N("start from that position (- reads standard input)")},
    [OPTION_PGN] = {"--pgn", "FILE", RK_N("open a recorded game (- reads standard input)")},
    [OPTION_GAME] = {"--game", "N", RK_N("which game of the PGN file, from 1")},
    [OPTION_WHITE] = {"--white", "PLAYER", RK_N("human, LEVEL[:PERSONALITY] or uci:COMMAND")},
    [OPTION_BLACK] = {"--black", "PLAYER", RK_N("human, LEVEL[:PERSONALITY] or uci:COMMAND")},
    [OPTION_SEED] = {"--seed", "N", RK_N("make random choices repeatable")},
    [OPTION_CONFIG] = {"--config", "FILE", RK_N("read this settings file instead of yours")},
    [OPTION_SET] = {"--set", "KEY=VALUE", RK_N("override a setting, such as ai.threads=2")},
    [OPTION_PLAIN] = {"--plain", NULL, RK_N("play a line at a time, for screen readers")},
    [OPTION_JSON] = {"--json", NULL, RK_N("answer in JSON")},
    [OPTION_HELP] = {"--help", NULL, RK_N("show this help, or that of a command")},
    [OPTION_VERSION] = {"--version", NULL, RK_N("show the version")},
    {"--variant", "GAME", RK_N("chess, chess960 or another loaded game")},
    {"--opponent", "WHO", RK_N("computer, human, or remote for another device")},
    {"--colour", "COLOUR", RK_N("white, black or random")},
    {"--clock", "TIME", RK_N("none, or MINUTES+SECONDS such as 5+3")},
    {"--difficulty", "LEVEL", RK_N("beginner, easy, normal, hard, or a rating from 400 to 2800")},
    {"--personality", "NAME", RK_N("the computer's style: a name or a .lua file")},
    {"--frontend", "NAME", RK_N("cli, gtk, http, uci or another front end")},
    {"--language", "CODE", RK_N("auto, en or ko")},
    {"--encoding", "NAME", RK_N("that of a PGN file that is not UTF-8")},
    {"--profile", "NAME", RK_N("whose games and record to use")},
};

enum { MOST_OPTIONS = RK_COUNT(options) + MAX_COMMAND_OPTIONS };

/* getopt_long() gives an option as this plus its index in command_line_option(). */
enum { FIRST_CODE = 256 };

typedef struct reader {
    command_line *line;
    app *owner;
    rk_problem *problem;
    bool given[RK_COUNT(options)];
} reader;

static bool override(app *owner, setting_id id, const char *text, const char *origin,
                     rk_problem *problem)
{
    if (!settings_override(&owner->settings, id, text, origin, problem))
        return problem_locate(problem, origin);
    problem->voice = app_voice(owner);
    return true;
}

static bool apply_set(app *owner, const char *assignment, rk_problem *problem)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return RK_FAIL(problem, "bad_usage", "--set takes SECTION.KEY=VALUE, not \"{1}\".",
                       assignment);
    char *key = strndup(assignment, (size_t)(equals - assignment));
    setting_id id;
    bool known = key ? setting_find(key, &id, problem) : rk_out_of_memory(problem);
    free(key);
    return known && override(owner, id, equals + 1, "--set", problem);
}

setting_id command_line_setting(const option *given)
{
    setting_id id = 0;
    while (id < SETTING_COUNT && strcmp(setting_short_name(id), given->name + strlen("--")) != 0)
        id++;
    return id;
}

static bool apply_seed(app *owner, const char *text, rk_problem *problem)
{
    int64_t seed = 0;
    bool read = command_integer("--seed", text, 0, INT64_MAX, &seed, problem);
    owner->random = (uint64_t)seed;
    owner->seeded = true;
    return read;
}

static bool apply_game(app *owner, const char *text, rk_problem *problem)
{
    int64_t number = 0;
    bool read = command_integer("--game", text, 1, INT32_MAX, &number, problem);
    owner->launch.pgn_game = (uint32_t)number;
    return read;
}

static bool apply(reader *self, size_t id, const char *value)
{
    app *owner = self->owner;
    self->given[id] = true;
    bool *const switches[FIRST_SHORTHAND] = {
        [OPTION_NEW] = &owner->launch.new_game,  [OPTION_PLAIN] = &owner->host.plain,
        [OPTION_JSON] = &owner->host.json,       [OPTION_HELP] = &self->line->help,
        [OPTION_VERSION] = &self->line->version,
    };
    const char **const texts[FIRST_SHORTHAND] = {
        [OPTION_RESUME] = &owner->launch.resume,      [OPTION_FEN] = &owner->launch.fen,
        [OPTION_WHITE] = &owner->launch.white,        [OPTION_BLACK] = &owner->launch.black,
        [OPTION_CONFIG] = &self->line->settings_path,
    };
    if (id >= FIRST_SHORTHAND)
        return override(owner, command_line_setting(&options[id]), value, options[id].name,
                        self->problem);
    if (id == OPTION_SET)
        return apply_set(owner, value, self->problem);
    if (id == OPTION_SEED)
        return apply_seed(owner, value, self->problem);
    if (id == OPTION_GAME)
        return apply_game(owner, value, self->problem);
    if (id == OPTION_PGN)
        owner->launch.pgn = (rk_pgn_source){sizeof(rk_pgn_source), .path = value};
    if (switches[id])
        *switches[id] = true;
    if (texts[id])
        *texts[id] = value;
    return true;
}

const option *command_line_option(const command *chosen, size_t index)
{
    size_t own = 0;
    while (chosen && own < MAX_COMMAND_OPTIONS && chosen->options[own].name)
        own++;
    if (index < own)
        return &chosen->options[index];
    return index - own < RK_COUNT(options) ? &options[index - own] : NULL;
}

const option *command_line_find_option(const command *chosen, const char *name)
{
    const option *each;
    for (size_t i = 0; (each = command_line_option(chosen, i)); i++)
        if (strcmp(each->name, name) == 0)
            break;
    return each;
}

bool command_line_applies(const command *chosen, const option *given)
{
    if (!chosen)
        return true;
    if (given == &options[OPTION_FEN])
        return chosen->start == START_FEN || chosen->start == START_ANY;
    if (given == &options[OPTION_PGN])
        return chosen->start == START_PGN || chosen->start == START_ANY;
    if (given == &options[OPTION_RESUME] || given == &options[OPTION_GAME])
        return chosen->start == START_ANY;
    return given != &options[OPTION_WHITE] && given != &options[OPTION_BLACK];
}

static bool refuse(const char *word, const char *nearest, rk_problem *problem)
{
    if (nearest)
        return RK_FAIL(problem, "bad_usage", "\"{1}\" is not known. Did you mean {2}?", word,
                       nearest);
    return RK_FAIL(problem, "bad_usage",
                   "\"{1}\" is not known. \"rookery --help\" lists the commands and options.",
                   word);
}

static bool refuse_option(const reader *self, const char *word)
{
    char name[64];
    rk_copy(name, sizeof name, word);
    name[strcspn(name, "=")] = '\0';
    const char *known[MOST_OPTIONS + 1] = {0};
    const option *each;
    for (size_t i = 0; (each = command_line_option(self->line->arguments.command, i)); i++) {
        if (strncmp(each->name, name, strlen(name)) == 0)
            return refuse(name, each->name, self->problem);
        known[i] = each->name;
    }
    return refuse(name, rk_nearest(name, known), self->problem);
}

/* Reads the option at `optind`. The table is made anew, because a command adds to it. */
static bool read_option(reader *self, int argc, char *const *argv)
{
    arguments *given = &self->line->arguments;
    struct option table[MOST_OPTIONS + 2] = {0};
    int count = 0;
    for (const option *each; (each = command_line_option(given->command, (size_t)count)); count++)
        table[count] =
            (struct option){each->name + 2, each->value != NULL, .val = FIRST_CODE + count};
    table[count] = (struct option){"color", required_argument, .val = FIRST_CODE + count};

    const char *word = argv[optind];
    int code = getopt_long(argc, argv, "+:h", table, NULL);
    if (code == 'h')
        return apply(self, OPTION_HELP, "");
    /* An abbreviation is refused: the next new option could take its meaning away. */
    int index = (code >= FIRST_CODE ? code : optopt) - FIRST_CODE;
    if (index < 0 || strlen(table[index].name) != strcspn(word + 2, "="))
        return refuse_option(self, word);
    const option *found = index < count ? command_line_option(given->command, (size_t)index)
                                        : command_line_find_option(NULL, "--colour");
    if (code == ':')
        return RK_FAIL(self->problem, "bad_usage", "{1} needs a value.", found->name);
    if (code == '?')
        return RK_FAIL(self->problem, "bad_usage", "{1} takes no value.", found->name);

    const char *value = found->value ? optarg : "";
    if (index >= count - (int)RK_COUNT(options))
        return apply(self, (size_t)(found - options), value);
    given->values[index] = value;
    return true;
}

static bool read_word(const reader *self, const char *word)
{
    arguments *given = &self->line->arguments;
    if (given->command && !*given->command->usage)
        return RK_FAIL(self->problem, "bad_usage", "{1} takes no argument, but was given \"{2}\".",
                       given->command->name, word);
    if (given->command) {
        given->words[given->word_count++] = word;
        return true;
    }
    const char *known[32] = {0};
    for (size_t i = 0; commands[i]; i++)
        known[i] = commands[i]->name;
    given->command = command_find(word);
    return given->command || refuse(word, rk_nearest(word, known), self->problem);
}

/* The command may come after the option, so this waits for the end of the line. */
static bool check_options_apply(const reader *self)
{
    const command *chosen = self->line->arguments.command;
    for (size_t id = 0; id < RK_COUNT(options); id++)
        if (self->given[id] && !command_line_applies(chosen, &options[id]))
            return RK_FAIL(self->problem, "bad_usage",
                           "{1} does not take {2}. \"rookery {1} --help\" lists its options.",
                           chosen->name, options[id].name);
    return true;
}

static bool check_launch(const launch_options *launch, rk_problem *problem)
{
    const char *start = launch->fen ? "--fen" : launch->new_game ? "--new" : NULL;
    const char *first = launch->resume ? "--resume" : launch->fen ? "--fen" : NULL;
    const char *second = launch->pgn.path ? "--pgn" : launch->resume ? start : NULL;
    if (!command_either(first, second, problem))
        return false;
    return !launch->pgn_game || launch->pgn.path ||
           RK_FAIL(problem, "bad_usage", "{1} needs {2}.", "--game", "--pgn");
}

bool command_line_read(command_line *self, app *owner, int argc, const char **argv,
                       rk_problem *problem)
{
    *self = (command_line){.arguments.words = argv};
    /* Known first, so that a mistake earlier in the line is answered in JSON too. */
    for (int i = 1; i < argc; i++)
        owner->host.json |= strcmp(argv[i], "--json") == 0;

    /* Only -h has one dash, so getopt_long() is not shown such words as -1. */
    reader reading = {self, owner, .problem = problem};
    for (const char *word; optind < argc && strcmp(word = argv[optind], "--") != 0;) {
        bool is_option = strncmp(word, "--", 2) == 0 || strcmp(word, "-h") == 0;
        if (!(is_option ? read_option(&reading, argc, (char *const *)argv)
                        : read_word(&reading, argv[optind++])))
            return false;
    }
    while (++optind < argc)
        if (!read_word(&reading, argv[optind]))
            return false;
    owner->host.variant_given = owner->settings.of[SETTING_VARIANT].from_command_line;
    return (self->help || check_options_apply(&reading)) && check_launch(&owner->launch, problem);
}

static void add_help_row(columns *rows, const char *name, const char *value, const char *help)
{
    rk_text usage = {0};
    rk_text_printf(&usage, "  %s%s%s", name, value && *value ? " " : "", value ? value : "");
    COLUMNS_ROW(rows, rk_text_get(&usage), help);
    rk_text_free(&usage);
}

static void add_options(rk_text *out, const char *heading, const option *list, size_t count,
                        const rk_voice *voice)
{
    columns rows = {0};
    for (size_t i = 0; i < count && list[i].name; i++)
        add_help_row(&rows, list[i].name, list[i].value, RK_TR(voice, list[i].help));
    if (rows.row_count > 0)
        rk_text_printf(out, "\n%s\n", heading);
    columns_finish(&rows, out);
}

void command_line_help(rk_text *out, const command *about, const rk_voice *voice)
{
    if (about) {
        rk_text_printf(out, "rookery %s%s%s\n  %s\n", about->name, *about->usage ? " " : "",
                       about->usage, RK_TR(voice, about->help));
        add_options(out, RK_TR(voice, "Options:"), about->options, MAX_COMMAND_OPTIONS, voice);
        return;
    }
    rk_text_printf(out, "rookery [OPTIONS] [COMMAND [ARGUMENTS]]\n\n%s\n\n%s\n",
                   RK_TR(voice, "With no command it plays, going on with your unfinished game."),
                   RK_TR(voice, "Commands:"));
    columns rows = {0};
    for (const command *const *each = commands; *each; each++)
        add_help_row(&rows, (*each)->name, (*each)->usage, RK_TR(voice, (*each)->help));
    columns_finish(&rows, out);
    add_options(out, RK_TR(voice, "Settings:"), options + FIRST_SHORTHAND,
                RK_COUNT(options) - FIRST_SHORTHAND, voice);
    add_options(out, RK_TR(voice, "Options:"), options, FIRST_SHORTHAND, voice);
}
