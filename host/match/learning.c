/* The players' journals in a match, and their `finish`. */
#include "base/report.h"
#include "match/board.h"

#include <rookery/support/words.h>

rk_text *board_journal(const board *self, rk_side side)
{
    rk_text *lent = contestant_at(self, side)->journal;
    return lent ? lent : &self->hall->own_journals[number_at(self, side)];
}

bool board_keep_journal(const board *self, rk_side side, const move_report *report)
{
    rk_text *kept = board_journal(self, side);
    if (report->journal) {
        rk_text_free(kept);
        rk_text_add(kept, report->journal);
    }
    return !kept->failed || rk_out_of_memory(self->hall->problem);
}

static move_handler on_told;

/* Tells the first player from `side` on that has a `finish`, or else goes on to the next game. */
static bool tell_ending(board *self, int side)
{
    while (side <= RK_BLACK && !traits_at(self, (rk_side)side)->has_finish)
        side++;
    self->hall->telling = side <= RK_BLACK;
    if (!self->hall->telling)
        return board_go_on(self);
    self->hearing = (rk_side)side;
    move_order order = {
        .game = &self->game,
        .journal = rk_text_get(board_journal(self, self->hearing)),
        .question = question_of_ending(self->hearing, self->result, self->reason,
                                       contestant_at(self, rk_other(self->hearing))->player),
    };
    return seat_ask(self->seats[sitter_of(self, self->hearing)], &order, on_told, self,
                    self->hall->problem);
}

static void on_told(void *context, const move_report *report)
{
    board *self = context;
    if (report->fault)
        self->hall->failed = !problem_pass_on(self->hall->problem, &report->problem);
    else
        self->hall->failed = !board_keep_journal(self, self->hearing, report) ||
                             !tell_ending(self, (int)self->hearing + 1);
}

static const char *reason_of(const game *played, bool adjudicated, const move_report *last)
{
    if (last->fault)
        return last->fault == FAULT_TIME ? "timeout" : "forfeit";
    if (last->answer.resigns)
        return "resignation";
    return adjudicated ? "adjudication" : game_outcome(played).reason;
}

bool board_tell_ending(board *self, const finished_game *finished)
{
    self->result = finished->result;
    self->reason = reason_of(&self->game, finished->adjudicated, finished->last);
    return tell_ending(self, RK_WHITE);
}
