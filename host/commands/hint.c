#include "commands/command.h"
#include "modes/answers.h"

#include <rookery/support/words.h>

enum { OPTION_IDEA };

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    rk_session *session = command_session(owner, given->words, given->word_count, problem);
    if (!session || !can_ask(session, TOPIC_HINT, problem))
        return false;
    tutor_job *answered = tutor_job_await(owner, session_board(session), TOPIC_HINT, NULL, problem);
    if (!answered)
        return false;
    const rk_hint *hint = &answered->hint;
    rk_text out = {0};
    if (owner->host.json)
        answer_write_json(&out, answered);
    else
        rk_text_add_harmless(&out, given->values[OPTION_IDEA] ? hint->idea.text : hint->why.text);
    tutor_job_release(answered);
    return command_print(&out, problem);
}

const command hint_command = {
    "hint",
    "[MOVE…]",
    RK_N("suggest a move, and say why"),
    {[OPTION_IDEA] = {"--idea", NULL, RK_N("give only the idea, and not the move")}},
    .run = run,
    .start = START_ANY,
};
