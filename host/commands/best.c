#include "commands/command.h"
#include "modes/why.h"
#include "saving/journals.h"
#include "seats/seat.h"
#include "session/even_match.h"

#include <rookery/support/words.h>

enum { OPTION_WHY };

static bool print_reply(const app *owner, const game *played, const move_report *reply, bool why,
                        rk_problem *problem)
{
    char uci[RK_MOVE_TEXT_SIZE];
    char san[RK_MOVE_TEXT_SIZE];
    const rk_rules *rules = played->rules;
    rules->write_move(rules, &played->position, reply->move, RK_NOTATION_UCI, uci);
    rules->write_move(rules, &played->position, reply->move, RK_NOTATION_SAN, san);

    chosen_move chosen = {owner, rules, &played->position, reply};
    rk_text out = {0};
    if (owner->host.json) {
        json_t *json =
            OBJECT_OF({"uci", json_text(uci)}, {"san", json_text(san)},
                      {"depth", json_integer(reply->depth)}, {"nodes", json_integer(reply->nodes)},
                      {"ms", json_integer(reply->microseconds / 1000)});
        json_write(&out, why ? json_with_member(json, "why", why_json(&chosen)) : json);
    } else {
        RK_SAY_LINE(&out, problem->voice, "{1} (depth {2}, {3} positions, {4} ms)", san,
                    rk_number(reply->depth).text, rk_number(reply->nodes).text,
                    rk_number(reply->microseconds / 1000).text);
        if (why)
            why_say(&out, &chosen, problem->voice);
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
    const game *played = session_board(session);
    arena memory = {0};
    rk_stored_player player = {usual_level(owner, played->rules->component.name, &memory),
                               settings_text(&owner->settings, SETTING_PERSONALITY)};
    rated_forfeit(session, UNRATED_ENGINE);
    journal kept = {0};
    if (strcmp(player.personality, setting_specs[SETTING_PERSONALITY].fallback) != 0)
        journal_read(owner, (journal_name){session_profile(session), player.personality}, &kept,
                     NULL);
    move_order order = {.game = played, .journal = rk_text_get(&kept.text)};
    move_report reply;
    bool answered = seat_check(owner, &player, played->rules, problem) &&
                    seat_await(owner, player, session_seed(session), &order, &reply, problem) &&
                    print_reply(owner, played, &reply, given->values[OPTION_WHY] != NULL, problem);
    rk_text_free(&kept.text);
    arena_free(&memory);
    return answered;
}

const command best_command = {
    "best",
    "[MOVE…]",
    RK_N("say what the computer would play"),
    {[OPTION_WHY] = {"--why", NULL, RK_N("add its lines, its terms and what its scripts printed")}},
    .run = run,
    .start = START_ANY,
};
