#include "modes/author/steps.h"

#include "record/comment.h"
#include "record/glyphs.h"
#include "record/shapes.h"

#include <rookery/support/words.h>

#include <string.h>

/* The search runs on the main thread, so it is about as short as a lesson's own hint. */
enum { SEARCH_NODES = 150000, HASH_BYTES = 4 << 20, MOST_BEST_MOVES = 6, AS_GOOD = 30 };
enum { LONGEST_REFUTATION = 8 };

/* A position on the board. */
typedef struct place {
    const record *kept;
    const game *board;
    uint32_t ply;
    node_id node;
    rk_position position;
} place;

static place place_at(const rk_session *session, uint32_t ply)
{
    place at = {session_record(session), session_board(session), ply,
                .node = mode_node_at(session, ply)};
    game_position_at(at.board, ply, &at.position);
    return at;
}

static bool is_blank(const char *words)
{
    return !words || !words[strspn(words, " \t\r\n")];
}

void write_entry(rk_text *file, const char *key, const char *words)
{
    if (is_blank(words))
        return;
    rk_text_printf(file, "%s: ", key);
    rk_text_add_harmless(file, words);
    rk_text_add(file, "\n");
}

/* Frees the words. */
static void write_own_entry(rk_text *file, const char *key, rk_text *words)
{
    write_entry(file, key, rk_text_get(words));
    file->failed |= words->failed;
    rk_text_free(words);
}

static void add_word(rk_text *words, const char *more)
{
    rk_text_printf(words, "%s%s", words->length > 0 && *more ? " " : "", more);
}

/* Is false if it has no words. */
static bool add_comment(rk_text *words, const rk_text *comment)
{
    rk_text said = {0};
    comment_say(&said, rk_text_get(comment));
    add_word(words, rk_text_get(&said));
    bool any = said.length > 0;
    words->failed |= said.failed;
    rk_text_free(&said);
    return any;
}

/* What the teacher thinks of a move */

static const glyph *sign_of(const place *at, node_id move)
{
    return glyphs_find(rk_text_get(&record_notes(at->kept, move)->glyphs), GLYPH_MOVE);
}

static bool is_bad(const place *at, node_id move)
{
    return sign_of(at, move) && sign_of(at, move)->tone == RK_TONE_BAD;
}

static bool wins(const place *at, rk_move move)
{
    rk_position after = at->position;
    position_advance(at->board->rules, &after, move);
    rk_side mover = position_inspect(at->board->rules, &at->position).turn;
    return game_outcome_at(at->board, &after, at->ply + 1).result == rk_win_for(mover);
}

/* Beside a bad move, a variation with no sign is what should have been played. */
static bool is_accepted(const place *at, node_id other, node_id played)
{
    rk_move move = record_node(at->kept, other)->move;
    return move != RK_NO_MOVE &&
           (wins(at, move) || (!is_bad(at, other) && (sign_of(at, other) || is_bad(at, played))));
}

static bool has_drawings(const place *at, node_id id)
{
    shapes drawn;
    shapes_read(&drawn, RK_GRID(at->board->rules),
                rk_text_get(&record_notes(at->kept, id)->comment));
    return drawn.count > 0;
}

static bool is_annotated(const place *at, node_id move)
{
    const notes *written = record_notes(at->kept, move);
    rk_text words = {0};
    bool worded = add_comment(&words, &written->opening) || add_comment(&words, &written->comment);
    rk_text_free(&words);
    return worded || written->glyphs.length > 0 || has_drawings(at, move);
}

static node_id first_move(const place *at)
{
    return record_node(at->kept, at->node)->child;
}

static node_id next_move(const place *at, node_id move)
{
    return record_node(at->kept, move)->sibling;
}

/* The parts of a step */

static void write_drawings(rk_text *file, const place *at, node_id id)
{
    rk_grid grid = RK_GRID(at->board->rules);
    shapes drawn;
    shapes_read(&drawn, grid, rk_text_get(&record_notes(at->kept, id)->comment));
    rk_text circles = {0}, arrows = {0};
    for (const rk_shape *each = drawn.of; each < drawn.of + drawn.count; each++) {
        rk_text *words = each->from == each->to ? &circles : &arrows;
        add_word(words, (char[]){RK_SHAPE_LETTERS[each->colour], '\0'});
        rk_text_add(words, rk_grid_name(grid, each->from).text);
        if (each->from != each->to)
            rk_text_add(&arrows, rk_grid_name(grid, each->to).text);
    }
    write_own_entry(file, "mark", &circles);
    write_own_entry(file, "arrows", &arrows);
}

