#include "view/view.h"

#include "seats/scripts.h"
#include "view/card.h"
#include "view/names.h"
#include "view/speech.h"
#include "view/status.h"

#include <rookery/support/words.h>

#include <stdlib.h>

typedef struct owned_view {
    rk_view view;
    arena memory;
} owned_view;

typedef struct builder {
    rk_view *view;
    arena *memory;
    const rk_rules *rules;
    const rk_voice *voice;
    rk_text words; /* the text being made */
    rk_position shown;
    uint32_t captured[2][RK_MAX_PIECE_KINDS];
} builder;

static const char *keep_words(builder *self)
{
    const char *kept = arena_text(self->memory, rk_text_get(&self->words));
    rk_text_cut(&self->words, 0);
    return kept;
}

static const char *keep_move(builder *self, const rk_position *position, rk_move move,
                             rk_notation notation)
{
    char text[RK_MOVE_TEXT_SIZE];
    self->rules->write_move(self->rules, position, move, notation, text);
    return arena_text(self->memory, text);
}

static const char *in_game_words(const builder *self, const char *text)
{
    return text ? rk_translate(self->voice, self->rules->component.domain, text) : "";
}

static void add_board(builder *self)
{
    const rk_rules *rules = self->rules;
    rk_view *view = self->view;
    view->variant = rules->component.name;
    view->variant_title = component_title(&rules->component, self->voice);
    view->files = rules->files;
    view->ranks = rules->ranks;
    rk_piece_kind *pieces = arena_array(self->memory, rules->piece_count, sizeof *pieces);
    for (uint32_t kind = 0; pieces && kind < rules->piece_count; kind++) {
        pieces[kind] = rules->pieces[kind];
        pieces[kind].title = in_game_words(self, pieces[kind].title);
        pieces[kind].help = in_game_words(self, pieces[kind].help);
    }
    view->pieces = pieces;
    view->piece_count = rules->piece_count;
}

static void add_pictures(builder *self, pictures *known)
{
    const char **names = arena_array(self->memory, self->rules->piece_count, sizeof *names);
    for (uint32_t kind = 0; names && kind < self->rules->piece_count; kind++)
        names[kind] = picture_of(known, &self->rules->pieces[kind]);
    self->view->pictures = names;
}

static void count_captures(builder *self, const rk_position *before, rk_squares captures)
{
    while (captures) {
        rk_side owner;
        int32_t kind = position_piece_at(self->rules, before, rk_take_first(&captures), &owner);
        if (kind != RK_NO_PIECE)
            self->captured[rk_other(owner)][kind]++;
    }
}

static void mark_last_move(rk_view *view, const rk_move_info *move)
{
    view_mark(view, rk_bit(move->from), RK_MARK_LAST_FROM);
    view_mark(view, rk_bit(move->to), RK_MARK_LAST_TO);
    view_mark(view, move->captures & ~rk_bit(move->to), RK_MARK_LAST_CAPTURE);
}

/* Replays the game, and on the way finds the position that is shown. */
static void add_moves(builder *self, const game *played, const pgn_annotations *annotations)
{
    const rk_rules *rules = self->rules;
    rk_view *view = self->view;
    rk_view_move *moves = arena_array(self->memory, played->ply, sizeof *moves);
    rk_position position = self->shown = played->start;
    for (uint32_t ply = 0; moves && ply < played->ply; ply++) {
        rk_move move = played->moves[ply];
        rk_position before = position;
        rk_position_info info = position_inspect(rules, &before);
        rk_move_info about = position_describe(rules, &before, move);
        rules->play(rules, &before, move, &position);

        speak_move(&self->words, rules, &before, &about, &position, self->voice);
        moves[ply] = (rk_view_move){
            .number = info.move_number,
            .side = info.turn,
            .uci = keep_move(self, &before, move, RK_NOTATION_UCI),
            .san = keep_move(self, &before, move, RK_NOTATION_SAN),
            .spoken = keep_words(self),
        };
        pgn_comment_say(&self->words,
                        rk_text_get(&pgn_annotations_at(annotations, ply + 1)->comment));
        moves[ply].comment = keep_words(self);
        if (ply < view->ply)
            count_captures(self, &before, about.captures);
        if (ply + 1 == view->ply) {
            self->shown = position;
            mark_last_move(view, &about);
        }
    }
    view->moves = moves;
    view->move_count = played->ply;
}

