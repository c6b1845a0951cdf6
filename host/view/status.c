#include "view/status.h"

#include "base/names.h"
#include "session/mode.h"
#include "session/setup.h"
#include "view/speech.h"

#include <rookery/support/words.h>

#include <string.h>

/* NULL for a result that is only recorded. */
static const char *ending_title(const rk_session *session, const rk_outcome *outcome,
                                const rk_voice *voice)
{
    static const char *const titles[END_REASON_COUNT] = {
        [END_RESIGNATION] = RK_N("resignation"),
        [END_AGREEMENT] = RK_N("agreement"),
        [END_TIMEOUT] = RK_N("timeout"),
    };
    const record *kept = session_record(session);
    if (outcome->title)
        return rk_translate(voice, kept->line.rules->component.domain, outcome->title);
    const char *title = titles[record_node(kept, kept->head)->ending.reason];
    return title ? RK_TR(voice, title) : NULL;
}

/* The sentence is English, and begins with the player's name. */
static void say_of_player(rk_text *words, const char *sentence, const rk_session *session,
                          rk_side side, const char *detail, const rk_voice *voice)
{
    rk_text name = {0};
    seating_say_name(&name, session, side, voice);
    RK_SAY(words, voice, sentence, rk_text_get(&name), detail);
    rk_text_free(&name);
}

static void say_ending(rk_text *words, const rk_session *session, const rk_view *view,
                       const rk_voice *voice)
{
    rk_outcome outcome = session_outcome(session);
    const rk_stored_player *players = session_setup(session)->players;
    const char *how = ending_title(session, &outcome, voice);
    if (!how) {
        RK_SAY(words, voice, "The recorded result is {1}.", view->result_title);
        return;
    }
    rk_side winner = outcome.result == RK_WHITE_WINS ? RK_WHITE : RK_BLACK;
    if (outcome.result == RK_DRAW && strcmp(outcome.reason, ending_name(END_TIMEOUT)) == 0)
        RK_SAY(words, voice, "Draw: time ran out for {1}, but {2} has too little left to win.",
               view->look.side_titles[view->turn], view->look.side_titles[rk_other(view->turn)]);
    else if (outcome.result == RK_DRAW)
        RK_SAY(words, voice, "Draw by {1}.", how);
    else if (session_is_seated(session) && !seating_plays(session, winner))
        say_of_player(words, RK_N("{1} wins by {2}."), session, winner, how, voice);
    else if (count_computers(players) != 1 && !session_is_seated(session))
        RK_SAY(words, voice, "{1} wins by {2}.", view->look.side_titles[winner], how);
    else if (is_computer(&players[winner]))
        RK_SAY(words, voice, "The computer wins by {1}.", how);
    else
        RK_SAY(words, voice, "You win by {1}!", how);
    rk_text_printf(words, " %s", view->result_title);
}

static void say_seated_turn(rk_text *words, const rk_session *session, rk_side turn,
                            const rk_voice *voice)
{
    const table_news *news = &session->seat.news;
    rk_side own = seating_side(session);
    if (session->game->deleted) {
        RK_SAY(words, voice, "This game was declined or deleted.");
        return;
    }
    if (news->invited[own] && seating_plays(session, own))
        RK_SAY(words, voice, "A game is waiting for you.");
    else if (seating_waits(session))
        say_of_player(words, RK_N("Waiting for {1} to accept."), session,
                      news->invited[own] ? own : rk_other(own), "", voice);
    else if (seating_plays(session, turn))
        RK_SAY(words, voice, "Your move.");
    else
        say_of_player(words, RK_N("{1} to move."), session, turn, "", voice);
    if (session->seat.own_offer) {
        rk_text_add(words, " ");
        RK_SAY(words, voice,
               session->seat.own_offer == OFFER_DRAW ? RK_N("You have offered a draw.")
                                                     : RK_N("You have asked to take back a move."));
    }
    for (rk_side side = RK_WHITE; side <= RK_BLACK && !seating_waits(session); side++)
        if (news->away[side]) {
            rk_text_add(words, " ");
            say_of_player(words, RK_N("{1} is away."), session, side, "", voice);
        }
}

static void say_turn(rk_text *words, const rk_session *session, const rk_view *view,
                     const rk_voice *voice)
{
    bool awaited = session_seats_computer(session, view->turn);
    bool alone = awaited != session_seats_computer(session, rk_other(view->turn));
    if (view->check)
        rk_text_printf(words, "%s ",
                       term_in_game(session_board(session)->rules, RK_N("Check!"), voice));
    if (session_is_seated(session))
        say_seated_turn(words, session, view->turn, voice);
    else if (session->turn.judge)
        RK_SAY(words, voice, "The computer is weighing your offer…");
    else if (awaited && alone && !session->turn.engine_barred)
        RK_SAY(words, voice, "The computer is thinking…");
    else if (awaited && !session->turn.engine_barred)
        RK_SAY(words, voice, "{1} is thinking…", view->look.side_titles[view->turn]);
    else if (alone && !awaited)
        RK_SAY(words, voice, "Your move.");
    else
        RK_SAY(words, voice, "{1} to move.", view->look.side_titles[view->turn]);
}

static void say_danger(rk_text *words, const rk_rules *rules, const rk_view *view,
                       const rk_voice *voice)
{
    for (rk_square square = 0; square < RK_MAX_SQUARES; square++) {
        const rk_view_square *content = &view->squares[square];
        if (content->marks & RK_MARK_ENDANGERED && content->kind != RK_NO_PIECE) {
            rk_text_add(words, " ");
            RK_SAY(words, voice, "{1}'s {2} on {3} can be taken!",
                   view->look.side_titles[content->side],
                   view->look.styles[0].faces[content->side][content->kind].title,
                   rk_square_title(rules, square, voice).text);
        }
    }
}

