#include "commands/command.h"

#include <rookery/support/words.h>

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    (void)given;
    return command_print_list(owner, &(rk_list_request){.name = "record"}, NULL, problem);
}

const command stats_command = {
    "stats",
    "",
    RK_N("show your wins, losses and draws"),
    .run = run,
};
