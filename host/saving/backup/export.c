#include "base/progress_line.h"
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
    const char *profile;
    uint64_t total; /* of the games that are not blank; 0 if no progress is shown */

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

static void add_to_total(void *context, const char *profile, uint64_t games)
{
    exporting *self = context;
    if (!self->profile || strcmp(profile, self->profile) == 0)
        self->total += games;
}

static void show_progress(const exporting *self)
{
    int64_t games = self->count->games;
    if (self->total == 0 || games == 0 || games % PROGRESS_LINE_GAMES != 0)
        return;
    rk_text words = {0};
    RK_SAY(&words, self->voice, "Games written: {1}", rk_number(games).text);
    progress_line_show((double)games / (double)self->total, &words);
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
    show_progress(self);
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
    exporting self = {owner, rk_voice_of(problem), out, count, .profile = profile};
    rk_games_query all = {.size = sizeof all, .profile = profile, .whole = true};
    if (!app_connect(owner, problem))
        return false;
    if (isatty(STDERR_FILENO) && !isatty(fileno(out)))
        owner->store->list_profiles(owner->connection, add_to_total, &self, NULL);
    bool listed = values_export(owner, profile, out, count, problem) &&
                  owner->store->list(owner->connection, &all, export_game, &self, problem);
    progress_line_clear();
    if (listed && !self.waiting.id[0])
        values_export_end(out, false);
    write_waiting_game(&self, !listed);
    if (!listed)
        return false;
    int error = self.write_error ? self.write_error : finish_writing(out);
    return !error ||
           RK_FAIL(problem, "not_written", "The export is incomplete: {1}.", strerror(error));
}
