#include "view/moves.h"

#include "record/comment.h"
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
        int32_t kind = position_piece_at(rules, &self->position, rk_take_first(&captures), &owner);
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

static const char *keep_words(move_list *self, rk_text *words)
{
    const char *kept = words->length ? arena_text(&self->memory, words->bytes) : "";
    self->memory.failed |= words->failed;
    rk_text_cut(words, 0);
    return kept;
}

static void add_move(move_list *self, const rk_rules *rules, rk_move move, rk_text *words)
{
    rk_position before = self->end.position;
    rk_position_info info = position_inspect(rules, &before);
    char uci[RK_MOVE_TEXT_SIZE];
    char san[RK_MOVE_TEXT_SIZE];
    position_write_move(rules, &before, move, RK_NOTATION_UCI, uci);
    position_write_move(rules, &before, move, RK_NOTATION_SAN, san);
    const char *kept_san = arena_text(&self->memory, san);
    const char *written = kept_san;
    if (rk_local_notation(rules, self->voice)) {
        position_title_move(rules, &before, move, self->voice, san);
        written = arena_harmless(&self->memory, san);
    }
    take_step(&self->end, rules, move);
    speak_move(words, rules, &before, &self->end.last, &self->end.position, self->voice);
    self->moves[self->count++] = (rk_view_move){info.move_number,
                                                info.turn,
                                                arena_text(&self->memory, uci),
                                                kept_san,
                                                keep_words(self, words),
                                                "",
                                                written,
                                                self->end.last.pass,
                                                ""};
}

static void add_comments(move_list *self, const record *kept, uint32_t first, rk_text *words)
{
    node_id id = kept->head;
    for (uint32_t ply = self->count; ply > first; ply--, id = kept->nodes[id].parent) {
        comment_say(words, rk_text_get(&record_notes(kept, id)->comment));
        self->moves[ply - 1].comment = keep_words(self, words);
    }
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

/* `kept` is the record of which `played` is the line, or NULL. */
static bool catch_up(move_list *self, const game *played, const record *kept)
{
    uint32_t first = self->count;
    if (!reserve(self, played->ply))
        return false;
    rk_text words = {0};
    while (self->count < played->ply)
        add_move(self, played->rules, played->moves[self->count], &words);
    if (kept)
        add_comments(self, kept, first, &words);
    rk_text_free(&words);
    return !self->memory.failed;
}

/* A short game is put into words again sooner than a server could spare the memory for each. */
enum { LEAST_PLIES_TO_KEEP = 120 };

move_list *move_list_of(rk_session *session, const rk_voice *voice)
{
    const game *played = session_board(session);
    const record *kept = session->mode->board ? NULL : session_record(session);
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
    if (catch_up(self, played, kept))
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
