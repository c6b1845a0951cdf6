#include "base/report.h"
#include "record/pgn/tags.h"
#include "saving/backup/backup.h"
#include "saving/backup/label.h"
#include "session/import.h"
#include "session/stored_form.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <string.h>

/* A batch is one wait for the disk, and short enough for other processes to wait out. */
enum { BATCH_GAMES = 256, BATCH_BYTES = 1 << 20 };

typedef struct batch {
    const rk_stored_game *games[BATCH_GAMES];
    uint32_t count;
    size_t bytes;
    arena memory;
    bool judged_by_rules; /* whether the rules alone give the next game its result */
} batch;

static void keep_texts(batch *self, rk_stored_game *stored)
{
    const char **texts[] = {&stored->profile,    &stored->players[0].level,
                            &stored->start_fen,  &stored->players[0].personality,
                            &stored->moves,      &stored->players[1].level,
                            &stored->tags,       &stored->players[1].personality,
                            &stored->annotations};
    for (size_t i = 0; i < RK_COUNT(texts); i++) {
        self->bytes += strlen(*texts[i]);
        *texts[i] = arena_text(&self->memory, *texts[i]);
    }
}

/* The same game gets the same id, so that importing a file again adds nothing. */
static const char *id_from_content(const rk_stored_game *stored, arena *memory)
{
    const char *texts[] = {stored->profile, stored->variant, stored->start_fen,
                           stored->moves,   stored->tags,    stored->annotations};
    uint64_t hash = stored->result;
    for (size_t i = 0; i < RK_COUNT(texts); i++)
        for (size_t at = 0, length = strlen(texts[i]); at <= length; at++)
            hash = rk_mix(hash, (unsigned char)texts[i][at]);
    char id[GAME_ID_SIZE];
    snprintf(id, sizeof id, "%016" PRIx64, hash);
    return arena_text(memory, id);
}

static bool add_to_batch(void *context, const rk_stored_game *as_read, rk_problem *problem)
{
    batch *self = context;
    rk_stored_game *stored = arena_array(&self->memory, 1, sizeof *stored);
    if (!stored)
        return rk_out_of_memory(problem);
    *stored = *as_read;
    keep_texts(self, stored);
    if (!pgn_tags_have_own(stored->tags))
        stored->id = id_from_content(stored, &self->memory);
    else if (!label_read(stored, &self->memory, problem))
        return false;
    if (self->memory.failed)
        return rk_out_of_memory(problem);
    if (stored->origin != RK_ORIGIN_IMPORTED && !self->judged_by_rules)
        return RK_FAIL(problem, "bad_pgn", "The moves of this game do not lead to its result.");
    self->games[self->count++] = stored;
    return true;
}

static bool take_game(batch *self, app *owner, pgn_game *recorded, const char *file_name)
{
    if (recorded->bad)
        return false;
    rk_problem *problem = &recorded->problem;
    rk_game_request request = {.size = sizeof request, .flags = RK_SESSION_UNSTORED};
    self->judged_by_rules = game_outcome(&recorded->played).result == recorded->result;
    rk_session *session = session_from_pgn(owner, &request, recorded, problem);
    bool taken = session && session_as_stored(session, add_to_batch, self, problem);
    session_close(session);
    return taken || problem_locate_line(problem, file_name, recorded->line);
}

/* Leaves the batch empty. */
static bool store_batch(batch *self, const app *owner, backup_count *count, rk_problem *problem)
{
    uint32_t taken = 0;
    bool stored = self->count == 0 || owner->store->restore(owner->connection, self->games,
                                                            self->count, &taken, problem);
    if (stored) {
        count->games += taken;
        count->known += self->count - taken;
    }
    arena_free(&self->memory);
    *self = (batch){0};
    return stored;
}

static bool restore_games(app *owner, pgn_reader *reader, const char *file_name,
                          backup_count *count, rk_problem *problem)
{
    batch pending = {0};
    for (pgn_game *each; (each = pgn_reader_next(reader)) != NULL;) {
        count->cut_short = label_promises_more(rk_text_get(&each->tags));
        if (!take_game(&pending, owner, each, file_name)) {
            report_problem(&each->problem, false);
            count->bad++;
        }
        bool full = pending.count == BATCH_GAMES || pending.bytes >= BATCH_BYTES;
        if (full && !store_batch(&pending, owner, count, problem))
            return false;
    }
    return store_batch(&pending, owner, count, problem) && pgn_reader_ended_well(reader, problem);
}

bool backup_restore(app *owner, const rk_pgn_source *source, backup_count *count,
                    rk_problem *problem)
{
    pgn_reader *reader = pgn_reader_open(owner, source, problem);
    bool restored = reader && app_connect(owner, problem) &&
                    restore_games(owner, reader, source->path, count, problem);
    pgn_reader_close(reader);
    return restored;
}
