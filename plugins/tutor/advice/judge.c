#include "judge.h"

#include "advice.h"
#include "fault.h"
#include "purpose.h"
#include "think.h"

#include <math.h>
#include <stdlib.h>

enum { TENFOLD_ODDS = 600, HOPELESS = -500, DECIDED = 1000, MOVES_OF_A_PLAIN_WIN = 2 };
static const double INACCURACY = 0.06, MISTAKE = 0.12, BLUNDER = 0.2;

/* A move that gives this much of the score away is faulty, even if the chances hardly change. */
enum { COSTLY = 250 };
enum { POINTS_OF_A_MISTAKE = 2, POINTS_OF_A_BLUNDER = 3 };

static const limits FIRST_LOOK = {.percent = 100}, SECOND_LOOK = {.percent = 200};

typedef struct comparison {
    line best, played;
    rk_verdict verdict;
} comparison;

double judge_chances(int32_t score)
{
    if (rk_moves_to_win(score))
        return score > 0;
    return 1 / (1 + pow(10, -(double)score / TENFOLD_ODDS));
}

static bool is_plain_win(int32_t score)
{
    return score > RK_SCORE_LIMIT && rk_moves_to_win(score) <= MOVES_OF_A_PLAIN_WIN;
}

static rk_verdict verdict_by_score(int32_t best, int32_t played)
{
    double loss = judge_chances(best) - judge_chances(played);
    bool allows_defeat = played < -RK_SCORE_LIMIT && best >= -RK_SCORE_LIMIT;
    if (loss >= BLUNDER || (allows_defeat && best > HOPELESS))
        return RK_BLUNDER;
    if (loss >= MISTAKE || (allows_defeat && is_plain_win(-played)))
        return RK_MISTAKE;
    bool careless = allows_defeat || (is_plain_win(best) && played <= RK_SCORE_LIMIT) ||
                    (abs(best) < DECIDED && best - played >= COSTLY);
    return loss >= INACCURACY || careless ? RK_INACCURACY : RK_GOOD;
}

/* Far ahead or behind, the chances hardly move, whatever is given away. */
static rk_verdict verdict_by_material(int32_t points)
{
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
    rk_verdict by_score = verdict_by_score(best->score, played->score);
    rk_verdict by_material = verdict_by_material(fault_points_lost(&pair->played, &pair->best));
    pair->verdict = by_score > by_material ? by_score : by_material;
}

/* The move is searched as deep as the best one was. If it looks bad there, as a sacrifice may, a
 * longer search of both has the last word. */
static void weigh(comparison *pair, const scene *at, rk_move move)
{
    thought best = think(at, FIRST_LOOK), played = best;
    rk_move choice = best.best.moves[0];
    if (move != choice)
        played = think_among(at, &move, 1, (limits){FIRST_LOOK.percent, best.depth});
    compare(pair, at, &best.best, &played.best);
    if (pair->verdict <= RK_GOOD)
        return;
    played = think_among(at, &move, 1, SECOND_LOOK);
    if (played.depth > best.depth)
        best = think_among(at, &choice, 1, (limits){SECOND_LOOK.percent, played.depth});
    compare(pair, at, &best.best, &played.best);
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
    rk_line reply = think_among(&after, captures, count, FIRST_LOOK).best;
    rk_line whole = {.score = -reply.score, .length = 1, .moves = {move}};
    whole.score += (reply.score > RK_SCORE_LIMIT) - (reply.score < -RK_SCORE_LIMIT);
    for (uint32_t i = 0; i < reply.length && whole.length < RK_LINE_LENGTH; i++)
        whole.moves[whole.length++] = reply.moves[i];
    line taken;
    line_follow(&taken, at, &whole);
    rk_verdict verdict = verdict_by_material(fault_points_lost(&taken, &pair->best));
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
        purpose_explain(at, &pair->played, &fault);
    else
        fault_tell(&fault, &pair->played, &pair->best);
    speech_end(&fault);
    if (pair->verdict == RK_BEST)
        return;

    judgement->better = pair->best.moves[0];
    speech remedy = speech_begin(at->study, &judgement->remedy);
    speech_show_move(&remedy, &pair->best, 0, RK_TONE_GOOD);
    purpose_explain(at, &pair->best, &remedy);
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
    judgement->chances = judge_chances(pair.played.score);
    explain(&at, &pair, judgement);
}
