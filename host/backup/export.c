#include "backup/backup.h"
#include "backup/label.h"
#include "pgn/write.h"
#include "session/stored.h"
#include "system/report.h"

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
} exporting;

static bool write_labelled(rk_text *pgn, app *owner, const rk_stored_game *stored,
                           rk_problem *problem)
{
    rk_session *session = session_from_stored(owner, stored, problem);
    if (!session)
        return false;
    rk_text label = {0};
    label_write(&label, stored);
    pgn_write_labelled(pgn, session, rk_text_get(&label));
    rk_text_add(pgn, "\n");
    bool whole = !pgn->failed && !label.failed;
    rk_text_free(&label);
    session_close(session);
    return whole || rk_out_of_memory(problem);
}

static void export_game(void *context, const rk_stored_game *stored)
{
    exporting *self = context;
    if (self->write_error)
        return;
    rk_text pgn = {0};
    rk_problem cause = {.voice = self->voice};
    if (!write_labelled(&pgn, self->owner, stored, &cause)) {
        RK_FAIL(&cause, cause.code, "Game {1} is left out. {2}", stored->id, cause.detail);
        report_problem(&cause, false);
        self->count->bad++;
    } else if (fwrite(pgn.bytes, 1, pgn.length, self->out) == pgn.length) {
        self->count->games++;
    } else {
        self->write_error = errno;
    }
    rk_text_free(&pgn);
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
    exporting self = {owner, rk_voice_of(problem), out, count, 0};
    rk_games_query all = {.size = sizeof all, .profile = profile};
    if (!app_connect(owner, problem) ||
        !owner->store->list(owner->connection, &all, export_game, &self, problem))
        return false;
    int error = self.write_error ? self.write_error : finish_writing(out);
    return !error ||
           RK_FAIL(problem, "not_written", "The export is incomplete: {1}.", strerror(error));
}
