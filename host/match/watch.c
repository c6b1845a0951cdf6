#include "match/watch.h"

#include "base/interrupts.h"
#include "base/progress_line.h"
#include "base/text_file.h"
#include "match/summary.h"
#include "record/comment.h"
#include "record/edit.h"
#include "record/pgn/tags.h"
#include "record/pgn/write.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <time.h>

typedef struct watcher {
    match *match;
    const char *pgn_path;
    FILE *pgn;
} watcher;

static void show_progress(const watcher *self)
{
    const match *played = self->match;
    rk_text words = {0};
    match_write_progress(&words, played);
    progress_line_show((double)match_games(played) / match_planned_games(played), &words);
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
    bool resigned = finished->last->answer.resigns;
    if (!cause && !finished->adjudicated && !resigned)
        return NULL;
    const char *culprit = game_turn(finished->game) == RK_WHITE ? "White" : "Black";
    rk_text words = {0};
    rk_text_printf(&words, "%s %s%s %s", cause || resigned ? culprit : "",
                   resigned ? "resigns" : endings[cause].reason,
                   cause && finished->result == RK_DRAW ? ", but the other side cannot win" : "",
                   finished->last->illegal_move);
    notes *written = record_edit_notes(kept, kept->head);
    if (written)
        comment_add(&written->comment, rk_text_get(&words));
    rk_text_free(&words);
    return resigned ? NULL : endings[cause].termination;
}

static void note_time_control(record *kept, time_control control)
{
    rk_text value = {0};
    time_control_write_tag(&value, control);
    pgn_tags_add(&kept->tags, PGN_TIME_CONTROL, rk_text_get(&value));
    rk_text_free(&value);
}

static bool write_game(const watcher *self, const finished_game *finished, rk_problem *problem)
{
    rk_short_text round = rk_number(finished->number);
    record kept = {0};
    edit end = {EDIT_END, .ending = {finished->result, END_RECORDED}};
    bool whole = record_of_game(&kept, finished->game, finished->game->ply, NULL) &&
                 record_apply(&kept, &end, NULL, NULL);
    if (self->match->control.initial)
        note_time_control(&kept, self->match->control);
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
        written = fail_to_write(self->pgn_path, problem);
    rk_text_free(&pgn);
    return written;
}

static bool on_game(void *context, const finished_game *finished, rk_problem *problem)
{
    const watcher *self = context;
    show_progress(self);
    return !self->pgn || write_game(self, finished, problem);
}

bool match_watch(match *played, app *owner, const char *pgn_path, rk_problem *problem)
{
    watcher self = {played, .pgn_path = pgn_path};
    self.pgn = pgn_path ? fopen(pgn_path, "ae") : NULL;
    if (pgn_path && !self.pgn)
        return fail_to_write(pgn_path, problem);

    played->on_game = on_game;
    played->context = &self;
    show_progress(&self);
    interrupts caught;
    bool finished = interrupts_catch(&caught, &owner->events, &played->stopped, problem) &&
                    match_play(played, owner, problem);
    interrupts_release(&caught);
    played->context = NULL;
    progress_line_clear();
    if (self.pgn)
        fclose(self.pgn);
    return finished;
}
