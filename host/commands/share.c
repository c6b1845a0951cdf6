#include "commands/command.h"

#include <rookery/support/words.h>

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    (void)given;
    settings *chosen = &owner->settings;
    owner->host.sharing = true;
    return settings_override(chosen, SETTING_FRONTEND, "http", "share", problem) &&
           (chosen->of[SETTING_HTTP_HOST].from_command_line ||
            settings_override(chosen, SETTING_HTTP_HOST, "0.0.0.0", "share", problem)) &&
           app_run_frontend(owner, problem);
}

const command share_command = {
    "share",
    "",
    RK_N("let other devices on this network play here"),
    .run = run,
};
