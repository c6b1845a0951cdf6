#include "view/view.h"

#include "base/names.h"
#include "modes/people/friends.h"
#include "record/openings.h"
#include "record/pgn/title.h"
#include "record/shapes.h"
#include "saving/library/me.h"
#include "seats/scripts.h"
#include "session/door.h"
#include "session/setup.h"
#include "view/engine.h"
#include "view/explorer.h"
#include "view/look.h"
#include "view/speech.h"
#include "view/status.h"
#include "view/tree.h"

#include <rookery/support/words.h>

#include <stdlib.h>

typedef struct owned_view {
    rk_view view;
    arena memory;
    move_list *moves; /* or NULL */
    shown_tree *tree; /* or NULL */
} owned_view;

typedef struct builder {
    rk_view *view;
    arena *memory;
    const rk_rules *rules;
    const rk_voice *voice;
    rk_text words; /* the text being made */
    trail shown;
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

static void add_look(builder *self, app *owner)
{
    const rk_view_look *look = look_of(owner, self->rules, self->voice);
    self->memory->failed |= !look;
    if (look)
        self->view->look = *look;
}

static void mark_last_move(rk_view *view, const rk_move_info *move)
{
    if (move->pass)
        return;
    view_mark(view, rk_bit(move->from), RK_MARK_LAST_FROM);
    view_mark(view, rk_bit(move->to), RK_MARK_LAST_TO);
    view_mark(view, move->captures & ~rk_bit(move->to), RK_MARK_LAST_CAPTURE);
}

static void add_marks(builder *self, rk_marked_squares marked)
{
    rk_view *view = self->view;
    view->check = marked.check != 0;
    view_mark(view, marked.check, RK_MARK_CHECK);
    view_mark(view, marked.frozen, RK_MARK_FROZEN);
    view_mark(view, marked.endangered, RK_MARK_ENDANGERED);
}

/* After all marks, a mode's too. */
static void speak_squares(builder *self)
{
    rk_view *view = self->view;
    for (rk_squares rest = rk_grid_all(RK_GRID(view)); rest;) {
        rk_square square = rk_take_first(&rest);
        rk_view_square *content = &view->squares[square];
        content->title =
            arena_text(self->memory, rk_square_title(self->rules, square, self->voice).text);
        speak_square(&self->words, self->rules, content, self->voice);
        content->spoken = keep_words(self);
        if (content->marks & RK_MARK_FROZEN) {
            speak_freezer(&self->words, self->rules, &self->shown.position, square, self->voice);
            content->note = keep_words(self);
        }
    }
}

static void place_pieces(rk_view *view, rk_side side, int32_t kind, rk_squares squares)
{
    while (squares)
        view->squares[rk_take_first(&squares)] =
            (rk_view_square){kind, side, .title = "", .spoken = "", .note = ""};
}

static void add_position(builder *self)
{
    const rk_rules *rules = self->rules;
    rk_view *view = self->view;
    char fen[RK_FEN_SIZE];
    rules->write_fen(rules, &self->shown.position, fen);
    view->fen = arena_text(self->memory, fen);
    rk_position_info info = position_inspect(rules, &self->shown.position);
    view->turn = info.turn;

    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
            place_pieces(view, side, kind,
                         rules->squares_of(rules, &self->shown.position, side, kind));
    add_marks(self, rk_marks(rules, &self->shown.position));
    mark_last_move(view, &self->shown.last);
}

static void add_legal_moves(builder *self)
{
    rk_move moves[RK_MAX_MOVES];
    size_t count = self->rules->moves(self->rules, &self->shown.position, moves);
    const rk_local_notation_extension *local = rk_local_notation(self->rules, self->voice);
    rk_legal_move *legal = arena_array(self->memory, count, sizeof *legal);
    for (size_t i = 0; legal && i < count; i++) {
        rk_move_info about = position_describe(self->rules, &self->shown.position, moves[i]);
        legal[i] = (rk_legal_move){
            .from = about.from,
            .to = about.to,
            .also_to = about.also_to,
            .choice = about.choice,
            .captures = about.captures,
            .uci = keep_move(self, &self->shown.position, moves[i], RK_NOTATION_UCI),
            .san = keep_move(self, &self->shown.position, moves[i], RK_NOTATION_SAN),
            .title = in_game_words(self, about.title),
            .pass = about.pass,
        };
        legal[i].written = legal[i].san;
        if (local) {
            char text[RK_MOVE_TEXT_SIZE];
            local->write_move(self->rules, &self->shown.position, moves[i], text);
            legal[i].written = arena_harmless(self->memory, text);
        }
    }
    self->view->legal = legal;
    self->view->legal_count = (uint32_t)count;
}

static void add_captured(builder *self, rk_side side, rk_view_player *player)
{
    const uint16_t *counts = self->shown.captured[side];
    uint32_t total = 0;
    for (uint32_t kind = 0; kind < self->rules->piece_count; kind++)
        total += counts[kind];
    int32_t *captured = arena_array(self->memory, total, sizeof *captured);
    for (uint32_t kind = 0; captured && kind < self->rules->piece_count; kind++)
        for (uint32_t i = 0; i < counts[kind]; i++)
            captured[player->captured_count++] = (int32_t)kind;
    player->captured = captured;
}

static void name_side(builder *self, const rk_session *session, rk_side side)
{
    const game_setup *setup = session->game ? session_setup(session) : NULL;
    if (!setup)
        rk_text_add(&self->words, rk_side_title(self->rules, side, self->voice));
    else if (session_is_seated(session))
        seating_say_name(&self->words, session, side, self->voice);
    else if (setup->coin_tossed && count_computers(setup->players) == 0)
        RK_SAY(&self->words, self->voice, "Player {1}", side == setup_coin(setup) ? "1" : "2");
    else
        name_tagged_player(&self->words, self->rules, setup->players,
                           rk_text_get(&session_record(session)->tags), side, self->voice);
}

static void add_player(builder *self, const rk_session *session, rk_side side)
{
    rk_stored_player seated =
        session->game ? session_setup(session)->players[side] : (rk_stored_player){"", ""};
    if (session->flags & RK_SESSION_REMOTE)
        seated = public_player(seated, self->memory);
    rk_view_player *player = &self->view->players[side];
    name_side(self, session, side);
    player->name = keep_words(self);
    player->computer = is_computer(&seated);
    player->away = session->seat.news.away[side] && seating_is_live(session);
    player->to_move =
        self->view->turn == side && (self->view->result == RK_ONGOING || self->view->analysing ||
                                     self->view->ply < self->view->move_count);
    player->level = arena_harmless(self->memory, seated.level);
    player->personality = arena_harmless(self->memory, player->computer ? seated.personality : "");
    player->lead = rk_lead(self->rules, &self->shown.position, side);
    const rk_look_extension *look = rk_look_of(self->rules);
    if (look->score)
        rk_text_printf(&self->words, "%g", look->score(self->rules, &self->shown.position, side));
    player->score = keep_words(self);
    add_captured(self, side, player);
}

static void add_identity(builder *self, const rk_session *session)
{
    rk_view *view = self->view;
    const game_file *file = session->game ? &session->game->file : NULL;
    const char *known_as = session->seat.known_as.text;
    view->id = arena_harmless(self->memory, *known_as ? known_as
                                            : file    ? file->id
                                                      : session->mode->id);
    view->profile = arena_harmless(self->memory, session_profile(session));
    view->revision = file ? file->revision : session->mode->revision;
    view->bottom = file ? seating_side(session) : RK_WHITE;
    view->coin_tossed = file && file->setup.coin_tossed;
    view->thinking = session->turn.thinking && (!file || !session->mode->board);
}

static void add_seat(rk_view *view, const rk_session *session)
{
    if (!session_is_seated(session))
        return;
    rk_side side = seating_side(session);
    view->seat = (rk_view_seat){
        .taken = true,
        .watching = session->flags & SESSION_WATCHING,
        .side = side,
        .invited = seating_plays(session, side) && session->seat.news.invited[side],
        .waiting = seating_waits(session),
        .personal = has_peer(session_setup(session)->players),
    };
    view->prompt = friends_prompt(session);
}

static void add_notes(builder *self, const rk_session *session)
{
    rk_view *view = self->view;
    view->node = mode_node_at(session, view->ply);
    const rk_text *comment = &record_notes(session_record(session), view->node)->comment;
    view->comment = comment_in_words(comment, self->memory);
    shapes drawn;
    shapes_read(&drawn, RK_GRID(view), rk_text_get(comment));
    view_set_shapes(view, self->memory, drawn.of, drawn.count);
}

static void add_tree(owned_view *owned, rk_session *session, const rk_voice *voice)
{
    if (!tree_is_shown(session))
        return;
    owned->tree = shown_tree_of(session, voice);
    owned->memory.failed |= !owned->tree;
    owned->view.tree = owned->tree ? &owned->tree->shown : NULL;
}

/* A variation shows the clocks as they were where it left the game. */
static rk_view_clock read_clocks(const rk_session *session, const rk_view *view)
{
    const node_id *way = session->mode->way;
    const record *kept = session_record(session);
    uint32_t ply = way ? 0 : view->ply;
    while (ply < view->ply && ply < kept->line.ply && way[ply + 1] == kept->nodes[way[ply]].child)
        ply++;
    return clock_read(session, ply, (view->ply - ply) % 2 ? rk_other(view->turn) : view->turn);
}

/* The game's opening, what its tags say, and which side is one's own. */
static void add_heading(builder *self, const rk_session *session)
{
    rk_view *view = self->view;
    const game_file *file = &session->game->file;
    view->opening = opening_of(session->app, session_board(session), view->ply);
    if (count_computers(file->setup.players) > 0)
        return;
    const char *tags = rk_text_get(&file->record.tags);
    rk_text date = {0};
    bool event = pgn_say_event(&self->words, tags);
    if (pgn_say_date(&date, tags))
        rk_text_printf(&self->words, "%s%s", event ? ", " : "", rk_text_get(&date));
    rk_text_free(&date);
    view->caption = keep_words(self);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        int32_t rating = pgn_rating(tags, side);
        view->players[side].rating = arena_text(self->memory, rating ? rk_number(rating).text : "");
    }
    if (session->from_black ||
        (!session_is_seated(session) && me_plays(session->app, file, RK_BLACK) &&
         !me_plays(session->app, file, RK_WHITE)))
        view->bottom = RK_BLACK;
}

