#include "modes/play.h"

#include "modes/advice.h"
#include "modes/analysis.h"
#include "modes/author/author.h"
#include "modes/general.h"
#include "modes/library.h"
#include "modes/new_game.h"
#include "modes/why.h"
#include "session/changes.h"

#include <rookery/support/words.h>

/* Whether a person at this board plays that side. */
static bool is_persons(const rk_session *session, rk_side side)
{
    return session_is_seated(session) ? seating_plays(session, side)
                                      : !session_seats_computer(session, side);
}

static rk_side side_to_move(const rk_session *session)
{
    return game_turn(&session_record(session)->line);
}

/* The seat that acts: the only person's, or between two people at one device the side to move. */
static rk_side acting_side(const rk_session *session)
{
    rk_side side = side_to_move(session);
    return is_persons(session, side) ? side : rk_other(side);
}

/* After a person has changed the game, a board shows where it stands. */
static bool settle(acting *act, bool done)
{
    act->call->ply = RK_LATEST_PLY;
    return done;
}

static bool is_at_head(acting *act)
{
    return act->call->ply == session_record(act->session)->line.ply ||
           RK_FAIL(act->problem, "earlier_position",
                   "This is an earlier position. Go to the last move to play on. "
                   "To try other moves here, choose Analyse.");
}

static bool goes_on(acting *act)
{
    if (session_is_over(act->session))
        return RK_FAIL(act->problem, "game_over",
                       session_is_seated(act->session)
                           ? RK_N("The game is over.")
                           : RK_N("The game is over. Undo a move or start a new game."));
    if (act->session->flags & SESSION_WATCHING)
        return RK_FAIL(act->problem, "forbidden", "You are only watching this game.");
    return !seating_waits(act->session) ||
           RK_FAIL(act->problem, "not_started", "The game begins once both players have accepted.");
}

bool play_takes_move(acting *act)
{
    const rk_session *session = act->session;
    if (!is_at_head(act) || !goes_on(act))
        return false;
    if (advice_holds_play((play_mode *)act->mode))
        return RK_FAIL(act->problem, "not_your_turn", "First take your move back, or play on.");
    return (is_persons(session, side_to_move(session)) && !session->turn.thinking) ||
           RK_FAIL(act->problem, "not_your_turn",
                   session_is_seated(session) ? RK_N("It is your opponent's turn.")
                                              : RK_N("It is the computer's turn."));
}

static bool play_move(acting *act)
{
    const game *line = &session_record(act->session)->line;
    rk_move move;
    return position_read_move(line->rules, &line->position,
                              act->call->subject ? act->call->subject : "", &move, act->problem) &&
           settle(act, session_move(act->session, move, clock_used(act->session), act->problem));
}

static bool can_pass(acting *act)
{
    return (!has_pass(act) || play_takes_move(act)) && pass_is_legal(act);
}

static bool pass(acting *act)
{
    const game *line = &session_record(act->session)->line;
    rk_move move = position_find_pass(line->rules, &line->position);
    return settle(act, session_move(act->session, move, clock_used(act->session), act->problem));
}

/* How many plies go back to before a person's last move; 0 if no person has moved. */
static uint32_t plies_to_undo(const rk_session *session)
{
    rk_side mover = side_to_move(session);
    for (uint32_t back = 1; back <= 2 && back <= session_record(session)->line.ply; back++) {
        mover = rk_other(mover);
        if (is_persons(session, mover))
            return back;
    }
    return 0;
}

static const at_head *now_of(const rk_session *session)
{
    return &session_record(session)->now;
}

/* Whether a person here is to answer an offer of that kind. */
static bool is_offered(const rk_session *session, offer_kind kind)
{
    return now_of(session)->offer == kind &&
           is_persons(session, rk_other(now_of(session)->offered_by));
}

static bool is_awaiting_answer(acting *act)
{
    const at_head *now = now_of(act->session);
    if (!now->offer || is_persons(act->session, rk_other(now->offered_by)))
        return false;
    RK_FAIL(act->problem, "not_your_turn",
            session_is_seated(act->session) ? RK_N("Your opponent has not answered yet.")
                                            : RK_N("The computer is still weighing your offer."));
    return true;
}

static bool can_undo(acting *act)
{
    const rk_session *session = act->session;
    if (session_is_seated(session) && (!goes_on(act) || is_awaiting_answer(act)))
        return false;
    return plies_to_undo(session) > 0 || is_offered(session, OFFER_TAKEBACK)
               ? is_at_head(act)
               : fail_as_nothing_to_undo(act);
}

/* Between different boards, one asks and the other grants it. */
static bool undo(acting *act)
{
    rk_session *session = act->session;
    uint32_t back = plies_to_undo(session);
    if (is_offered(session, OFFER_TAKEBACK))
        back = side_to_move(session) == now_of(session)->offered_by ? 2 : 1;
    else if (session_is_seated(session))
        return settle(act, session_ask_takeback(session, acting_side(session), act->problem));
    return settle(act, session_go(session, session_record(session)->line.ply - back, act->problem));
}

static bool plays_alone(acting *act)
{
    return !session_is_seated(act->session) ||
           RK_FAIL(act->problem, "forbidden", "A move that both have taken back stays so.");
}

static bool can_redo(acting *act)
{
    const record *kept = session_record(act->session);
    if (!plays_alone(act))
        return false;
    return record_node(kept, kept->head)->child ? is_at_head(act) : fail_as_nothing_to_redo(act);
}

/* To a person's next turn, which also brings back the computer's answer. */
static bool redo(acting *act)
{
    const rk_session *session = act->session;
    uint32_t plies = is_persons(session, rk_other(side_to_move(session))) ? 1 : 2;
    return settle(
        act, session_go(act->session, session_record(session)->line.ply + plies, act->problem));
}

