#include "base/report.h"
#include "saving/backup/backup.h"
#include "saving/backup/label.h"
#include "saving/backup/values.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct exporting {
    app *owner;
    const rk_voice *voice;
    FILE *out;
    backup_count *count;
    int write_error; /* an errno */

    /* A game waits for the next, because its label says whether there is one. */
    game_file waiting; /* without an id until there is one */
    rk_text label;
} exporting;

static void write_waiting_game(exporting *self, bool more_follow)
{
    if (!self->waiting.id[0])
        return;
    if (more_follow)
        label_promise_more(&self->label);
    rk_text pgn = {0};
    game_file_write_pgn(&pgn, &self->waiting, &self->waiting.record, rk_text_get(&self->label));
    rk_text_add(&pgn, "\n");
    if (pgn.failed || self->label.failed)
        self->write_error = ENOMEM;
    else if (fwrite(pgn.bytes, 1, pgn.length, self->out) == pgn.length)
        self->count->games++;
    else
        self->write_error = errno;
    rk_text_free(&pgn);
    rk_text_free(&self->label);
    game_file_free(&self->waiting);
    self->waiting.id[0] = '\0';
}

static void export_game(void *context, const rk_stored_game *stored)
{
    exporting *self = context;
    if (self->write_error)
        return;
    rk_problem cause = {.voice = self->voice};
    game_file next = {0};
    if (!game_file_read(&next, self->owner, stored, &cause)) {
        game_file_free(&next);
        RK_FAIL(&cause, cause.code, "Game {1} is left out. {2}", stored->id, cause.detail);
        report_problem(&cause, false);
        self->count->bad++;
        return;
    }
    if (!self->waiting.id[0] && self->count->values > 0)
        values_export_end(self->out, true);
    write_waiting_game(self, true);
    self->waiting = next;
    label_write(&self->label, &next, stored->updated);
}

/* Returns 0 or an errno. Some file systems tell of a full disk only now; a pipe cannot sync. */
static int finish_writing(FILE *out)
{
    if (fflush(out) != 0 || (fsync(fileno(out)) != 0 && errno != EINVAL && errno != EROFS))
        return errno;
    return ferror(out) ? EIO : 0;
}

bool backup_export(app *owner, const char *profile, FILE *out, backup_count *count,
                   rk_problem *problem)
{
    exporting self = {.owner = owner, .voice = rk_voice_of(problem), .out = out, .count = count};
    rk_games_query all = {.size = sizeof all, .profile = profile, .whole = true};
    bool listed = app_connect(owner, problem) &&
                  values_export(owner, profile, out, count, problem) &&
                  owner->store->list(owner->connection, &all, export_game, &self, problem);
    if (listed && !self.waiting.id[0])
        values_export_end(out, false);
    write_waiting_game(&self, !listed);
    if (!listed)
        return false;
    int error = self.write_error ? self.write_error : finish_writing(out);
    return !error ||
           RK_FAIL(problem, "not_written", "The export is incomplete: {1}.", strerror(error));
}
