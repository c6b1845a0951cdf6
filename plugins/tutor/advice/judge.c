#include "judge.h"

#include "advice.h"
#include "fault.h"
#include "purpose.h"
#include "think.h"

#include <rookery/chances.h>

#include <math.h>
#include <stdlib.h>

enum { HOPELESS = -500, DECIDED = 1000, MOVES_OF_A_PLAIN_WIN = 2 };

/* The least share of the point that each fault gives away. */
static const double LEAST_COST[] = {[RK_INACCURACY] = 0.04, [RK_MISTAKE] = 0.1, [RK_BLUNDER] = 0.2};

/* A loss between these two may get another verdict from a longer search. So may any other, if
 * the chances still moved by a SWING over the last two depths. */
static const double SLIGHT_LOSS = 0.02, PLAIN_LOSS = 0.25, SWING = 0.04;

/* A move that gives this much of the score away is faulty, even if the chances hardly change. */
enum { COSTLY = 250 };
enum { POINTS_OF_A_MISTAKE = 2, POINTS_OF_A_BLUNDER = 3, POINTS_OF_A_LAST_HOPE = 6 };

/* In percent of the study's nodes. */
enum { GLANCE = 100, FIRST_LOOK = 145, SECOND_LOOK = 380 };

typedef struct comparison {
    line best, played;
    rk_verdict verdict;
} comparison;

static double chances_lost(const rk_study *study, int32_t from, int32_t to)
{
    return rk_chances(study->rules, from) - rk_chances(study->rules, to);
}

static double loss_of(const comparison *pair)
{
    return chances_lost(pair->best.study, pair->best.score, pair->played.score);
}

static bool is_plain_win(int32_t score)
{
    return score > RK_SCORE_LIMIT && rk_moves_to_win(score) <= MOVES_OF_A_PLAIN_WIN;
}

/* A defeat that the opponent would still have to find is better than a plain one. */
static bool holds_out(int32_t best, int32_t played)
{
    return best >= -RK_SCORE_LIMIT ||
           (is_plain_win(-played) &&
            rk_moves_to_win(-best) > rk_moves_to_win(-played) + MOVES_OF_A_PLAIN_WIN);
}

static rk_verdict verdict_by_score(int32_t best, int32_t played, double loss)
{
    bool allows_defeat = played < -RK_SCORE_LIMIT && holds_out(best, played);
    if (loss >= LEAST_COST[RK_BLUNDER] || (allows_defeat && best > HOPELESS))
        return RK_BLUNDER;
    if (loss >= LEAST_COST[RK_MISTAKE] ||
        (allows_defeat && is_plain_win(-played) && best > -DECIDED))
        return RK_MISTAKE;
    bool careless = allows_defeat || (is_plain_win(best) && played <= RK_SCORE_LIMIT) ||
                    (abs(best) < DECIDED && best - played >= COSTLY);
    return loss >= LEAST_COST[RK_INACCURACY] || careless ? RK_INACCURACY : RK_GOOD;
}

/* Whether the reply simply takes it. A side that is lost anyway is always losing something. */
static bool is_a_gift(const line *played, const line *best, int32_t points)
{
    return played->length > 1 && played->steps[1].captures &&
           (best->score > -DECIDED || points >= POINTS_OF_A_LAST_HOPE);
}

/* Far ahead or behind, the chances hardly move, whatever is given away. */
static rk_verdict verdict_by_material(const line *played, const line *best)
{
    int32_t points = fault_points_lost(played, best);
    if (points > 0 && !is_a_gift(played, best, points))
        return RK_INACCURACY;
    if (points >= POINTS_OF_A_BLUNDER)
        return RK_BLUNDER;
    if (points >= POINTS_OF_A_MISTAKE)
        return RK_MISTAKE;
    return points > 0 ? RK_INACCURACY : RK_GOOD;
}

