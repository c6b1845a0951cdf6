#include "modes/play.h"

#include "base/names.h"
#include "modes/advice.h"
#include "modes/analysis.h"
#include "modes/general.h"
#include "modes/library.h"
#include "modes/new_game.h"
#include "session/changes.h"

#include <rookery/support/words.h>

static bool is_persons(const rk_session *session, rk_side side)
{
    return !session_seats_computer(session, side);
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
    return !session_is_over(act->session) ||
           RK_FAIL(act->problem, "game_over", "The game is over. Undo a move or start a new game.");
}

bool play_takes_move(acting *act)
{
    const rk_session *session = act->session;
    if (!is_at_head(act) || !goes_on(act))
        return false;
    if (advice_holds_play((play_mode *)act->mode))
        return RK_FAIL(act->problem, "not_your_turn", "First take your move back, or play on.");
    return (is_persons(session, side_to_move(session)) && !session->turn.thinking) ||
           RK_FAIL(act->problem, "not_your_turn", "It is the computer's turn.");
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

static bool can_undo(acting *act)
{
    return plies_to_undo(act->session) > 0 ? is_at_head(act) : fail_as_nothing_to_undo(act);
}

static bool undo(acting *act)
{
    uint32_t ply = session_record(act->session)->line.ply - plies_to_undo(act->session);
    return settle(act, session_go(act->session, ply, act->problem));
}

static bool can_redo(acting *act)
{
    const record *kept = session_record(act->session);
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

/* Whether a person is to answer an offer. */
static bool has_offer(acting *act)
{
    const at_head *now = &session_record(act->session)->now;
    return (now->draw_offered && is_persons(act->session, rk_other(now->offered_by))) ||
           RK_FAIL(act->problem, "no_offer", "No draw has been offered to you.");
}

static bool can_offer_draw(acting *act)
{
    bool waiting = session_record(act->session)->now.draw_offered && !has_offer(act);
    return can_end(act) && (!waiting || RK_FAIL(act->problem, "not_your_turn",
                                                "The computer is still weighing your offer."));
}

static bool draw(acting *act)
{
    rk_session *session = act->session;
    return settle(act, session_record(session)->now.draw_offered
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
    {REDO_ACTION, can_redo, .run = redo},
    {{"draw", RK_N("Offer a draw"), RK_N("Draw"),
      RK_N("Offers a draw, or accepts the one on offer."), .icon = "draw", .group = RK_GROUP_PLAY},
     can_offer_draw,
     .run = draw},
    {{"decline", RK_N("Decline the draw"), RK_N("Decline"), RK_N("Declines the draw on offer."),
      .group = RK_GROUP_PLAY},
     has_offer,
     decline,
     .exists = has_offer},
    {{"resign", RK_N("Resign"), NULL, RK_N("Gives up the game."),
      RK_N("Resign this game? It counts as a loss."), .icon = "flag", .group = RK_GROUP_PLAY},
     can_end,
     .run = resign},
    {PLAY_FROM_HERE_ACTION, play_from_here_is_open, play_from_here_act, .opens = true},
    {.run = NULL},
};

static void describe_offer(const rk_session *session, card *draft)
{
    const at_head *now = &session_record(session)->now;
    if (!now->draw_offered || !is_persons(session, rk_other(now->offered_by)))
        return;
    draft->shown.kind = RK_CARD_OFFER;
    RK_SAY(&draft->title, draft->voice, "{1} offers a draw",
           rk_side_title(session_setup(session)->rules, now->offered_by, draft->voice));
    RK_SAY(&draft->text, draft->voice, "Does {1} accept?",
           rk_side_title(session_setup(session)->rules, rk_other(now->offered_by), draft->voice));
    card_add_button(draft, "draw", RK_N("Accept"), RK_BUTTON_PLAIN, draw);
    card_add_button(draft, "decline", RK_N("Decline"), RK_BUTTON_PLAIN, decline);
}

static void describe(mode *base, card *draft)
{
    advice_describe((play_mode *)base, draft);
    if (draft->shown.kind == RK_CARD_NONE)
        describe_offer(base->session, draft);
}

static void changed(mode *base, mode_change change)
{
    advice_close((play_mode *)base);
    if (change == CHANGE_PERSON_MOVED)
        advice_coach((play_mode *)base);
}

static bool computer_to_move(mode *base, rk_stored_player *player)
{
    const rk_session *session = base->session;
    *player = session_setup(session)->players[side_to_move(session)];
    return !is_persons(session, side_to_move(session)) && !session_is_over(session) &&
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
    (const action *const[]){general_actions, game_actions, advice_actions, analysis_entrances,
                            library_actions, NULL},
    describe,
    changed,
    computer_to_move,
    take_move,
    release,
};
