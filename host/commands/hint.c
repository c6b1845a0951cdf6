/* The commands that ask the tutor about one position. */
#include "commands/command.h"
#include "modes/answers.h"

#include <rookery/support/words.h>

enum { OPTION_IDEA };

static const char *words_of(const tutor_job *answered, const arguments *given)
{
    if (answered->topic == TOPIC_THREAT)
        return answered->threat.why.text;
    return given->values[OPTION_IDEA] ? answered->hint.idea.text : answered->hint.why.text;
}

static bool advise(app *owner, const arguments *given, topic about, rk_problem *problem)
{
    rk_session *session = command_session(owner, given->words, given->word_count, problem);
    if (!session || !can_ask(session, about, problem))
        return false;
    tutor_job *answered = tutor_job_await(
        tutor_job_start(owner, session_board(session), about, NULL, NULL, problem), problem);
    if (!answered)
        return false;
    rated_forfeit(session, about == TOPIC_HINT ? UNRATED_HINT : UNRATED_THREATS);
    rk_text out = {0};
    if (owner->host.json)
        answer_write_json(&out, answered);
    else
        rk_text_add_harmless(&out, words_of(answered, given));
    tutor_job_release(answered);
    return command_print(&out, problem);
}

static bool run_hint(app *owner, const arguments *given, rk_problem *problem)
{
    return advise(owner, given, TOPIC_HINT, problem);
}

static bool run_threat(app *owner, const arguments *given, rk_problem *problem)
{
    return advise(owner, given, TOPIC_THREAT, problem);
}

const command hint_command = {
    "hint",
    "[MOVE…]",
    RK_N("suggest a move, and say why"),
    {[OPTION_IDEA] = {"--idea", NULL, RK_N("give only the idea, and not the move")}},
    .run = run_hint,
    .start = START_ANY,
};

const command threat_command = {
    "threat",          "[MOVE…]",          RK_N("say what the side that has just moved threatens"),
    .run = run_threat, .start = START_ANY,
};