/* For a board that shows a line of the record. */
static void add_record(builder *self, const rk_session *session)
{
    rk_view *view = self->view;
    rk_outcome outcome = session_outcome(session);
    view->result = outcome.result;
    if (outcome.result != RK_ONGOING) {
        view->result_title = result_title(outcome.result, self->voice);
        view->reason = outcome.reason;
    }
    const at_head *now = &session_record(session)->now;
    if (now->offer)
        view->offer =
            (rk_view_offer){now->offer == OFFER_DRAW ? "draw" : "takeback", now->offered_by};
    view->analysing = session->mode->way != NULL;
    view->clock = read_clocks(session, view);
    add_notes(self, session);
    say_status(&self->words, session, view, self->voice);
    view->status = keep_words(self);
}

static void add_words(builder *self, rk_session *session)
{
    rk_view *view = self->view;
    if (mode_shows_record(session) && (view->result == RK_ONGOING || !view->analysing))
        rated_say(&self->words, session, self->voice);
    view->rating = keep_words(self);
    say_news(&self->words, session, self->voice);
    view->news = keep_words(self);
    say_warning(&self->words, session, self->voice);
    view->warning = keep_words(self);
    view->remark =
        arena_harmless(self->memory, script_words(rk_text_get(&session->turn.remark), self->voice));
}

