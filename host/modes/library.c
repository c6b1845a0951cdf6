#include "modes/library.h"

#include "record/pgn/tags.h"
#include "saving/library/me.h"

#include <string.h>

bool explorer_is_shown(const rk_session *session)
{
    return session->game && (session->flags & SESSION_EXPLORING) && !seating_is_live(session);
}

whose_games explorer_whose(const rk_session *session)
{
    if (session->flags & SESSION_EXPLORING_WHITE)
        return WHOSE_MINE_WHITE;
    return session->flags & SESSION_EXPLORING_BLACK ? WHOSE_MINE_BLACK : WHOSE_ANY;
}

static bool toggle_explorer(acting *act)
{
    act->session->flags ^= SESSION_EXPLORING;
    return true;
}

static bool is_exploring(acting *act)
{
    return explorer_is_shown(act->session) || fail_as_no_action(act);
}

static bool explore_next_side(acting *act)
{
    static const uint32_t next[] = {[WHOSE_ANY] = SESSION_EXPLORING_WHITE,
                                    [WHOSE_MINE_WHITE] = SESSION_EXPLORING_BLACK,
                                    [WHOSE_MINE_BLACK] = 0};
    rk_session *session = act->session;
    uint32_t side = next[explorer_whose(session)];
    session->flags &= ~(uint32_t)(SESSION_EXPLORING_WHITE | SESSION_EXPLORING_BLACK);
    session->flags |= side;
    return true;
}

bool say_recorded_name(rk_text *name, const rk_session *session, rk_side side)
{
    return session->game && count_computers(session_setup(session)->players) == 0 &&
           pgn_tags_say(name, rk_text_get(&session_record(session)->tags), pgn_player_tag(side));
}

bool has_recorded_names(const rk_session *session)
{
    rk_text name = {0};
    bool has = !session_is_seated(session) && (say_recorded_name(&name, session, RK_WHITE) ||
                                               say_recorded_name(&name, session, RK_BLACK));
    rk_text_free(&name);
    return has;
}

static bool has_names(acting *act)
{
    return has_recorded_names(act->session) || fail_as_no_action(act);
}

static bool accepts_answer(acting *act, const rk_value *entered)
{
    bool known = strcmp(entered->name, side_name(RK_WHITE)) == 0 ||
                 strcmp(entered->name, side_name(RK_BLACK)) == 0;
    return (known &&
            (strcmp(entered->value, "true") == 0 || strcmp(entered->value, "false") == 0)) ||
           RK_FAIL(act->problem, "bad_request", "Give white or black the value true or false.");
}

static bool say_who_i_am(acting *act)
{
    const rk_act *call = act->call;
    bool done = true;
    for (uint32_t i = 0; done && i < call->value_count; i++)
        done = accepts_answer(act, &call->values[i]);
    for (rk_side side = RK_WHITE; done && side <= RK_BLACK; side++) {
        const char *answer = value_of(call->values, call->value_count, side_name(side));
        rk_text name = {0};
        if (answer && say_recorded_name(&name, act->session, side))
            done = me_set(act->session->app, session_profile(act->session), rk_text_get(&name),
                          strcmp(answer, "true") == 0, act->problem);
        rk_text_free(&name);
    }
    return done;
}

/* clang-format off */
const action library_actions[] = {
    {{EXPLORER_ACTION, RK_N("Explorer"), NULL,
      RK_N("Shows or hides the moves that your saved games made in this position."),
      .key = "=", .group = RK_GROUP_BOARD}, .run = toggle_explorer,
     .aids = true, .personal = true},
    {{EXPLORER_SIDE_ACTION, RK_N("Explore other games"), RK_N("Whose"),
      RK_N("Goes from all games to yours with one colour, and then with the other."),
      .group = RK_GROUP_BOARD}, is_exploring, explore_next_side, .exists = is_exploring,
     .aids = true, .personal = true},
    {{GAMES_HERE_ACTION, RK_N("Games with this position"), RK_N("Games"),
      RK_N("Lists the saved games that reached this position."),
      .kind = RK_ACTION_LIST, .group = RK_GROUP_GAMES}, .aids = true},
    {ME_ACTION, has_names, say_who_i_am, .exists = has_names, .personal = true},
    {.run = NULL},
};
/* clang-format on */