static void say_looking_back(rk_text *words, const rk_view *view, const rk_voice *voice)
{
    if (view->ply == 0) {
        RK_SAY(words, voice, "Looking back at the start.");
        return;
    }
    const rk_view_move *last = &view->moves[view->ply - 1];
    rk_text move = {0};
    say_move_number(&move, last->number, last->side);
    rk_text_add(&move, last->written);
    RK_SAY(words, voice, "Looking back at {1}.", rk_text_get(&move));
    rk_text_free(&move);
}

static void say_analysed(rk_text *words, const rk_session *session, const rk_view *view,
                         const rk_voice *voice)
{
    const game *line = session_board(session);
    rk_position position;
    game_position_at(line, view->ply, &position);
    rk_outcome outcome = game_outcome_at(line, &position, view->ply);
    const char *const *sides = view->look.side_titles;
    if (outcome.result == RK_ONGOING) {
        if (view->check)
            rk_text_printf(words, "%s ", term_in_game(line->rules, RK_N("Check!"), voice));
        RK_SAY(words, voice, "Analysis: {1} to move.", sides[view->turn]);
        say_danger(words, line->rules, view, voice);
        return;
    }
    const char *how = rk_translate(voice, line->rules->component.domain, outcome.title);
    if (outcome.result == RK_DRAW)
        RK_SAY(words, voice, "Draw by {1}.", how);
    else
        RK_SAY(words, voice, "{1} wins by {2}.",
               sides[outcome.result == RK_WHITE_WINS ? RK_WHITE : RK_BLACK], how);
}

void say_status(rk_text *words, const rk_session *session, const rk_view *view,
                const rk_voice *voice)
{
    if (view->analysing) {
        say_analysed(words, session, view, voice);
    } else if (view->ply < view->move_count) {
        say_looking_back(words, view, voice);
    } else if (view->result != RK_ONGOING) {
        say_ending(words, session, view, voice);
    } else {
        say_turn(words, session, view, voice);
        say_danger(words, session_setup(session)->rules, view, voice);
    }
}

static void say_coin_toss(rk_text *words, const game_setup *setup, const rk_voice *voice)
{
    rk_side side = setup_coin(setup);
    if (count_computers(setup->players) == 0 && !is_seated(setup->players))
        RK_SAY(words, voice, "Coin toss: player {1} takes {2}.", side == RK_WHITE ? "1" : "2",
               rk_side_title(setup->rules, RK_WHITE, voice));
    else
        RK_SAY(words, voice, "Coin toss: you play {1}.", rk_side_title(setup->rules, side, voice));
}

void say_news(rk_text *words, const rk_session *session, const rk_voice *voice)
{
    const char *detail = session->news_detail ? session->news_detail : "";
    switch (session->news) {
    case NEWS_NONE:
        /* In play it has a card. */
        if (session->inbox.first && (session->mode->below || !session->game))
            challenge_say(words, session->inbox.first, voice);
        break;
    case NEWS_COIN_TOSS:
        say_coin_toss(words, session_setup(session), voice);
        break;
    case NEWS_RESUMED:
        RK_SAY(words, voice, "Resumed your unfinished game.");
        break;
    case NEWS_CHANGED_ELSEWHERE:
        RK_SAY(words, voice, "This game was changed elsewhere. The board shows it as it is now.");
        break;
    case NEWS_KEPT_APART:
        RK_SAY(words, voice,
               "This game was changed elsewhere while it was not being saved. Both are kept.");
        break;
    case NEWS_DRAW_DECLINED:
        RK_SAY(words, voice, "The computer declines the draw.");
        break;
    case NEWS_OFFER_DECLINED:
        RK_SAY(words, voice, "Your opponent declines.");
        break;
    case NEWS_SAID:
        rk_text_add_harmless(words, detail);
        break;
    case NEWS_ENGINE_FAILED:
        RK_SAY(words, voice, "{1} Rookery plays on in its place.", detail);
        break;
    case NEWS_SCRIPT_FAILED:
        RK_SAY(words, voice, "The computer's script failed, so it played without it. {1}", detail);
        break;
    case NEWS_LAST_GAME_SKIPPED:
        RK_SAY(words, voice, "This is a new game. {1}", detail);
        break;
    }
}

void say_warning(rk_text *words, const rk_session *session, const rk_voice *voice)
{
    const rk_problem *refused =
        session->game ? networks_refusal(session->app->networks,
                                         settings_text(&session->app->settings, SETTING_NETWORK),
                                         session_board(session)->rules)
                      : NULL;
    if (seating_is_live(session) && session->game->deleted)
        return;
    if (seating_is_live(session) && session->seat.stamp && !session->seat.news.served)
        RK_SAY(words, voice,
               "This game needs the server, which is not running. Start it in another terminal "
               "with: rookery share");
    else if (session->game && session->game->trouble)
        RK_SAY(words, voice, "This game is not being saved. {1}", session->game->trouble);
    else if (session->turn.engine_barred)
        RK_SAY(words, voice,
               "This game is against an external engine, which is run only in the terminal or the "
               "window, and once you have named it with --white or --black.");
    else if (session->app->unsaved->first && !(session->flags & RK_SESSION_REMOTE))
        RK_SAY(words, voice, "What you played before is not saved yet. {1}",
               session->app->unsaved->cause.detail);
    else if (refused && !(session->flags & RK_SESSION_REMOTE))
        rk_text_add(words, refused->detail);
}
