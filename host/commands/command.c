#include "commands/command.h"

#include "modes/open.h"
#include "session/door.h"

#include <rookery/support/words.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_MINUTES = 10, MOST_MINUTES = 1000000, MILLISECONDS_A_MINUTE = 60000 };

const command *const commands[] = {
    &show_command,     &best_command,
    &hint_command,     &threat_command,
    &review_command,   &learn_command,
    &puzzles_command,  &games_command,
    &stats_command,    &progress_command,
    &share_command,    &profiles_command,
    &config_command,   &personalities_command,
    &match_command,    &train_command,
    &mine_command,     &plugins_command,
    &perft_command,    &bench_command,
    &complete_command, NULL,
};

const command *command_find(const char *name)
{
    const command *const *each = commands;
    while (*each && strcmp((*each)->name, name) != 0)
        each++;
    return *each;
}

static rk_session *open_game(app *owner, rk_problem *problem)
{
    if (owner->launch.resume)
        return session_resume(owner, owner->launch.resume, RK_SESSION_UNSTORED | SESSION_BY_HAND,
                              problem);
    rk_game_request request = {
        .size = sizeof request,
        .flags = RK_SESSION_UNSTORED | SESSION_BY_HAND,
        .white = "human",
        .black = "human",
        .fen = owner->launch.fen,
        .pgn = owner->launch.pgn.size ? &owner->launch.pgn : NULL,
        .pgn_game = owner->launch.pgn_game,
    };
    return session_new(owner, &request, problem);
}

rk_session *command_session(app *owner, const char *const *moves, size_t move_count,
                            rk_problem *problem)
{
    rk_session *session = open_game(owner, problem);
    for (size_t i = 0; session && i < move_count; i++)
        if (!session_do(session, "move", moves[i], problem)) {
            session_close(session);
            return NULL;
        }
    return session;
}

bool command_integer(const char *name, const char *text, int64_t least, int64_t most,
                     int64_t *number, rk_problem *problem)
{
    return !text || read_integer(text, least, most, number) ||
           RK_FAIL(problem, "bad_usage",
                   "{1} cannot be \"{2}\". It takes a whole number from {3} to {4}.", name, text,
                   rk_number(least).text, rk_number(most).text);
}

bool command_games(const char *text, int64_t *games, rk_problem *problem)
{
    enum { MOST_GAMES = 1000000 };
    return command_integer("--games", text, 2, MOST_GAMES, games, problem) &&
           (*games % 2 == 0 ||
            RK_FAIL(problem, "bad_usage",
                    "--games must be even, because each opening is played with both colours."));
}

bool command_minutes(const char *text, int64_t *milliseconds, rk_problem *problem)
{
    char *end = NULL;
    double minutes = text ? strtod(text, &end) : USUAL_MINUTES;
    if (text && (end == text || *end || !(minutes >= 0 && minutes <= MOST_MINUTES)))
        return RK_FAIL(problem, "bad_usage",
                       "--minutes cannot be \"{1}\". It takes a number, such as 10 or 0.5.", text);
    *milliseconds = (int64_t)ceil(minutes * MILLISECONDS_A_MINUTE);
    return true;
}

bool command_print(rk_text *text, rk_problem *problem)
{
    if (text->length > 0 && text->bytes[text->length - 1] != '\n')
        rk_text_add(text, "\n");
    bool whole = !text->failed || rk_out_of_memory(problem);
    if (whole)
        fputs(rk_text_get(text), stdout);
    rk_text_free(text);
    return whole;
}

bool command_either(const char *one, const char *other, rk_problem *problem)
{
    return !one || !other ||
           RK_FAIL(problem, "bad_usage", "{1} and {2} cannot be given together.", one, other);
}

bool command_may_import(const app *owner, rk_problem *problem)
{
    return settings_boolean(&owner->settings, SETTING_PERSISTENCE) ||
           RK_FAIL(problem, "bad_usage", "Nothing can be imported while {1} is off.",
                   setting_specs[SETTING_PERSISTENCE].key);
}

rk_side command_bottom(const app *owner)
{
    const setting *colour = &owner->settings.of[SETTING_COLOUR];
    return colour->from_command_line && strcmp(colour->value, "black") == 0 ? RK_BLACK : RK_WHITE;
}
