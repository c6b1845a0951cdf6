#include "modes/engine/preview.h"

#include "base/names.h"
#include "modes/analysis.h"
#include "modes/engine/controls.h"
#include "modes/engine/thinker.h"
#include "modes/general.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct preview {
    mode base;
    game board;
    uint32_t origin; /* so many of its moves are the analysis's */
} preview;

/* The board as far as the position shown, and then a line. */
typedef struct chosen_line {
    game board;
    uint32_t origin; /* as in preview */
    uint32_t goal;   /* the ply to show */
} chosen_line;

static const mode_kind preview_kind;

uint32_t shown_length(const rk_line *line)
{
    return line->length < MOST_SHOWN_PLIES || rk_moves_to_win(line->score) ? line->length
                                                                           : MOST_SHOWN_PLIES;
}

/* An engine may play on where the rules have ended the game. */
static bool play_on(game *board, rk_move move, rk_problem *problem)
{
    return is_final(game_outcome(board)) || game_play(board, move, problem);
}

static bool play_numbered(acting *act, int64_t number, game *board)
{
    thinker *engine = act->session->thinker;
    const assessment *known = engine->on ? thinker_assessment(engine, act->call->ply) : NULL;
    if (!known || number < 1 || number > known->found.count)
        return RK_FAIL(act->problem, "not_found", "The engine shows no line {1} here.",
                       rk_number(number).text);
    const rk_line *line = &known->found.lines[number - 1];
    bool played = true;
    for (uint32_t i = 0; played && i < shown_length(line); i++)
        played = play_on(board, line->moves[i], act->problem);
    return played;
}

static bool play_written(acting *act, const char *moves, game *board)
{
    bool played = true;
    for (uint32_t count = 0; played && count < RK_LINE_LENGTH && *(moves += strspn(moves, " "));
         count++) {
        size_t length = strcspn(moves, " ");
        char text[RK_MOVE_TEXT_SIZE];
        snprintf(text, sizeof text, "%.*s", (int)length, moves);
        moves += length;
        rk_move move;
        played = is_final(game_outcome(board)) ||
                 (position_read_move(board->rules, &board->position, text, &move, act->problem) &&
                  game_play(board, move, act->problem));
    }
    return played;
}

/* Its board is to be freed either way. */
static bool read_line(acting *act, chosen_line *chosen)
{
    const preview *open = mode_find(act->session, &preview_kind);
    uint32_t ply = act->call->ply;
    chosen->origin = open && open->origin < ply ? open->origin : ply;
    if (!game_copy(&chosen->board, session_board(act->session)))
        return rk_out_of_memory(act->problem);
    game_rewind(&chosen->board, ply);

    const char *subject = act->call->subject && *act->call->subject ? act->call->subject : "1";
    char *rest;
    long number = strtol(subject, &rest, 10);
    bool has_goal = *rest == ':';
    bool played = !*rest && rest == subject + 1
                      ? play_numbered(act, number, &chosen->board)
                      : play_written(act, has_goal ? rest + 1 : subject, &chosen->board);
    uint32_t length = chosen->board.ply - ply;
    chosen->goal = ply + (has_goal && number >= 1 && number <= length ? (uint32_t)number : 1);
    return played && (length > 0 || fail_as_no_action(act));
}

/* Frees the board. */
static bool add_to_tree(acting *act, chosen_line *chosen)
{
    mode_leave(mode_find(act->session, &preview_kind));
    act->call->ply = chosen->origin;
    bool added = analysis_add_moves(act, chosen->board.moves + chosen->origin,
                                    chosen->board.ply - chosen->origin);
    act->call->ply = chosen->goal;
    game_free(&chosen->board);
    return added;
}

bool add_line(acting *act)
{
    chosen_line chosen;
    if (read_line(act, &chosen))
        return add_to_tree(act, &chosen);
    game_free(&chosen.board);
    return false;
}

bool preview_line(acting *act)
{
    chosen_line chosen;
    preview *self = mode_find(act->session, &preview_kind);
    bool read = read_line(act, &chosen);
    if (read && !self)
        self = mode_enter(act->session, &preview_kind, sizeof *self, act->problem);
    if (!read || !self) {
        game_free(&chosen.board);
        return false;
    }
    game_free(&self->board);
    self->board = chosen.board;
    self->origin = chosen.origin;
    self->base.board = &self->board;
    session_drop_cache(act->session);
    act->call->ply = chosen.goal;
    return true;
}

static bool keep(acting *act)
{
    preview *self = (preview *)act->mode;
    chosen_line chosen = {self->board, self->origin, act->call->ply};
    self->board = (game){0};
    return add_to_tree(act, &chosen);
}

static bool dismiss(acting *act)
{
    act->call->ply = ((preview *)act->mode)->origin;
    mode_leave(act->mode);
    return true;
}

static void name_last_move(const game *board, card *draft)
{
    uint32_t ply = draft->view->ply;
    if (ply == 0)
        return;
    rk_position before;
    game_position_at(board, ply - 1, &before);
    rk_position_info info = position_inspect(board->rules, &before);
    char written[RK_MOVE_TEXT_SIZE];
    position_title_move(board->rules, &before, board->moves[ply - 1], draft->voice, written);
    rk_text_add(&draft->title, " · ");
    say_move_number(&draft->title, info.move_number, info.turn);
    rk_text_add(&draft->title, written);
}

static void describe(mode *base, card *draft)
{
    draft->shown.kind = RK_CARD_ADVICE;
    RK_SAY(&draft->title, draft->voice, "Engine line");
    name_last_move(&((preview *)base)->board, draft);
    RK_SAY(&draft->text, draft->voice, "Step through it. It is not kept unless you add it.");
    card_add_button(draft, "keep", RK_N("Add to the tree"), RK_BUTTON_MAIN, keep);
    card_add_button(draft, "close", RK_N("Close"), RK_BUTTON_PLAIN, dismiss);
}

/* The moves that it starts from may be gone. */
static void changed(mode *base, mode_change change)
{
    if (change == CHANGE_REWOUND || change == CHANGE_STUDIED)
        mode_leave(base);
}

static void release(mode *base)
{
    session_drop_cache(base->session);
    game_free(&((preview *)base)->board);
}

static const mode_kind preview_kind = {
    (const action *const[]){COMMON_ACTIONS, engine_actions, NULL}, describe, changed,
    .release = release};
