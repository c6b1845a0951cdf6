#include "record/openings.h"

#include "base/report.h"
#include "record/pgn/tags.h"
#include "record/pgn/tokens.h"

#include <rookery/support/random.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* No later position is named, so a name costs the same in a game of any length. */
enum { MOST_PLIES = 64 };

typedef struct opening {
    uint64_t key;
    uint32_t number; /* in the file */
    rk_view_opening named;
} opening;

typedef struct openings {
    opening *all; /* by key */
    uint32_t count, capacity;
    uint64_t digest;
    arena memory;
} openings;

/* The file's lines are not read as games, which would slow every launch: each mostly repeats the
 * one before, and only its other moves are played. */
typedef struct reading {
    openings *into;
    const rk_rules *rules;
    pgn_tokens tokens;
    rk_text tags;
    rk_position positions[MOST_PLIES + 1];
    char moves[MOST_PLIES][RK_MOVE_TEXT_SIZE];
    uint32_t ply, known; /* how many of those moves the line has had, and how many hold */
    bool bad;            /* the line */
    uint64_t first_fault;
} reading;

/* As the file shortens them, for a name that a player would search for. */
static void add_in_full(rk_text *name, const char *text)
{
    static const struct {
        const char *brief, *full;
    } known[] = {{"QGD ", "Queen's gambit declined, "},
                 {"QGD", "Queen's gambit declined"},
                 {"QGA", "Queen's gambit accepted"},
                 {"QP", "Queen's pawn"},
                 {"KGD", "King's gambit declined"},
                 {"KGA", "King's gambit accepted"},
                 {"KP", "King's pawn"}};
    for (size_t i = 0; i < RK_COUNT(known) && name->length == 0; i++)
        if (strncmp(text, known[i].brief, strlen(known[i].brief)) == 0) {
            rk_text_add(name, known[i].full);
            text += strlen(known[i].brief);
        }
    rk_text_add(name, text);
}

rk_view_opening opening_of_tags(const char *tags, arena *memory)
{
    static const struct {
        const char *tag, *joint;
    } parts[] = {{"Opening", ""}, {"Variation", ": "}, {"SubVariation", ", "}};
    rk_text name = {0}, part = {0};
    for (size_t i = 0; i < RK_COUNT(parts); i++) {
        if (pgn_tags_say(&part, tags, parts[i].tag)) {
            rk_text_add(&name, name.length > 0 ? parts[i].joint : "");
            add_in_full(&name, rk_text_get(&part));
        }
        rk_text_cut(&part, 0);
    }
    pgn_tags_say(&part, tags, "ECO");
    return (rk_view_opening){arena_take(memory, &part), arena_take(memory, &name)};
}

static uint64_t digest_of(const opening *each)
{
    uint64_t hash = each->key;
    for (const char *rest = each->named.eco; *rest; rest++)
        hash = 31 * hash + (unsigned char)*rest;
    for (const char *rest = each->named.name; *rest; rest++)
        hash = 31 * hash + (unsigned char)*rest;
    return hash;
}

static void add_opening(openings *self, uint64_t key, rk_view_opening named)
{
    if (self->count == self->capacity) {
        uint32_t capacity = 2 * self->capacity + 256;
        opening *all = realloc(self->all, capacity * sizeof *all);
        if (!all)
            return;
        self->all = all;
        self->capacity = capacity;
    }
    self->all[self->count] = (opening){key, self->count, named};
    self->digest = rk_mix(self->digest, digest_of(&self->all[self->count++]));
}

static void refuse_line(reading *self)
{
    self->bad = true;
    if (!self->first_fault)
        self->first_fault = self->tokens.line;
}

static void end_line(reading *self)
{
    const char *tags = rk_text_get(&self->tags);
    rk_view_opening named = opening_of_tags(tags, &self->into->memory);
    if (!*named.name || pgn_tags_find(tags, "FEN").bytes)
        refuse_line(self);
    if (!self->bad && self->ply > 0)
        add_opening(self->into, position_inspect(self->rules, &self->positions[self->ply]).key,
                    named);
    rk_text_cut(&self->tags, 0);
    self->ply = 0;
    self->bad = false;
}