static void add_marks(builder *self, rk_marked_squares marked)
{
    rk_view *view = self->view;
    view->check = marked.check != 0;
    view_mark(view, marked.check, RK_MARK_CHECK);
    view_mark(view, marked.frozen, RK_MARK_FROZEN);
    view_mark(view, marked.endangered, RK_MARK_ENDANGERED);
}

/* After all marks, a guide's too. */
static void speak_squares(builder *self)
{
    rk_view *view = self->view;
    for (rk_square square = 0; square < RK_SQUARE_COUNT; square++) {
        speak_square(&self->words, self->rules, square, &view->squares[square], self->voice);
        view->squares[square].spoken = keep_words(self);
    }
}

static void add_position(builder *self)
{
    const rk_rules *rules = self->rules;
    rk_view *view = self->view;
    char fen[RK_FEN_SIZE];
    rules->write_fen(rules, &self->shown, fen);
    view->fen = arena_text(self->memory, fen);
    rk_position_info info = position_inspect(rules, &self->shown);
    view->turn = info.turn;

    for (rk_square square = 0; square < RK_SQUARE_COUNT; square++) {
        rk_view_square *content = &view->squares[square];
        content->kind = position_piece_at(rules, &self->shown, square, &content->side);
    }
    add_marks(self, position_marks(rules, &self->shown));
}

static void add_actions(builder *self)
{
    rk_move moves[RK_MAX_MOVES];
    size_t count = self->rules->moves(self->rules, &self->shown, moves);
    rk_legal_move *actions = arena_array(self->memory, count, sizeof *actions);
    for (size_t i = 0; actions && i < count; i++) {
        rk_move_info about = position_describe(self->rules, &self->shown, moves[i]);
        actions[i] = (rk_legal_move){
            .from = about.from,
            .to = about.to,
            .also_to = about.also_to,
            .choice = about.choice,
            .captures = about.captures,
            .uci = keep_move(self, &self->shown, moves[i], RK_NOTATION_UCI),
            .san = keep_move(self, &self->shown, moves[i], RK_NOTATION_SAN),
            .title = in_game_words(self, about.title),
        };
    }
    self->view->legal = actions;
    self->view->legal_count = (uint32_t)count;
}

static void add_captured(builder *self, rk_side side, rk_view_player *player)
{
    const uint32_t *counts = self->captured[side];
    uint32_t total = 0;
    for (uint32_t kind = 0; kind < self->rules->piece_count; kind++)
        total += counts[kind];
    int32_t *captured = arena_array(self->memory, total, sizeof *captured);
    for (uint32_t kind = 0; captured && kind < self->rules->piece_count; kind++)
        for (uint32_t i = 0; i < counts[kind]; i++)
            captured[player->captured_count++] = (int32_t)kind;
    player->captured = captured;
}

static void add_player(builder *self, const rk_session *session, rk_side side)
{
    const game_setup *setup = &session->setup;
    rk_view_player *player = &self->view->players[side];
    if (setup->coin_tossed && count_computers(setup->players) == 0)
        RK_SAY(&self->words, self->voice, "Player {1}", side == setup_coin(setup) ? "1" : "2");
    else
        name_tagged_player(&self->words, setup->players, rk_text_get(&session->tags), side,
                           self->voice);
    player->name = keep_words(self);
    player->computer = is_computer(&setup->players[side]);
    player->to_move = self->view->turn == side && (self->view->result == RK_ONGOING ||
                                                   self->view->ply < self->view->move_count);
    player->level = arena_harmless(self->memory, setup->players[side].level);
    player->personality = arena_harmless(self->memory, setup->players[side].personality);
    player->lead = position_points(self->rules, &self->shown, side) -
                   position_points(self->rules, &self->shown, rk_other(side));
    add_captured(self, side, player);
}

static void add_session(builder *self, const rk_session *session)
{
    rk_view *view = self->view;
    view->id = arena_harmless(self->memory, session->id);
    view->revision = session->revision;
    view->bottom = person_side(session->setup.players);
    view->coin_tossed = session->setup.coin_tossed;
    bool own = !session->stand_in;
    bool over = own && session_is_over(session);
    view->result = over ? session->outcome.result : RK_ONGOING;
    view->result_title = over ? result_title(view->result, self->voice) : "";
    view->reason = over ? session->outcome.reason : "";
    view->thinking = own && session->turn;
    view->can_undo = session_can_undo(session);
    add_player(self, session, RK_WHITE);
    add_player(self, session, RK_BLACK);
    if (view->ply == view->move_count && !over) {
        add_actions(self);
        view->can_move = own ? !session_awaits_computer(session) : view->legal_count > 0;
    }
}