static void begin_step(rk_text *file, const place *at)
{
    char fen[RK_FEN_SIZE];
    at->board->rules->write_fen(at->board->rules, &at->position, fen);
    rk_text_printf(file, "\n[step]\nfen: %s\n", fen);
}

/* The board's moves from one place to another, and then `last`. */
static void write_moves(rk_text *file, const char *key, const place *from, const place *to,
                        rk_move last)
{
    const rk_rules *rules = from->board->rules;
    rk_text moves = {0};
    if (to->ply > from->ply)
        position_write_line(&moves, rules, &from->position, from->board->moves + from->ply,
                            to->ply - from->ply);
    char text[RK_MOVE_TEXT_SIZE];
    position_write_move(rules, &to->position, last, RK_NOTATION_UCI, text);
    add_word(&moves, text);
    write_own_entry(file, key, &moves);
}

/* The text is the first that there is of `words`, the comments before the move, and `usual`. */
static void write_scene(const step_writer *self, const place *at, node_id move, const char *words,
                        const char *usual)
{
    rk_text text = {0};
    if (is_blank(words)) {
        add_comment(&text, &record_notes(at->kept, at->node)->comment);
        if (move)
            add_comment(&text, &record_notes(at->kept, move)->opening);
    } else {
        rk_text_add(&text, words);
    }
    const rk_rules *rules = at->board->rules;
    rk_side turn = position_inspect(rules, &at->position).turn;
    if (text.length == 0)
        RK_SAY(&text, self->voice, usual, rk_side_title(rules, turn, self->voice));
    begin_step(self->file, at);
    write_own_entry(self->file, "text", &text);
    write_drawings(self->file, at, at->node);
}

static void write_question(const step_writer *self, const place *at, node_id move,
                           const char *words)
{
    write_scene(self, at, move, words, RK_N("{1} to move. Find the best move."));
}

/* A step with no task, which shows a move with what is said of it and drawn after it. */
static void write_shown_move(const step_writer *self, const place *at, node_id move)
{
    const rk_rules *rules = at->board->rules;
    rk_move made = record_node(at->kept, move)->move;
    char title[RK_MOVE_TEXT_SIZE];
    position_title_move(rules, &at->position, made, self->voice, title);
    rk_text text = {0};
    rk_text_add(&text, title);
    glyphs_say_signs(&text, rk_text_get(&record_notes(at->kept, move)->glyphs));
    add_comment(&text, &record_notes(at->kept, move)->comment);
    begin_step(self->file, at);
    write_moves(self->file, "moves", at, at, made);
    write_entry(self->file, "bottom", side_name(position_inspect(rules, &at->position).turn));
    write_own_entry(self->file, "text", &text);
    write_drawings(self->file, at, move);
}

/* Why a move is wrong is often said only some moves later, and then these are named too. */
static bool say_objection(rk_text *words, const place *at, node_id move, const rk_voice *voice)
{
    bool opened = add_comment(words, &record_notes(at->kept, move)->opening);
    if (add_comment(words, &record_notes(at->kept, move)->comment) || opened)
        return true;
    rk_position position = at->position;
    for (int i = 0; move && i < LONGEST_REFUTATION; i++) {
        const node *each = record_node(at->kept, move);
        char title[RK_MOVE_TEXT_SIZE];
        position_title_move(at->board->rules, &position, each->move, voice, title);
        add_word(words, title);
        if (add_comment(words, &record_notes(at->kept, move)->comment))
            return true;
        position_advance(at->board->rules, &position, each->move);
        move = each->child;
    }
    return false;
}

/* The tutor answers by itself those of which nothing is said. */
static void write_try(const step_writer *self, const place *at, node_id move)
{
    rk_move tried = record_node(at->kept, move)->move;
    rk_text reply = {0};
    if (tried != RK_NO_MOVE && say_objection(&reply, at, move, self->voice)) {
        write_moves(self->file, "try", at, at, tried);
        write_own_entry(self->file, "reply", &reply);
    }
    rk_text_free(&reply);
}

/* The moves at `at` beside the solution. Only a step's first move can have written replies. */
static void write_alternatives(const step_writer *self, const place *start, const place *at,
                               node_id solution)
{
    node_id played = mode_node_at(self->session, at->ply + 1);
    for (node_id each = first_move(at); each; each = next_move(at, each)) {
        if (each == solution)
            continue;
        if (is_accepted(at, each, played))
            write_moves(self->file, "move", start, at, record_node(at->kept, each)->move);
        else if (at->ply == start->ply)
            write_try(self, at, each);
    }
}

