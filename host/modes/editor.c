#include "modes/editor.h"

#include "base/placement.h"
#include "modes/analysis.h"
#include "modes/aside.h"
#include "modes/general.h"
#include "modes/open.h"

#include <rookery/support/typed.h>

#include <stdlib.h>
#include <string.h>

#define SWITCH_PREFIX "switch-"

enum { OTHER_BUTTONS = 4 }; /* than those of pieces and switches */

typedef struct editor_mode {
    mode base;
    game board; /* gives the rules; its position is only the one that was begun with */
    rk_fen placement;
    int32_t kind; /* that is put down, or RK_NO_PIECE to remove */
} editor_mode;

static editor_mode *editor_of(const acting *act)
{
    return (editor_mode *)act->mode;
}

static fitted_placement fit(const editor_mode *self)
{
    fitted_placement fitted;
    rk_text unsaid = {0};
    placement_fit(&fitted, self->board.rules, &self->placement, &unsaid, NULL);
    rk_text_free(&unsaid);
    return fitted;
}

static bool take_fen(acting *act, const char *fen)
{
    editor_mode *self = editor_of(act);
    self->base.revision++;
    return rk_fen_read(self->board.rules, fen, &self->placement, act->problem);
}

/* Going by way of the fitted FEN drops the rights that the edit has ruled out. */
static bool change(acting *act, rk_draft_request request)
{
    placement_edit(&editor_of(act)->placement, &request);
    return take_fen(act, fit(editor_of(act)).fen);
}

/* A square goes round: the first side's piece, the other's, none. */
static bool point(acting *act)
{
    const editor_mode *self = editor_of(act);
    rk_text typed = {0};
    rk_text_add_keys(&typed, act->call->subject ? act->call->subject : "");
    rk_square square = rk_square_named(self->board.rules, rk_text_get(&typed));
    rk_text_free(&typed);
    if (square == RK_NO_SQUARE)
        return RK_FAIL(act->problem, "bad_square",
                       "Pick a place on the board, or one of the buttons.");
    rk_side side = RK_WHITE;
    bool again = rk_fen_piece_at(&self->placement, square, &side) == self->kind;
    bool removes = self->kind == RK_NO_PIECE || (again && side == RK_BLACK);
    return change(act, (rk_draft_request){.edit = removes ? RK_EDIT_REMOVE : RK_EDIT_PUT,
                                          .square = square,
                                          .side = again ? RK_BLACK : RK_WHITE,
                                          .kind = self->kind});
}

static bool choose_piece(acting *act)
{
    editor_mode *self = editor_of(act);
    const rk_rules *rules = self->board.rules;
    self->kind = RK_NO_PIECE;
    for (uint32_t kind = 0; kind < rules->piece_count; kind++)
        if (strcmp(rules->pieces[kind].name, act->call->name) == 0)
            self->kind = (int32_t)kind;
    self->base.revision++;
    return true;
}

static bool clear(acting *act)
{
    return change(act, (rk_draft_request){.edit = RK_EDIT_CLEAR});
}

static bool change_turn(acting *act)
{
    rk_side next = rk_other(editor_of(act)->placement.turn);
    return change(act, (rk_draft_request){.edit = RK_EDIT_TURN, .side = next});
}

static bool throw_switch(acting *act)
{
    unsigned long number = strtoul(act->call->name + strlen(SWITCH_PREFIX), NULL, 10);
    return take_fen(act, fit(editor_of(act)).switches[number - 1].fen);
}

static bool can_analyse(acting *act)
{
    const rk_rules *rules = editor_of(act)->board.rules;
    rk_position position;
    return rules->read_fen(rules, fit(editor_of(act)).fen, &position, act->problem);
}

static bool analyse(acting *act)
{
    fitted_placement fitted = fit(editor_of(act));
    return analysis_open_study(act, editor_of(act)->board.rules, &fitted.position);
}

