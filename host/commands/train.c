#include "base/interrupts.h"
#include "base/progress_line.h"
#include "commands/command.h"
#include "train/story.h"

#include <rookery/support/words.h>

enum { OPTION_MINUTES, OPTION_NODES };
enum { USUAL_NODES = 500, MOST_NODES = 100000 };

static bool train(training *self, const arguments *given, rk_problem *problem)
{
    for (size_t i = 0; i < given->word_count; i++)
        if (!games_file_merge(self->games, given->words[i], problem))
            return false;
    if (!self->milliseconds && !self->games->positions)
        return RK_FAIL(problem, "bad_usage",
                       "There are no games to learn from yet. Give it some --minutes.");

    interrupts caught;
    bool trained = interrupts_catch(&caught, &self->owner->events, &self->stopped, problem) &&
                   training_run(self, problem);
    interrupts_release(&caught);
    progress_line_clear();
    if (!trained)
        return false;

    rk_text out = {0};
    if (self->owner->host.json)
        story_write_json(&out, self);
    else
        story_write_summary(&out, self, problem->voice);
    return command_print(&out, problem);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    int64_t nodes = USUAL_NODES;
    games_file games;
    training plan = {owner, &games, .on_progress = story_show_progress,
                     .on_trial = story_tell_trial};
    if (!command_minutes(given->values[OPTION_MINUTES], &plan.milliseconds, problem) ||
        !command_integer("--nodes", given->values[OPTION_NODES], 1, MOST_NODES, &nodes, problem))
        return false;
    plan.nodes = (uint64_t)nodes;

    const rk_rules *rules =
        app_rules(owner, settings_text(&owner->settings, SETTING_VARIANT), problem);
    plan.search = rules ? app_search_with(owner, rules, NETWORK_NONE, problem) : NULL;
    if (!plan.search)
        return false;
    if (!search_takes_network(plan.search))
        return RK_FAIL(problem, "bad_plugin", "The search that plays {1} takes no network.",
                       rules->component.name);

    bool trained = games_file_open(&games, rules, problem) && train(&plan, given, problem);
    training_free(&plan);
    games_file_close(&games);
    return trained;
}

const command train_command = {
    "train",
    "[FILE…]",
    RK_N("let the computer teach itself a game"),
    {
        [OPTION_MINUTES] = {"--minutes", "N", RK_N("for how long; by default 10")},
        [OPTION_NODES] = {"--nodes", "N", RK_N("how far to search each move; by default 500")},
    },
    .run = run,
};