static void add_words(builder *self, const rk_session *session)
{
    rk_view *view = self->view;
    if (!session->stand_in)
        say_status(&self->words, session, view, self->voice);
    view->status = keep_words(self);
    say_news(&self->words, session, self->voice);
    view->news = keep_words(self);
    say_warning(&self->words, session, self->voice);
    view->warning = keep_words(self);
    view->remark =
        arena_harmless(self->memory, script_words(rk_text_get(&session->remark), self->voice));
}

/* After the guide, which may have asked for a move or a square. */
static void add_refusal(builder *self, const rk_session *session)
{
    rk_view *view = self->view;
    if (view->can_move || view->can_point)
        return;
    rk_problem why = {.voice = self->voice};
    if (session->stand_in && view->thinking)
        RK_FAIL(&why, "not_your_turn", "It is the computer's turn.");
    else if (session->stand_in)
        RK_FAIL(&why, "no_task", "No move is asked for now. Go on with one of the buttons.");
    else if (view->ply < view->move_count)
        RK_FAIL(&why, "earlier_position",
                "This is an earlier position. Go to the last move to play on.");
    else
        session_takes_move(session, &why);
    view->refusal.code = arena_text(self->memory, why.code);
    view->refusal.detail = arena_text(self->memory, why.detail);
}

static const rk_view *finish(builder *self)
{
    bool failed = self->memory->failed || self->words.failed;
    rk_text_free(&self->words);
    if (failed) {
        view_free(self->view);
        return NULL;
    }
    return self->view;
}

static owned_view *make_view(void)
{
    owned_view *owned = calloc(1, sizeof *owned);
    if (owned) {
        owned->view.size = sizeof owned->view;
        owned->view.card = (rk_view_card){.title = "", .text = "", .feedback = "", .lesson = ""};
        owned->view.refusal = (rk_view_refusal){"", ""};
    }
    return owned;
}

const rk_view *view_of_session(rk_session *session, uint32_t ply, const rk_voice *voice)
{
    owned_view *owned = make_view();
    if (!owned)
        return NULL;
    rk_view *view = &owned->view;
    const game *shown = session_shown_game(session);
    view->ply = ply < shown->ply ? ply : shown->ply;

    builder self = {view, &owned->memory, shown->rules, .voice = voice};
    add_board(&self);
    add_pictures(&self, &session->app->pictures);
    add_moves(&self, shown, session->stand_in ? &(pgn_annotations){0} : &session->annotations);
    add_position(&self);
    add_session(&self, session);
    if (!owned->memory.failed)
        add_words(&self, session);
    if (!owned->memory.failed && session->guide)
        session->guide->describe(session, view, &owned->memory, voice);
    add_refusal(&self, session);
    if (!owned->memory.failed)
        speak_squares(&self);
    return finish(&self);
}

const rk_view *view_of_draft(const draft_picture *draft, pictures *known, const rk_voice *voice)
{
    owned_view *owned = make_view();
    if (!owned)
        return NULL;
    rk_view *view = &owned->view;
    view->id = view->result_title = view->reason = "";
    view->news = view->warning = view->remark = "";
    view->players[RK_WHITE] = view->players[RK_BLACK] =
        (rk_view_player){.name = "", .level = "", .personality = ""};

    builder self = {view, &owned->memory, draft->rules, .voice = voice};
    add_board(&self);
    add_pictures(&self, known);
    view->fen = arena_harmless(self.memory, draft->fen);
    view->status = arena_harmless(self.memory, draft->status);
    view->turn = draft->placement->turn;
    for (rk_square square = 0; square < RK_SQUARE_COUNT; square++) {
        rk_view_square *content = &view->squares[square];
        content->kind = rk_fen_piece_at(draft->placement, square, &content->side);
    }
    add_marks(&self, draft->marked);
    if (!owned->memory.failed)
        speak_squares(&self);
    return finish(&self);
}

void view_free(const rk_view *view)
{
    owned_view *owned = (owned_view *)view;
    if (owned)
        arena_free(&owned->memory);
    free(owned);
}