static void compare(comparison *pair, const scene *at, const rk_line *best, const rk_line *played)
{
    line_follow(&pair->played, at, played);
    pair->verdict = RK_BEST;
    if (played->moves[0] == best->moves[0]) {
        pair->best = pair->played;
        return;
    }
    line_follow(&pair->best, at, best);
    if (played->score >= best->score)
        return;
    rk_verdict by_score = verdict_by_score(best->score, played->score, loss_of(pair));
    rk_verdict by_material = verdict_by_material(&pair->played, &pair->best);
    pair->verdict = by_score > by_material ? by_score : by_material;
}

typedef struct look {
    thought best, played;
} look;

/* The move is searched as deep as the best one was. */
static look take_look(const scene *at, rk_move move, limits most)
{
    thought best = think(at, most);
    most.depth = best.depth;
    return (look){best, move == best.best.moves[0] ? best : think_among(at, &move, 1, most)};
}

static bool swings(const scene *at, const thought *found)
{
    return fabs(chances_lost(at->study, found->earlier_score, found->best.score)) >= SWING;
}

static bool is_settled(const scene *at, const look *first)
{
    double loss = chances_lost(at->study, first->best.best.score, first->played.best.score);
    if (scene_move_count(at) == 1 || rk_moves_to_win(first->played.best.score))
        return true;
    return (loss < SLIGHT_LOSS || loss >= PLAIN_LOSS) && !swings(at, &first->best) &&
           !swings(at, &first->played);
}

static void weigh(comparison *pair, const scene *at, rk_move move)
{
    uint64_t memory = think_new_memory();
    look found = take_look(at, move, (limits){FIRST_LOOK, .memory = memory});
    if (!is_settled(at, &found))
        found = take_look(at, move, (limits){SECOND_LOOK, .memory = memory});
    compare(pair, at, &found.best.best, &found.played.best);
}

/* Where every reply loses, or every one wins, the search may pass over the one that simply takes
 * what was left hanging. */
static void try_captures(comparison *pair, const scene *at)
{
    rk_move move = pair->played.moves[0], captures[RK_MAX_MOVES];
    scene after = scene_after(at, move);
    size_t count = material_moves(at->study->rules, &after.position, captures);
    if (count == 0 || scene_outcome(&after).result != RK_ONGOING)
        return;
    rk_line reply = think_among(&after, captures, count, (limits){.percent = GLANCE}).best;
    line taken;
    line_follow_reply(&taken, at, move, &reply);
    rk_verdict verdict = verdict_by_material(&taken, &pair->best);
    if (verdict > pair->verdict) {
        pair->played = taken;
        pair->verdict = verdict;
    }
}

/* A move gets praise or blame, as its verdict says, and never both. */
static void explain(const scene *at, const comparison *pair, rk_judgement *judgement)
{
    speech fault = speech_begin(at->study, &judgement->fault);
    if (pair->verdict <= RK_GOOD)
        purpose_explain(at, &pair->played, &fault, NULL);
    else
        fault_tell(&fault, &pair->played, &pair->best);
    speech_end(&fault);
    if (pair->verdict == RK_BEST)
        return;

    judgement->better = pair->best.moves[0];
    speech remedy = speech_begin(at->study, &judgement->remedy);
    speech_show_move(&remedy, &pair->best, 0, RK_TONE_GOOD);
    purpose_explain(at, &pair->best, &remedy, NULL);
    speech_end(&remedy);
}

void judge_move(const rk_study *study, rk_move move, rk_judgement *judgement)
{
    scene at = scene_of(study);
    comparison pair;
    weigh(&pair, &at, move);
    bool in_doubt = pair.verdict < RK_BLUNDER && move != pair.best.moves[0] &&
                    (pair.verdict > RK_BEST || !rk_moves_to_win(pair.played.score));
    if (in_doubt && abs(pair.best.score) >= DECIDED)
        try_captures(&pair, &at);
    judgement->verdict = pair.verdict;
    judgement->score = pair.played.score;
    judgement->best_score = pair.verdict == RK_BEST ? pair.played.score : pair.best.score;
    judgement->chances = rk_chances(study->rules, pair.played.score);
    judgement->cost = fmax(loss_of(&pair), LEAST_COST[pair.verdict]);
    explain(&at, &pair, judgement);
}