static void add_ticked(card *draft, const char *name, const char *title, bool ticked,
                       action_function *press)
{
    rk_text words = {0};
    rk_text_printf(&words, "%s%s", ticked ? "✓ " : "", title);
    card_add_own_button(draft,
                        &(rk_button){arena_text(draft->memory, name),
                                     arena_take(draft->memory, &words), RK_BUTTON_PLAIN},
                        press);
}

static void add_buttons(const editor_mode *self, const fitted_placement *fitted, card *draft)
{
    const rk_rules *rules = self->board.rules;
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        add_ticked(draft, rules->pieces[kind].name,
                   rk_piece_title(rules, RK_WHITE, kind, draft->voice), kind == self->kind,
                   choose_piece);
    add_ticked(draft, "remove", RK_TR(draft->voice, "Remove"), self->kind == RK_NO_PIECE,
               choose_piece);
    card_add_button(draft, "clear", RK_N("Clear"), RK_BUTTON_PLAIN, clear);
    rk_text words = {0};
    RK_SAY(&words, draft->voice, "{1} to move",
           rk_side_title(rules, self->placement.turn, draft->voice));
    add_ticked(draft, "turn", arena_take(draft->memory, &words), false, change_turn);
    if (fitted->playable)
        card_add_button(draft, "analyse", RK_N("Analyse"), RK_BUTTON_MAIN, analyse);
    uint32_t room = MOST_CARD_BUTTONS - OTHER_BUTTONS - rules->piece_count;
    for (uint32_t i = 0; i < fitted->switch_count && i < room; i++) {
        rk_text_printf(&words, SWITCH_PREFIX "%u", i + 1);
        add_ticked(draft, arena_take(draft->memory, &words), fitted->switches[i].title,
                   fitted->switches[i].on, throw_switch);
    }
}

static void describe(mode *base, card *draft)
{
    const editor_mode *self = (editor_mode *)base;
    const rk_rules *rules = self->board.rules;
    fitted_placement fitted;
    placement_fit(&fitted, rules, &self->placement, &draft->feedback, draft->voice);
    draft->shown.kind = RK_CARD_LESSON;
    if (fitted.playable) /* as the button for going on shows */
        rk_text_cut(&draft->feedback, 0);
    RK_SAY(&draft->title, draft->voice, "Set up a position");
    RK_SAY(&draft->text, draft->voice,
           "Pick a piece, then its place. Pick it again for the other side.");
    add_buttons(self, &fitted, draft);

    rk_view *view = draft->view;
    view->fen = arena_harmless(draft->memory, fitted.fen);
    view->turn = self->placement.turn;
    view->can_point = true;
    view->can_move = view->check = false;
    for (rk_squares rest = rk_grid_all(RK_GRID(rules)); rest;) {
        rk_square square = rk_take_first(&rest);
        rk_view_square *shown = &view->squares[square];
        shown->side = RK_WHITE;
        shown->kind = rk_fen_piece_at(&self->placement, square, &shown->side);
        shown->marks = 0;
    }
}

static void release(mode *base)
{
    game_free(&((editor_mode *)base)->board);
}

static const action editor_actions[] = {
    {{.name = "move"}, .run = point},
    {{.name = "analyse"}, can_analyse, analyse, .opens = true},
    {.run = NULL},
};

static const mode_kind editor_kind = {
    (const action *const[]){COMMON_ACTIONS, editor_actions, aside_actions, idle_actions, NULL},
    describe, .release = release};

bool editor_open(acting *act, const rk_rules *rules, const rk_position *start)
{
    const rk_session *from = act->session;
    char fen[RK_FEN_SIZE];
    rk_fen placement;
    rules->write_fen(rules, start, fen);
    if (!rk_fen_read(rules, fen, &placement, act->problem))
        return false;
    editor_mode *self = aside_open(from->app, &editor_kind, sizeof *self, session_profile(from),
                                   flags_for_next(from), act->problem);
    if (!self)
        return false;
    game_init(&self->board, rules, start);
    self->base.board = &self->board;
    self->placement = placement;
    aside_return_to(self->base.session, game_to_return_to(from));
    act->call->opened = self->base.session;
    return true;
}
