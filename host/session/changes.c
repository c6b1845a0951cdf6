#include "session/changes.h"

#include "base/can_win.h"
#include "session/finish.h"
#include "session/mode.h"
#include "session/watch.h"

#include <rookery/support/squares.h>
#include <rookery/support/words.h>

static bool commit(rk_session *self, const edit *edits, size_t count, mode_change change,
                   rk_problem *problem)
{
    uint32_t news = self->news_count;
    const char *memory = change == CHANGE_COMPUTER_MOVED ? rk_text_get(&self->turn.memory) : NULL;
    if (!saver_change_remembering(self->game, edits, count, memory, problem))
        return false;
    /* Once a person has acted, what was said before is out of date. */
    if (change != CHANGE_COMPUTER_MOVED && !self->turn.answering && news == self->news_count) {
        session_set_news(self, NEWS_NONE, NULL);
        rk_text_free(&self->turn.remark);
    }
    turn_cancel(self);
    if (change == CHANGE_REWOUND) {
        session_drop_cache(self);
        rated_forfeit(self, UNRATED_UNDO);
    } else if (edits[count - 1].kind == EDIT_END) {
        rated_settle(self);
        finish_tell(self);
    }
    modes_tell(self, change);
    clock_keep(self);
    seating_follow(self);
    if (change != CHANGE_OFFER)
        clock_follow(self);
    watch_session(self); /* it may have been stored for the first time */
    session_changed(self);
    turn_begin(self);
    return true;
}

/* Ordinary play takes every draw at once. */
static rk_result result_after(const rk_session *self, rk_move move)
{
    const game *line = &session_record(self)->line;
    rk_position after = line->position;
    position_advance(line->rules, &after, move);
    rk_outcome outcome = game_outcome_after(line, &after);
    return self->flags & RK_SESSION_PLAYS_ON && outcome.result == RK_DRAW ? RK_ONGOING
                                                                          : outcome.result;
}

bool session_move(rk_session *self, rk_move move, int64_t used, rk_problem *problem)
{
    bool by_computer = session_seats_computer(self, game_turn(&session_record(self)->line));
    rk_result result = result_after(self, move);
    edit edits[] = {{EDIT_MOVE, move, .number = clock_after_move(self, used)},
                    {EDIT_END, .ending = {result, END_RULES}}};
    return commit(self, edits, result != RK_ONGOING || clock_mark_turn(self, &edits[1]) ? 2 : 1,
                  by_computer ? CHANGE_COMPUTER_MOVED : CHANGE_PERSON_MOVED, problem);
}

bool session_go(rk_session *self, uint32_t ply, rk_problem *problem)
{
    edit edits[2] = {{EDIT_HEAD, .number = (int32_t)ply}};
    return commit(self, edits, 1 + clock_mark_turn(self, &edits[1]), CHANGE_REWOUND, problem);
}

bool session_end(rk_session *self, ending how, rk_problem *problem)
{
    edit edits[] = {{EDIT_USED, .number = (int32_t)clock_used(self)}, {EDIT_END, .ending = how}};
    bool timed = self->clock.running;
    return commit(self, edits + !timed, 1 + timed, CHANGE_ENDED, problem);
}

/* FIDE 6.9 */
bool session_flag(rk_session *self, rk_problem *problem)
{
    const game *line = &session_record(self)->line;
    rk_side other = rk_other(game_turn(line));
    rk_result result = other == RK_WHITE ? RK_WHITE_WINS : RK_BLACK_WINS;
    if (!position_can_win(line->rules, &line->position, other))
        result = RK_DRAW;
    return session_end(self, (ending){result, END_TIMEOUT}, problem);
}

bool session_offer(rk_session *self, int32_t side, rk_problem *problem)
{
    return commit(self, &(edit){EDIT_OFFER, .number = side}, 1, CHANGE_OFFER, problem);
}

bool session_ask_takeback(rk_session *self, rk_side side, rk_problem *problem)
{
    edit offer = {EDIT_OFFER, .number = (int32_t)side, .takeback = true};
    return commit(self, &offer, 1, CHANGE_OFFER, problem);
}

bool session_edit_tree(rk_session *self, const rk_text *lines, rk_problem *problem)
{
    if (lines->failed)
        return rk_out_of_memory(problem);
    if (!saver_change(self->game, &(edit){EDIT_TREE, .lines = rk_text_get(lines)}, 1, problem))
        return false;
    session_drop_cache(self);
    modes_tell(self, CHANGE_STUDIED);
    watch_session(self);
    session_changed(self);
    turn_begin(self); /* a warning of the coach's may have held it */
    return true;
}
