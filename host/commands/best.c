#include "commands/command.h"
#include "seats/move_job.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

static bool print_reply(const app *owner, const game *played, const opponent_reply *reply,
                        rk_problem *problem)
{
    char uci[RK_MOVE_TEXT_SIZE];
    char san[RK_MOVE_TEXT_SIZE];
    const rk_rules *rules = played->rules;
    rules->write_move(rules, &played->position, reply->move, RK_NOTATION_UCI, uci);
    rules->write_move(rules, &played->position, reply->move, RK_NOTATION_SAN, san);

    rk_text out = {0};
    if (owner->host.json) {
        rk_json_begin_object(&out, NULL);
        rk_json_string(&out, "uci", uci);
        rk_json_string(&out, "san", san);
        rk_json_integer(&out, "depth", reply->depth);
        rk_json_integer(&out, "nodes", (int64_t)reply->nodes);
        rk_json_integer(&out, "ms", reply->milliseconds);
        rk_json_end_object(&out);
    } else {
        RK_SAY(&out, problem->voice, "{1} (depth {2}, {3} positions, {4} ms)", san,
               rk_number(reply->depth).text, rk_number((int64_t)reply->nodes).text,
               rk_number(reply->milliseconds).text);
    }
    return command_print(&out, problem);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    rk_session *session = command_session(owner, given->words, given->word_count, problem);
    if (!session)
        return false;
    if (session_is_over(session))
        return RK_FAIL(problem, "game_over", "The game is over, so there is no move to play.");
    move_request request = {
        .game = &session->game,
        .player = {settings_text(&owner->settings, SETTING_DIFFICULTY),
                   settings_text(&owner->settings, SETTING_PERSONALITY)},
        .seed = session->setup.seed,
    };
    if (!player_check(&request.player, owner, session->game.rules, problem))
        return false;

    move_job *done = move_job_await(owner, &request);
    if (!done)
        return rk_out_of_memory(problem);
    if (done->failed)
        *problem = done->problem;
    bool answered = !done->failed && print_reply(owner, &session->game, &done->reply, problem);
    move_job_release(done);
    return answered;
}

const command best_command = {
    "best", "[MOVE…]", RK_N("say what the computer would play"), .run = run, .start = START_ANY,
};
