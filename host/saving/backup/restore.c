#include "base/progress_line.h"
#include "base/report.h"
#include "record/pgn/read.h"
#include "record/pgn/tags.h"
#include "saving/backup/backup.h"
#include "saving/backup/label.h"
#include "saving/backup/reconcile.h"
#include "saving/backup/values.h"
#include "saving/bulk.h"
#include "saving/library/entry.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <string.h>
#include <time.h>

/* A batch is one transaction, and short enough for other processes to wait out. */
enum { BATCH_GAMES = 256, BATCH_BYTES = 1 << 20 };

typedef struct batch {
    app *owner;
    backup_count *count;
    const rk_stored_game *games[BATCH_GAMES];
    uint32_t length;
    size_t bytes;
    arena memory;
} batch;

/* Takes the game's record. A game with no label becomes an import of the profile in force. */
static rk_stored_game *read_game(batch *self, pgn_game *recorded, game_file *file)
{
    *file = (game_file){
        .revision = 1,
        .created = time(NULL),
        .setup = {.rules = recorded->record.line.rules,
                  .start = recorded->record.line.start,
                  .players = {{"", ""}, {"", ""}},
                  .profile = settings_text(&self->owner->settings, SETTING_PROFILE),
                  .origin = RK_ORIGIN_IMPORTED,
                  .seed = rk_random(&self->owner->random)},
        .record = recorded->record,
    };
    recorded->record = (record){0};
    int64_t updated = file->created;
    bool labelled = pgn_tags_have_own(rk_text_get(&file->record.tags));
    if (labelled && !label_read(file, &updated, &self->memory, &recorded->problem))
        return NULL;
    rk_stored_game stored = game_file_as_stored(file, NULL, &self->memory);
    stored.updated = updated;
    if (!labelled)
        stored.id = id_from_content(&stored, &self->memory);
    stored.entry = entry_make(self->owner, &stored, &file->record.line, &self->memory);
    rk_stored_game *kept = arena_array(&self->memory, 1, sizeof stored);
    if (kept && !self->memory.failed)
        return memcpy(kept, &stored, sizeof stored);
    rk_out_of_memory(&recorded->problem);
    return NULL;
}

/* Games are taken for new, which needs no look at the store. If some were not, each is merged in
 * turn, since backups that were joined have a game twice. Leaves the batch empty. */
static bool store_batch(batch *self, rk_problem *problem)
{
    static const int64_t unseen[BATCH_GAMES];
    app *owner = self->owner;
    uint32_t taken = 0;
    bool stored = self->length == 0 || owner->store->restore(owner->connection, self->games, unseen,
                                                             self->length, &taken, problem);
    for (uint32_t i = 0; stored && i < self->length && taken < self->length; i++) {
        bool merged;
        stored = reconcile_game(owner, *self->games[i], &merged, problem);
        taken += merged;
    }
    if (stored) {
        self->count->games += taken;
        self->count->known += self->length - taken;
    }
    arena_free(&self->memory);
    *self = (batch){owner, .count = self->count};
    return stored;
}

static bool take_game(batch *self, pgn_game *recorded, const char *file_name)
{
    if (recorded->bad)
        return false;
    game_file file;
    const rk_stored_game *stored = read_game(self, recorded, &file);
    game_file_free(&file);
    if (!stored)
        return problem_locate_line(&recorded->problem, file_name, recorded->line);
    self->games[self->length++] = stored;
    self->bytes += strlen(stored->record) + strlen(stored->tags);
    return true;
}

static bool restore_games(batch *self, pgn_reader *reader, const char *file_name,
                          rk_problem *problem)
{
    for (pgn_game *each; (each = pgn_reader_next(reader)) != NULL;) {
        self->count->cut_short = label_promises_more(rk_text_get(&each->record.tags));
        pgn_reader_show_progress(reader);
        pgn_report_notices(each);
        if (!take_game(self, each, file_name)) {
            report_problem(&each->problem, false);
            self->count->bad++;
        }
        bool full = self->length == BATCH_GAMES || self->bytes >= BATCH_BYTES;
        if (full && !store_batch(self, problem))
            return false;
    }
    return store_batch(self, problem);
}

static bool restore_values(app *owner, const pgn_reader *reader, backup_count *count,
                           rk_problem *problem)
{
    bool had_games = count->games + count->known + count->bad > 0;
    const rk_text *lines = pgn_reader_own_lines(reader);
    values_outline outline = {0};
    if (lines->failed)
        return rk_out_of_memory(problem);
    if (!values_restore(owner, rk_text_get(lines), &outline, count, problem))
        return false;
    count->cut_short |= outline.unended || (outline.games_follow && !had_games);
    return (outline.seen && !pgn_reader_failed(reader)) || pgn_reader_ended_well(reader, problem);
}

bool backup_restore(app *owner, const rk_pgn_source *source, backup_count *count,
                    rk_problem *problem)
{
    pgn_reader *reader = pgn_reader_open(owner, source, problem);
    bool restored = reader && bulk_begin(owner, problem);
    if (restored) {
        restored = restore_games(&(batch){owner, .count = count}, reader, source->path, problem) &&
                   restore_values(owner, reader, count, problem);
        restored = bulk_end(owner, restored, problem);
    }
    progress_line_clear();
    pgn_reader_close(reader);
    return restored;
}