static bool play_move(reading *self, const char *text)
{
    uint32_t ply = self->ply;
    if (ply >= self->known || strcmp(self->moves[ply], text) != 0) {
        const rk_rules *rules = self->rules;
        rk_move move;
        if (ply == MOST_PLIES || !rules->read_move(rules, &self->positions[ply], text, &move, NULL))
            return false;
        rules->play(rules, &self->positions[ply], move, &self->positions[ply + 1]);
        rk_copy(self->moves[ply], RK_MOVE_TEXT_SIZE, text);
        self->known = ply + 1;
    }
    self->ply++;
    return true;
}

static void take_token(reading *self)
{
    const pgn_tokens *token = &self->tokens;
    switch (token->kind) {
    case PGN_TAG:
        if (self->ply > 0 || self->bad)
            end_line(self);
        pgn_tags_add(&self->tags, token->tag_name, rk_text_get(&token->text));
        break;
    case PGN_MOVE:
        if (!self->bad && !play_move(self, token->word.text))
            refuse_line(self);
        break;
    case PGN_RESULT:
        end_line(self);
        break;
    case PGN_NUMBER:
    case PGN_COMMENT:
    case PGN_GLYPH:
    case PGN_SIGN:
    case PGN_FILLER:
        break;
    default:
        refuse_line(self);
    }
}

static bool read_lines(reading *self, const char *path, rk_problem *problem)
{
    text_stream *stream = text_stream_open_file(path, "bad_pgn", problem);
    if (!stream)
        return false;
    text_stream_set_second_encoding(stream, "windows-1252");
    self->rules->start(self->rules, 0, &self->positions[0]);
    pgn_tokens_open(&self->tokens, stream, problem->voice);
    for (; self->tokens.kind != PGN_END; pgn_tokens_advance(&self->tokens))
        take_token(self);
    if (self->tags.length > 0 || self->ply > 0) /* it may have been cut short */
        refuse_line(self);
    bool read =
        !text_stream_failed(stream) || problem_pass_on(problem, &self->tokens.stream_problem);
    pgn_tokens_close(&self->tokens);
    rk_text_free(&self->tags);
    if (!read || !self->first_fault)
        return read;
    RK_FAIL(problem, "bad_pgn", "An opening cannot be read here, and is left out.");
    return problem_locate_line(problem, path, self->first_fault);
}

static int compare_openings(const void *left, const void *right)
{
    const opening *a = left, *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->number < b->number ? -1 : 1;
}

/* Only the usual file may be missing unremarked. */
static void read_openings(openings *self, const app *owner, const rk_rules *rules)
{
    const char *path = settings_text(&owner->settings, SETTING_OPENINGS);
    if (strcmp(path, setting_specs[SETTING_OPENINGS].fallback) == 0 && access(path, F_OK) != 0)
        return;
    rk_problem problem = {.voice = app_voice(owner)};
    if (!read_lines(&(reading){.into = self, .rules = rules}, path, &problem))
        report_message(problem.detail);
    if (self->count > 0)
        qsort(self->all, self->count, sizeof *self->all, compare_openings);
}

/* NULL if that game has none. */
static const openings *openings_of(app *owner, const rk_rules *rules)
{
    if (strcmp(rules->component.name, "chess") != 0)
        return NULL;
    if (!owner->openings && (owner->openings = calloc(1, sizeof *owner->openings)))
        read_openings(owner->openings, owner, rules);
    return owner->openings && owner->openings->count > 0 ? owner->openings : NULL;
}

/* Of several names for one position, the file's first. */
static const opening *find_opening(const openings *self, uint64_t key)
{
    uint32_t low = 0;
    for (uint32_t high = self->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (self->all[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low < self->count && self->all[low].key == key ? &self->all[low] : NULL;
}

rk_view_opening opening_of(app *owner, const game *line, uint32_t ply)
{
    const openings *self = openings_of(owner, line->rules);
    for (uint32_t at = (ply < MOST_PLIES ? ply : MOST_PLIES) + 1; self && at-- > 0;) {
        const opening *found = find_opening(self, game_key_at(line, at));
        if (found)
            return found->named;
    }
    return (rk_view_opening){"", ""};
}

uint64_t openings_digest(app *owner, const rk_rules *rules)
{
    const openings *self = openings_of(owner, rules);
    return self ? self->digest : 0;
}

void openings_close(app *owner)
{
    if (!owner->openings)
        return;
    arena_free(&owner->openings->memory);
    free(owner->openings->all);
    free(owner->openings);
    owner->openings = NULL;
}