static bool can_end(acting *act)
{
    if (!goes_on(act))
        return false;
    if (!is_persons(act->session, acting_side(act->session)))
        return RK_FAIL(act->problem, "forbidden", "You are only watching this game.");
    return session_record(act->session)->head != ROOT ||
           RK_FAIL(act->problem, "not_started", "The game has not begun: no move has been played.");
}

static bool resign(acting *act)
{
    rk_result result = acting_side(act->session) == RK_WHITE ? RK_BLACK_WINS : RK_WHITE_WINS;
    return settle(act, session_end(act->session, (ending){result, END_RESIGNATION}, act->problem));
}

static bool has_offer(acting *act)
{
    return is_offered(act->session, OFFER_DRAW) || is_offered(act->session, OFFER_TAKEBACK) ||
           RK_FAIL(act->problem, "no_offer", "Nothing has been offered to you.");
}

static bool can_offer_draw(acting *act)
{
    return can_end(act) && !is_awaiting_answer(act);
}

static bool draw(acting *act)
{
    rk_session *session = act->session;
    return settle(act, is_offered(session, OFFER_DRAW)
                           ? session_end(session, (ending){RK_DRAW, END_AGREEMENT}, act->problem)
                           : session_offer(session, (int32_t)acting_side(session), act->problem));
}

static bool decline(acting *act)
{
    return settle(act, session_offer(act->session, NO_OFFER, act->problem));
}

static const action game_actions[] = {
    {{.name = "move"}, play_takes_move, .run = play_move},
    {PASS_ACTION, can_pass, pass, .exists = has_pass},
    {UNDO_ACTION, can_undo, .run = undo},
    {REDO_ACTION, can_redo, redo, .exists = plays_alone},
    {{"draw", RK_N("Offer a draw"), RK_N("Draw"),
      RK_N("Offers a draw, or accepts the one on offer."), .icon = "draw", .group = RK_GROUP_PLAY},
     can_offer_draw,
     .run = draw},
    {{"decline", RK_N("Decline the offer"), RK_N("Decline"),
      RK_N("Declines the draw or the takeback on offer."), .group = RK_GROUP_PLAY},
     has_offer,
     decline,
     .exists = has_offer},
    {{"resign", RK_N("Resign"), NULL, RK_N("Gives up the game."),
      RK_N("Resign this game? It counts as a loss."), .icon = "flag", .group = RK_GROUP_PLAY},
     can_end,
     .run = resign},
    {PLAY_FROM_HERE_ACTION, play_from_here_is_open, play_from_here_act, .opens = true,
     .aids = true},
    {.run = NULL},
};

static void describe_offer(const rk_session *session, card *draft)
{
    bool takeback = is_offered(session, OFFER_TAKEBACK);
    if (!takeback && !is_offered(session, OFFER_DRAW))
        return;
    rk_side by = now_of(session)->offered_by;
    const rk_rules *rules = session_setup(session)->rules;
    rk_text name = {0};
    if (session_is_seated(session)) {
        seating_say_name(&name, session, by, draft->voice);
        RK_SAY(&draft->text, draft->voice, "Do you accept?");
    } else {
        rk_text_add(&name, rk_side_title(rules, by, draft->voice));
        RK_SAY(&draft->text, draft->voice, "Does {1} accept?",
               rk_side_title(rules, rk_other(by), draft->voice));
    }
    draft->shown.kind = RK_CARD_OFFER;
    RK_SAY(&draft->title, draft->voice,
           takeback ? RK_N("{1} asks to take back a move") : RK_N("{1} offers a draw"),
           rk_text_get(&name));
    rk_text_free(&name);
    card_add_button(draft, takeback ? "undo" : "draw", RK_N("Accept"), RK_BUTTON_PLAIN,
                    takeback ? undo : draw);
    card_add_button(draft, "decline", RK_N("Decline"), RK_BUTTON_PLAIN, decline);
}

/* A review lies over play, and gives way to any card of its. */
static void describe(mode *base, card *draft)
{
    advice_describe((play_mode *)base, draft);
    if (draft->shown.kind == RK_CARD_NONE)
        describe_offer(base->session, draft);
    if (draft->shown.kind == RK_CARD_NONE && base->session->mode == base)
        friends_describe(base->session, draft);
    if (draft->shown.kind == RK_CARD_NONE && base->session->mode == base)
        why_describe((play_mode *)base, draft);
}

static void changed(mode *base, mode_change change)
{
    advice_close((play_mode *)base);
    if (session_is_over(base->session)) /* the card would hide the result */
        ((play_mode *)base)->telling_why = false;
    if (change == CHANGE_PERSON_MOVED)
        advice_coach((play_mode *)base);
}

static bool computer_to_move(mode *base, rk_stored_player *player)
{
    const rk_session *session = base->session;
    *player = session_setup(session)->players[side_to_move(session)];
    return session_seats_computer(session, side_to_move(session)) && !session_is_over(session) &&
           !advice_holds_play((play_mode *)base);
}

static bool take_move(mode *base, rk_move move, int64_t used, rk_problem *problem)
{
    return session_move(base->session, move, used, problem);
}

static void release(mode *base)
{
    advice_close((play_mode *)base);
}

const mode_kind play_kind = {
    (const action *const[]){COMMON_ACTIONS, game_actions, friend_actions, advice_actions,
                            why_actions, analysis_entrances, library_actions, author_actions, NULL},
    describe,
    changed,
    computer_to_move,
    take_move,
    release,
};
