#include "match/watch.h"

#include "match/summary.h"
#include "record/comment.h"
#include "record/edit.h"
#include "record/pgn/write.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/signalfd.h>
#include <time.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

typedef struct watcher {
    match *match;
    const char *pgn_path;
    FILE *pgn;
    bool on_terminal;
    event_source interrupts;
} watcher;

static void show_progress(const watcher *self)
{
    if (!self->on_terminal)
        return;
    rk_text line = {0};
    match_write_progress(&line, self->match);
    fprintf(stderr, CLEAR_LINE "%s", rk_text_get(&line));
    rk_text_free(&line);
}

static bool fail_to_write(const watcher *self, rk_problem *problem)
{
    return RK_FAIL(problem, "not_written", "Cannot write {1}: {2}.", self->pgn_path,
                   strerror(errno));
}

/* Gives the Termination tag of a game that the rules did not end, and says why in a comment. */
static const char *note_ending(record *kept, const finished_game *finished)
{
    static const struct {
        const char *termination, *reason;
    } endings[FAULT_KINDS] = {
        [FAULT_NONE] = {"adjudication", "Both players' scores agree on the result"},
        [FAULT_TIME] = {"time forfeit", "did not answer in time"},
        [FAULT_CRASH] = {"abandoned", "crashed"},
        [FAULT_ILLEGAL] = {"rules infraction", "gave an illegal move:"},
    };
    seat_fault cause = finished->last->fault;
    if (!cause && !finished->adjudicated)
        return NULL;
    const char *culprit = game_turn(finished->game) == RK_WHITE ? "White" : "Black";
    rk_text words = {0};
    rk_text_printf(&words, "%s %s%s %s", cause ? culprit : "", endings[cause].reason,
                   cause && finished->result == RK_DRAW ? ", but the other side cannot win" : "",
                   finished->last->illegal_move);
    notes *written = record_edit_notes(kept, kept->head);
    if (written)
        comment_add(&written->comment, rk_text_get(&words));
    rk_text_free(&words);
    return endings[cause].termination;
}

static bool write_game(const watcher *self, const finished_game *finished, rk_problem *problem)
{
    rk_short_text round = rk_number(finished->number);
    record kept = {0};
    edit end = {EDIT_END, .ending = {finished->result, END_RECORDED}};
    bool whole = record_of_game(&kept, finished->game, finished->game->ply, NULL) &&
                 record_apply(&kept, &end, NULL, NULL);
    pgn_heading heading = {
        .event = "Match",
        .site = "Rookery",
        .round = round.text,
        .date = time(NULL),
        .players = {finished->sides[RK_WHITE]->name, finished->sides[RK_BLACK]->name},
        .termination = note_ending(&kept, finished),
    };
    rk_text pgn = {.failed = !whole};
    pgn_write(&pgn, &kept, &heading);
    record_free(&kept);
    bool written = !pgn.failed || rk_out_of_memory(problem);
    if (written && (fprintf(self->pgn, "%s\n", rk_text_get(&pgn)) < 0 || fflush(self->pgn) != 0))
        written = fail_to_write(self, problem);
    rk_text_free(&pgn);
    return written;
}

static bool on_game(void *context, const finished_game *finished, rk_problem *problem)
{
    const watcher *self = context;
    show_progress(self);
    return !self->pgn || write_game(self, finished, problem);
}

static void on_interrupt(void *context)
{
    watcher *self = context;
    struct signalfd_siginfo received;
    if (read(self->interrupts.descriptor, &received, sizeof received) > 0)
        self->match->stopped = true;
}

static bool play_until_interrupted(watcher *self, app *owner, rk_problem *problem)
{
    sigset_t signals;
    sigset_t before;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, &before);
    self->interrupts =
        (event_source){signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), on_interrupt, self};

    bool played = events_watch(&owner->events, &self->interrupts)
                      ? match_play(self->match, owner, problem)
                      : RK_FAIL(problem, "system_error", "Cannot start: {1}.", strerror(errno));
    close(self->interrupts.descriptor);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return played;
}

bool match_watch(match *played, app *owner, const char *pgn_path, rk_problem *problem)
{
    watcher self = {played, pgn_path, .on_terminal = isatty(STDERR_FILENO)};
    self.pgn = pgn_path ? fopen(pgn_path, "ae") : NULL;
    if (pgn_path && !self.pgn)
        return fail_to_write(&self, problem);

    played->on_game = on_game;
    played->context = &self;
    show_progress(&self);
    bool finished = play_until_interrupted(&self, owner, problem);
    played->context = NULL;
    if (self.on_terminal)
        fputs(CLEAR_LINE, stderr);
    if (self.pgn)
        fclose(self.pgn);
    return finished;
}
