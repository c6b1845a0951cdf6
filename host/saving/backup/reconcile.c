#include "saving/backup/reconcile.h"

#include "base/report.h"
#include "record/merge.h"
#include "record/pgn/tags.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef enum finding { FOUND_NONE, FOUND_ALL, FOUND_PART, FOUND_ANOTHER } finding;

typedef struct meeting {
    app *owner;
    const rk_stored_game *offered;
    arena memory;
    finding found;
    rk_stored_game joined; /* to be stored in place of revision `seen` */
    int64_t seen;
} meeting;

static bool is_same_setup(const rk_stored_game *a, const rk_stored_game *b)
{
    bool same = strcmp(a->variant, b->variant) == 0 && strcmp(a->start_fen, b->start_fen) == 0 &&
                strcmp(a->profile, b->profile) == 0 && a->origin == b->origin;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        same = same && strcmp(a->players[side].level, b->players[side].level) == 0 &&
               strcmp(a->players[side].personality, b->players[side].personality) == 0;
    return same;
}

/* Such a tag only repeats the setup, or tells of an end that play may have passed since. */
static bool follows_from_game(const pgn_tag *tag)
{
    static const char *const names[] = {
        "Variant", "SetUp", "FEN", "Result", "PlyCount", "Termination", "CurrentPosition"};
    for (size_t i = 0; i < RK_COUNT(names); i++)
        if (pgn_tag_is(tag, names[i]))
            return true;
    return false;
}

/* Adds the tags that `own` lacks or leaves unknown. Is false if the two contradict each other. */
static bool merge_tags(rk_text *own, const char *other)
{
    bool agree = true;
    const char *rest = other;
    for (pgn_tag tag; agree && pgn_tags_next(&rest, &tag);) {
        rk_text name = {0}, mine = {0}, theirs = {0};
        rk_text_add_bytes(&name, tag.name.bytes, tag.name.length);
        const char *key = rk_text_get(&name);
        if (!follows_from_game(&tag) && pgn_tags_say(&theirs, other, key)) {
            if (pgn_tags_say(&mine, rk_text_get(own), key)) {
                agree = strcmp(rk_text_get(&mine), rk_text_get(&theirs)) == 0;
            } else {
                pgn_tags_remove(own, key);
                pgn_tags_add(own, key, rk_text_get(&theirs));
            }
        }
        own->failed |= name.failed || mine.failed || theirs.failed;
        rk_text_free(&name);
        rk_text_free(&mine);
        rk_text_free(&theirs);
    }
    return agree;
}

/* Play stands where the later of the two left it, if that went on from the other. */
static finding join(meeting *self, game_file *known, game_file *read)
{
    rk_stored_game before = game_file_as_stored(known, NULL, &self->memory);
    if (read->revision > known->revision &&
        game_begins_with(&read->record.line, &known->record.line)) {
        record earlier = known->record;
        known->record = read->record;
        read->record = earlier;
    }
    if (!merge_tags(&known->record.tags, rk_text_get(&read->record.tags)))
        return FOUND_ANOTHER;
    self->memory.failed |= !record_merge(&known->record, &read->record, NULL);
    self->seen = known->revision;
    known->revision = read->revision > self->seen ? read->revision : self->seen + 1;
    self->joined = game_file_as_stored(known, NULL, &self->memory);
    self->joined.updated = self->offered->updated;
    bool same = strcmp(self->joined.record, before.record) == 0 &&
                strcmp(self->joined.tags, before.tags) == 0;
    return same ? FOUND_ALL : FOUND_PART;
}

/* A stored copy that cannot be read counts as another game, and so stays as it is. */
static void meet(void *context, const rk_stored_game *stored)
{
    meeting *self = context;
    const rk_stored_game *offered = self->offered;
    self->found = FOUND_ANOTHER;
    if (!is_same_setup(stored, offered))
        return;
    if (strcmp(stored->record, offered->record) == 0 && strcmp(stored->tags, offered->tags) == 0) {
        self->found = FOUND_ALL;
        return;
    }
    game_file known = {0}, read = {0};
    if (game_file_read(&known, self->owner, stored, &(rk_problem){0}) &&
        game_file_read(&read, self->owner, offered, &(rk_problem){0}))
        self->found = join(self, &known, &read);
    game_file_free(&known);
    game_file_free(&read);
}

static const char *next_id(const char *id, arena *memory)
{
    uint64_t hash = 0;
    for (; *id; id++)
        hash = rk_mix(hash, (unsigned char)*id);
    char next[GAME_ID_SIZE];
    snprintf(next, sizeof next, "%016" PRIx64, hash);
    return arena_text(memory, next);
}

static bool look_up(meeting *self, rk_problem *problem)
{
    const app *owner = self->owner;
    rk_problem cause = {.voice = rk_voice_of(problem)};
    self->found = FOUND_NONE;
    self->joined = *self->offered;
    self->seen = 0;
    if (!owner->store->load(owner->connection, self->offered->id, meet, self, &cause) &&
        !rk_problem_is(&cause, "not_found"))
        return problem_pass_on(problem, &cause);
    return !self->memory.failed || rk_out_of_memory(problem);
}

/* It looks again if another process has changed the game in between. */
bool reconcile_game(app *owner, rk_stored_game offered, bool *taken, rk_problem *problem)
{
    meeting self = {.owner = owner, .offered = &offered};
    uint32_t stored = 0;
    bool done = true;
    while (done && !stored && (done = look_up(&self, problem)) && self.found != FOUND_ALL)
        if (self.found == FOUND_ANOTHER)
            offered.id = next_id(offered.id, &self.memory);
        else
            done = owner->store->restore(owner->connection, &(const rk_stored_game *){&self.joined},
                                         &self.seen, 1, &stored, problem);
    arena_free(&self.memory);
    *taken = stored > 0;
    return done;
}
