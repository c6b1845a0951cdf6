#include "commands/command.h"
#include "mine/estimate.h"
#include "mine/mining.h"
#include "modes/tutor_job.h"
#include "saving/puzzles/csv.h"

#include <rookery/support/words.h>

enum { OPTION_COUNT, OPTION_MINUTES, OPTION_NODES, OPTION_RATE };
enum { USUAL_COUNT = 300, MOST_COUNT = 100000 };
enum { USUAL_NODES = 500000, FEWEST_NODES = 2000, MOST_NODES = 1000000000 };

typedef struct rater {
    probe with;
    json_t *listed; /* NULL without --json */
} rater;

static bool rate_one(void *context, const puzzle *read, rk_problem *problem)
{
    rater *self = context;
    puzzle_line line;
    if (!puzzle_read_line(read, self->with.rules, &line, problem))
        return false;
    puzzle rated = *read;
    rated.rating = estimate_rating(&self->with, &line.position, line.moves, line.count);
    if (self->listed) {
        json_t *entry =
            OBJECT_OF({"id", json_text(read->id)}, {"rating", json_integer(read->rating)},
                      {"estimate", json_integer(rated.rating)});
        return json_array_append_new(self->listed, entry) == 0 || rk_out_of_memory(problem);
    }
    rk_text row = {0};
    puzzle_csv_write(&row, &rated);
    return command_print(&row, problem);
}

static bool rate(const mining *plan, const char *path, rk_problem *problem)
{
    atomic_bool never = false;
    rater self = {.listed = plan->owner->host.json ? json_array() : NULL};
    puzzle_csv_reader reader = {plan->rules, rate_one, puzzle_csv_complain, .context = &self};
    bool rated =
        (probe_open(&self.with, plan->rules, plan->search, &never) || rk_out_of_memory(problem)) &&
        puzzle_csv_read(path, &reader, problem);
    probe_close(&self.with);
    rk_text out = {0};
    if (rated && self.listed)
        json_write(&out, json_incref(self.listed));
    json_decref(self.listed);
    return rated && command_print(&out, problem);
}

static bool print_summary(const mining *done, uint32_t added, rk_problem *problem)
{
    const collection *puzzles = done->puzzles;
    rk_text out = {0};
    if (done->owner->host.json) {
        json_write(&out,
                   OBJECT_OF({"file", json_text(puzzles->path)},
                             {"puzzles", json_integer(puzzles->counts.total)},
                             {"added", json_integer(added)}, {"games", json_integer(done->games)},
                             {"stopped", json_boolean(done->interrupted)}));
        return command_print(&out, problem);
    }
    RK_SAY_LINE(&out, problem->voice, "Games: {1}. New puzzles: {2}. In {3}: {4}.",
                rk_number(done->games).text, rk_number(added).text, puzzles->path,
                rk_number(puzzles->counts.total).text);
    RK_SAY_LINE(&out, problem->voice,
                collection_is_full(puzzles) ? RK_N("For more, give a higher --count.")
                                            : RK_N("Mining again goes on from there."));
    return command_print(&out, problem);
}

static bool mine(mining plan, uint32_t wanted, rk_problem *problem)
{
    collection puzzles;
    plan.puzzles = &puzzles;
    bool opened = collection_open(&puzzles, plan.rules, wanted, problem);
    uint32_t before = puzzles.counts.total;
    bool mined = opened && mining_run(&plan, problem) &&
                 print_summary(&plan, puzzles.counts.total - before, problem);
    collection_close(&puzzles);
    return mined;
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    const char *const *values = given->values;
    int64_t count = USUAL_COUNT, nodes = USUAL_NODES;
    mining plan = {owner, .adviser = find_adviser(owner)};
    for (size_t i = 0; i < OPTION_RATE; i++)
        if (values[i] && values[OPTION_RATE])
            return command_either("--rate", given->command->options[i].name, problem);
    if (!command_integer("--count", values[OPTION_COUNT], 1, MOST_COUNT, &count, problem) ||
        !command_minutes(values[OPTION_MINUTES], &plan.milliseconds, problem) ||
        !command_integer("--nodes", values[OPTION_NODES], FEWEST_NODES, MOST_NODES, &nodes,
                         problem))
        return false;
    plan.nodes = (uint64_t)nodes;
    plan.rules = app_rules(owner, settings_text(&owner->settings, SETTING_VARIANT), problem);
    plan.search = plan.rules ? app_search(owner, plan.rules, problem) : NULL;
    if (!plan.search)
        return false;
    return values[OPTION_RATE] ? rate(&plan, values[OPTION_RATE], problem)
                               : mine(plan, (uint32_t)count, problem);
}

const command mine_command = {
    "mine",
    "",
    RK_N("find new puzzles in the computer's own games"),
    {
        [OPTION_COUNT] = {"--count", "N", RK_N("how many to have in all; by default 300")},
        [OPTION_MINUTES] = {"--minutes", "N", RK_N("for how long at most; by default 10")},
        [OPTION_NODES] = {"--nodes", "N", RK_N("the search that proves a move; by default 500000")},
        [OPTION_RATE] = {"--rate", "FILE", RK_N("only estimate the ratings of a file's puzzles")},
    },
    .run = run,
};