/* What is said after the solution's last move. Drawings need a step of their own. Frees `said`. */
static void write_ending(const step_writer *self, const place *at, node_id move, rk_text *said)
{
    bool drawn = has_drawings(at, move);
    if (!drawn)
        add_comment(said, &record_notes(at->kept, move)->comment);
    write_own_entry(self->file, "done", said);
    if (drawn)
        write_shown_move(self, at, move);
}

/* Whole steps */

uint32_t own_moves_after(const rk_session *session, uint32_t ply)
{
    const game *board = session_board(session);
    uint32_t end = ply;
    while (end < board->ply && board->moves[end] != RK_NO_MOVE)
        end++;
    return (end - ply + 1) / 2;
}

void write_sight(const step_writer *self, uint32_t ply, const char *words)
{
    place at = place_at(self->session, ply);
    write_scene(self, &at, NO_NODE, words, RK_N("Look at this position."));
}

void write_task(const step_writer *self, uint32_t ply, uint32_t own_moves, const char *words)
{
    const rk_session *session = self->session;
    place start = place_at(session, ply), last = place_at(session, ply + 2 * (own_moves - 1));
    write_question(self, &start, mode_node_at(session, ply + 1), words);
    write_moves(self->file, "move", &start, &last, start.board->moves[last.ply]);
    for (uint32_t each = ply; each <= last.ply; each += 2) {
        place at = place_at(session, each);
        write_alternatives(self, &start, &at, mode_node_at(session, each + 1));
    }
    rk_text said = {0};
    for (uint32_t each = ply + 1; each <= last.ply; each++)
        add_comment(&said, &record_notes(start.kept, mode_node_at(session, each))->comment);
    write_ending(self, &last, mode_node_at(session, last.ply + 1), &said);
}

bool write_best_move_task(const step_writer *self, uint32_t ply, const char *words,
                          rk_problem *problem)
{
    place at = place_at(self->session, ply);
    const rk_search *search = app_search(self->session->app, at.board->rules, problem);
    if (!search)
        return false;
    rk_searcher *searcher = search->create(search, HASH_BYTES);
    if (!searcher)
        return rk_out_of_memory(problem);
    rk_search_request request = {sizeof request,        at.board->rules,          &at.position,
                                 .nodes = SEARCH_NODES, .lines = MOST_BEST_MOVES, .margin = AS_GOOD,
                                 .threads = 1};
    const rk_search_report *found = search->run(searcher, &request);
    write_question(self, &at, NO_NODE, words);
    for (const rk_line *each = found->lines; each < found->lines + found->line_count; each++)
        if (rk_moves_to_win(each->score) == rk_moves_to_win(found->lines->score))
            write_moves(self->file, "move", &at, &at, each->moves[0]);
    search->destroy(searcher);
    return true;
}

/* Nobody is asked to find a bad move: the task is a better one, if the teacher has given any. */
static void write_bad_move(const step_writer *self, const place *at, node_id played)
{
    node_id better = first_move(at);
    while (better && !is_accepted(at, better, played))
        better = next_move(at, better);
    if (!better) {
        write_shown_move(self, at, played);
        return;
    }
    write_question(self, at, NO_NODE, NULL);
    write_moves(self->file, "move", at, at, record_node(at->kept, better)->move);
    write_alternatives(self, at, at, better);
    write_ending(self, at, better, &(rk_text){0});
    if (better != played && has_drawings(at, played))
        write_shown_move(self, at, played);
}

static bool has_annotated_move(const place *at)
{
    node_id each = first_move(at);
    while (each && !is_annotated(at, each))
        each = next_move(at, each);
    return each != NO_NODE;
}

void write_annotated_moves(const step_writer *self, rk_side side)
{
    place at = place_at(self->session, 0);
    for (const game *board = at.board; at.ply < board->ply && !self->file->failed; at.ply++) {
        rk_move move = board->moves[at.ply];
        node_id played = mode_node_at(self->session, at.ply + 1);
        if (move != RK_NO_MOVE && position_inspect(board->rules, &at.position).turn == side &&
            has_annotated_move(&at)) {
            if (is_bad(&at, played))
                write_bad_move(self, &at, played);
            else
                write_task(self, at.ply, 1, NULL);
        }
        position_advance(board->rules, &at.position, move);
        at.node = played;
    }
}
