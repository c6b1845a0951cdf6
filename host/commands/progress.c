#include "commands/command.h"

#include <rookery/support/words.h>

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    (void)given;
    return command_print_list(owner, &(rk_list_request){.name = "progress"}, NULL, problem);
}

const command progress_command = {
    "progress",
    "",
    RK_N("show your ratings, accuracy, openings and weakest themes"),
    .run = run,
};