static void add_refusal(builder *self, const rk_session *session, rk_problem *why)
{
    rk_view *view = self->view;
    if (!mode_shows_record(session)) {
        view->legal_count = 0;
        if (!view->thinking)
            RK_FAIL(why, "no_task", "No move is asked for now. Go on with one of the buttons.");
    }
    if (view->can_point)
        return;
    view->refusal.code = arena_text(self->memory, why->code);
    view->refusal.detail = arena_text(self->memory, why->detail);
}

/* What can be done: the door says whether a move can, and the modes have the last word. */
static void add_choices(builder *self, rk_session *session)
{
    rk_view *view = self->view;
    rk_problem why = {.voice = self->voice};
    bool allowed = session_allows(session, "move", view->ply, &why);
    if (view->analysing ? allowed : view->ply == view->move_count && view->result == RK_ONGOING)
        add_legal_moves(self);
    view->can_move = allowed && view->legal_count > 0;
    card draft = {view, self->memory, .voice = self->voice};
    modes_describe(session, &draft);
    view_add_engine(session, &self->shown.position, &draft);
    session_add_menu(session, &draft);
    card_finish(&draft);
    if (!view->can_move)
        add_refusal(self, session, &why);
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
    if (!owned)
        return NULL;
    rk_view *view = &owned->view;
    view->size = sizeof *view;
    view->profile = view->prompt = view->sound.name = "";
    view->id = view->result_title = view->reason = view->offer.kind = "";
    view->status = view->rating = view->news = view->warning = view->remark = view->comment = "";
    view->card = (rk_view_card){.title = "", .text = "", .feedback = "", .lesson = ""};
    view->engine = (rk_view_engine){.name = "", .progress = "", .trouble = "", .score = ""};
    view->refusal = (rk_view_refusal){"", ""};
    view->caption = view->players[RK_WHITE].rating = view->players[RK_BLACK].rating = "";
    view->opening = (rk_view_opening){"", ""};
    view->explorer = (rk_view_explorer){.title = "", .note = ""};
    place_pieces(view, RK_WHITE, RK_NO_PIECE, ~(rk_squares)0);
    return owned;
}

