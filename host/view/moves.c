#include "view/moves.h"

#include "record/comment.h"
#include "record/glyphs.h"
#include "session/mode.h"
#include "view/speech.h"

#include <rookery/support/squares.h>

#include <stdlib.h>
#include <string.h>

void move_list_release(move_list *self)
{
    if (!self || --self->holders > 0)
        return;
    for (move_detail detail = 0; detail < MOVE_DETAILS; detail++) {
        rk_text_free(&self->written[detail].json);
        free(self->written[detail].ends);
    }
    arena_free(&self->memory);
    free(self);
}

static void release_cache(session_cache *cache)
{
    move_list_release((move_list *)cache);
}

static trail trail_at_start(const game *played)
{
    return (trail){played->start,
                   .last = position_describe(played->rules, &played->start, RK_NO_MOVE)};
}

static void take_step(trail *self, const rk_rules *rules, rk_move move)
{
    self->last = position_describe(rules, &self->position, move);
    for (rk_squares captures = self->last.captures; captures;) {
        rk_side owner;
        int32_t kind = rk_piece_at(rules, &self->position, rk_take_first(&captures), &owner);
        if (kind != RK_NO_PIECE)
            self->captured[rk_other(owner)][kind]++;
    }
    position_advance(rules, &self->position, move);
}

trail trail_to(const move_list *self, const game *played, uint32_t ply)
{
    if (ply == self->count)
        return self->end;
    trail way = trail_at_start(played);
    for (uint32_t i = 0; i < ply; i++)
        take_step(&way, played->rules, played->moves[i]);
    return way;
}

const char *comment_in_words(const rk_text *comment, arena *memory)
{
    if (comment->length == 0)
        return "";
    rk_text words = {0};
    comment_say(&words, comment->bytes);
    return arena_take(memory, &words);
}

static const char *signs_in_words(const rk_text *glyphs, arena *memory)
{
    if (glyphs->length == 0)
        return "";
    rk_text signs = {0};
    glyphs_say_signs(&signs, glyphs->bytes);
    return arena_take(memory, &signs);
}

rk_view_move move_in_words(const rk_rules *rules, rk_position *position, rk_move move,
                           const notes *written, const rk_voice *voice, arena *memory)
{
    rk_position before = *position;
    rk_position_info info = position_inspect(rules, &before);
    rk_move_info about = position_describe(rules, &before, move);
    rk_view_move said = {info.move_number, info.turn, .pass = about.pass};
    char text[RK_MOVE_TEXT_SIZE];
    position_write_move(rules, &before, move, RK_NOTATION_UCI, text);
    said.uci = arena_text(memory, text);
    position_write_move(rules, &before, move, RK_NOTATION_SAN, text);
    said.written = said.san = arena_text(memory, text);
    if (rk_local_notation(rules, voice)) {
        position_title_move(rules, &before, move, voice, text);
        said.written = arena_harmless(memory, text);
    }
    position_advance(rules, position, move);
    rk_text words = {0};
    speak_move(&words, rules, &before, &about, position, voice);
    speak_glyphs(&words, rules, rk_text_get(&written->glyphs), voice);
    said.spoken = arena_take(memory, &words);
    said.comment = comment_in_words(&written->comment, memory);
    said.signs = signs_in_words(&written->glyphs, memory);
    return said;
}

/* Earlier views keep the old array, which stays in the arena. */
static bool reserve(move_list *self, uint32_t count)
{
    if (count <= self->capacity)
        return true;
    uint32_t capacity = self->capacity ? 2 * count : count;
    rk_view_move *moves = arena_array(&self->memory, capacity, sizeof *moves);
    if (!moves)
        return false;
    if (self->count > 0)
        memcpy(moves, self->moves, self->count * sizeof *moves);
    self->moves = moves;
    self->capacity = capacity;
    return true;
}

static bool catch_up(move_list *self, const rk_session *session)
{
    static const notes none;
    const game *played = session_board(session);
    const record *kept = mode_shows_record(session) ? session_record(session) : NULL;
    uint32_t count = played->ply - self->count;
    node_id *ids = calloc((size_t)count + 1, sizeof *ids);
    bool room = ids && reserve(self, played->ply);
    if (room && kept) {
        ids[count] = mode_node_at(session, played->ply);
        for (uint32_t i = count; i > 1; i--)
            ids[i - 1] = kept->nodes[ids[i]].parent;
    }
    for (uint32_t i = 1; room && i <= count; i++) {
        rk_position position = self->end.position;
        rk_move move = played->moves[self->count];
        self->moves[self->count++] =
            move_in_words(played->rules, &position, move, kept ? record_notes(kept, ids[i]) : &none,
                          self->voice, &self->memory);
        take_step(&self->end, played->rules, move);
    }
    free(ids);
    return room && !self->memory.failed;
}

/* A short game is put into words again sooner than a server could spare the memory for each. */
enum { LEAST_PLIES_TO_KEEP = 120 };

move_list *move_list_of(rk_session *session, const rk_voice *voice)
{
    const game *played = session_board(session);
    bool kept = mode_shows_record(session);
    move_list *self = kept ? (move_list *)session->cache : NULL;
    if (!self || self->voice != voice) {
        self = calloc(1, sizeof *self);
        if (!self)
            return NULL;
        *self = (move_list){
            {release_cache}, session->stamp, .voice = voice, .end = trail_at_start(played)};
        if (kept && played->ply >= LEAST_PLIES_TO_KEEP) {
            session_drop_cache(session);
            session->cache = &self->cache;
            self->holders++;
        }
    }
    self->holders++;
    if (catch_up(self, session))
        return self;
    session_drop_cache(session);
    move_list_release(self);
    return NULL;
}

static bool write_new_moves(move_list *self, move_detail detail)
{
    written_moves *written = &self->written[detail];
    size_t *ends = realloc(written->ends, self->capacity * sizeof *ends);
    if (!ends)
        return false;
    written->ends = ends;
    for (; written->count < self->count; written->count++) {
        rk_text_add(&written->json, written->count ? "," : "");
        played_move_write_json(&written->json, &self->moves[written->count], detail);
        ends[written->count] = written->json.length;
    }
    if (!written->json.failed)
        return true;
    rk_text_free(&written->json);
    written->count = 0;
    return false;
}

void move_list_write_json(rk_text *json, move_list *self, move_detail detail, uint32_t count)
{
    const written_moves *written = &self->written[detail];
    if (count <= written->count || write_new_moves(self, detail))
        rk_text_add_bytes(json, written->json.bytes, written->ends[count - 1]);
    else
        json->failed = true;
}
