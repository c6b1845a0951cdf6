#include "line.h"

#include "advice.h"
#include "think.h"

/* Beyond these, a line shows what might happen rather than what must. */
enum { HORIZON = 8, FAR_HORIZON = 11, PLIES_TO_WIN_A_PIECE = 7, PLIES_TO_WIN_A_PAWN = 4 };
enum { LEAST_SCORE_A_POINT = 35 };
static const limits EXTENSION = {.percent = 10, .depth = 3};

/* Nothing is taken by the next move, and that move is not forced by a check. */
static bool is_quiet(const line *self, size_t ply)
{
    if (ply == self->length)
        return self->outcome.result != RK_ONGOING || self->repeats;
    return self->gains[ply + 1] == self->gains[ply] &&
           !board_peril(self->study->rules, &self->positions[ply], line_side(self, ply));
}

static bool is_settled(const line *self, size_t horizon)
{
    if (self->length == LINE_PLIES || self->outcome.result != RK_ONGOING || self->repeats)
        return true;
    return !rk_moves_to_win(self->score) && self->length > horizon &&
           is_quiet(self, self->length - 1);
}

static void append(line *self, scene *at, rk_move move)
{
    const rk_rules *rules = self->study->rules;
    size_t ply = self->length++;
    self->moves[ply] = move;
    self->steps[ply] = board_move(rules, &at->position, move);
    int32_t gain = material_gain(rules, &at->position, &move, 1);
    self->gains[ply + 1] = self->gains[ply] + (at->turn == self->mover ? gain : -gain);
    *at = scene_after(at, move);
    self->positions[ply + 1] = at->position;
    self->outcome = scene_outcome(at);
    self->repeats = self->score == 0 && ply > 0 && scene_has_occurred(at);
}

/* A search's line stops where it met a known position or began to look only at captures, so
 * short searches carry it on. */
static void follow(line *self, const scene *start, const rk_line *found, size_t horizon)
{
    *self = (line){.study = start->study,
                   .mover = start->turn,
                   .score = found->score,
                   .positions = {start->position}};
    scene at = *start;
    while (!is_settled(self, horizon))
        append(self, &at,
               self->length < found->length ? found->moves[self->length]
                                            : think(&at, EXTENSION).best.moves[0]);
}

void line_follow(line *self, const scene *start, const rk_line *found)
{
    follow(self, start, found, HORIZON);
}

void line_follow_far(line *self, const scene *start, const rk_line *found)
{
    follow(self, start, found, found->length > FAR_HORIZON ? FAR_HORIZON : HORIZON);
}

void line_follow_reply(line *self, const scene *start, rk_move move, const rk_line *reply)
{
    rk_line whole = {.score = -reply->score, .length = 1, .moves = {move}};
    whole.score += (reply->score > RK_SCORE_LIMIT) - (reply->score < -RK_SCORE_LIMIT);
    for (uint32_t i = 0; i < reply->length && whole.length < RK_LINE_LENGTH; i++)
        whole.moves[whole.length++] = reply->moves[i];
    line_follow(self, start, &whole);
}

booty line_final_booty(const line *self)
{
    size_t ply = self->length;
    while (ply > 0 && !is_quiet(self, ply))
        ply--;
    return (booty){self->gains[ply], ply};
}

int32_t line_balance(const line *self)
{
    return line_final_booty(self).points;
}

int32_t line_score_rise(const line *self)
{
    const rk_search *search = self->study->search;
    return self->score -
           search->evaluate(search, self->study->rules, &self->positions[0], NULL, NULL);
}

/* A gain that the score does not show was given for something else, and need not have been. */
static bool score_bears_out(const line *self, rk_side side, int32_t points)
{
    int32_t rise = line_score_rise(self);
    return (side == self->mover ? rise : -rise) >= points * LEAST_SCORE_A_POINT;
}

/* Where the line later gives much of a gain back, only the rest counts.
 * The first quiet point that has about all of the final gain, and after which some is always kept.
 */
booty line_booty(const line *self, rk_side side)
{
    int32_t final = side == self->mover ? line_balance(self) : -line_balance(self);
    booty found = {0};
    for (size_t ply = self->length; ply > 0; ply--) {
        int32_t gain = line_gain(self, side, ply);
        if (!is_quiet(self, ply))
            continue;
        if (gain <= 0)
            break;
        bool in_reach = ply <= (gain > 1 ? PLIES_TO_WIN_A_PIECE : PLIES_TO_WIN_A_PAWN);
        bool kept = 2 * gain <= 3 * final + 1;
        if (in_reach && (!found.points || (kept && 2 * gain >= final)))
            found = (booty){kept ? gain : final, ply};
    }
    bool at_once = found.plies <= (side == self->mover ? 1U : 2U);
    return at_once || score_bears_out(self, side, found.points) ? found : (booty){0};
}

/* Whatever `side` has at the end, and the first quiet point from which that is kept. */
static booty late_booty(const line *self, rk_side side)
{
    booty won = line_final_booty(self);
    won.points = line_gain(self, side, won.plies);
    for (size_t ply = won.plies; ply > 0; ply--) {
        if (is_quiet(self, ply) && line_gain(self, side, ply) != won.points)
            break;
        won.plies = is_quiet(self, ply) ? ply : won.plies;
    }
    bool in_reach = won.points > 1 || won.plies <= HORIZON;
    return won.points > 0 && in_reach && score_bears_out(self, side, won.points) ? won : (booty){0};
}

booty line_payoff(const line *self, rk_side side)
{
    booty won = line_booty(self, side), late = late_booty(self, side);
    bool is_the_point = late.plies <= PLIES_TO_WIN_A_PIECE || won.points == 1;
    bool adds_much = late.points > won.points + 1 && is_the_point;
    return !won.points || adds_much ? late : won;
}

size_t line_rest(const line *self, size_t plies)
{
    size_t rest = self->length;
    for (size_t ply = self->length; ply > 1 && rest > plies; ply--)
        rest = is_quiet(self, ply) ? ply : rest;
    return rest;
}

size_t line_promotion(const line *self, size_t ply)
{
    for (; ply < self->length; ply += 2)
        if (self->steps[ply].choice != RK_NO_PIECE && self->gains[ply + 1] != self->gains[ply])
            return ply;
    return LINE_PLIES;
}

booty line_first_loss(const line *self)
{
    for (size_t ply = 2; ply <= self->length && self->gains[ply] < 0; ply++)
        if (is_quiet(self, ply))
            return (booty){-self->gains[ply], ply};
    return (booty){0};
}

bool line_only_recovers(const line *self, rk_side side, booty won)
{
    return rk_lead(self->study->rules, &self->positions[0], side) + won.points <= 0;
}

int32_t line_moves_to_win(const line *self, rk_side side)
{
    int32_t moves = rk_moves_to_win(self->score) * (side == self->mover ? 1 : -1);
    return moves > 0 ? moves : 0;
}

bool line_ends_in_mate(const line *self)
{
    return is_checkmate(self->outcome);
}

bool line_is_drawn(const line *self)
{
    bool points_decide = rk_look_of(self->study->rules)->score != NULL;
    return self->score == 0 &&
           (self->outcome.result == RK_DRAW || (self->repeats && !points_decide));
}