const rk_view *view_of_session(rk_session *session, uint32_t ply, const rk_voice *voice)
{
    owned_view *owned = make_view();
    if (!owned)
        return NULL;
    rk_view *view = &owned->view;
    const game *board = session_board(session);
    builder self = {view, &owned->memory, board->rules, .voice = voice};
    owned->moves = move_list_of(session, voice);
    owned->memory.failed = !owned->moves;
    add_board(&self);
    if (owned->memory.failed)
        return finish(&self);
    view->moves = owned->moves->moves;
    view->move_count = board->ply;
    view->line = owned->moves->line;
    view->ply = ply < board->ply ? ply : board->ply;
    self.shown = trail_to(owned->moves, board, view->ply);
    add_look(&self, session->app);
    add_position(&self);
    add_identity(&self, session);
    add_seat(view, session);
    inbox_refresh(session);
    if (mode_shows_record(session)) {
        add_heading(&self, session);
        add_record(&self, session);
        add_tree(owned, session, voice);
    }
    add_player(&self, session, RK_WHITE);
    add_player(&self, session, RK_BLACK);
    add_words(&self, session);
    view->sound = sound_read(session, &view->clock);
    add_choices(&self, session);
    explorer_add(view, session, &self.shown.position, self.memory, voice);
    if (!owned->memory.failed)
        speak_squares(&self);
    return finish(&self);
}

const rk_view *view_of_draft(const draft_picture *draft, app *owner, const rk_voice *voice)
{
    owned_view *owned = make_view();
    if (!owned)
        return NULL;
    rk_view *view = &owned->view;
    view->players[RK_WHITE] = view->players[RK_BLACK] =
        (rk_view_player){.name = "", .rating = "", .level = "", .personality = "", .score = ""};

    builder self = {view, &owned->memory, draft->rules, .voice = voice};
    add_board(&self);
    add_look(&self, owner);
    view->fen = arena_harmless(self.memory, draft->fen);
    view->status = arena_harmless(self.memory, draft->status);
    view->turn = draft->placement->turn;
    for (int32_t kind = 0; kind < (int32_t)draft->rules->piece_count; kind++)
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
            place_pieces(view, side, kind, draft->placement->pieces[side][kind]);
    add_marks(&self, draft->marked);
    if (!owned->memory.failed)
        speak_squares(&self);
    return finish(&self);
}

move_list *view_move_list(const rk_view *view)
{
    return ((const owned_view *)view)->moves;
}

void view_free(const rk_view *view)
{
    owned_view *owned = (owned_view *)view;
    if (!owned)
        return;
    move_list_release(owned->moves);
    shown_tree_release(owned->tree);
    arena_free(&owned->memory);
    free(owned);
}
