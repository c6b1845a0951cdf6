#include "judge.h"

#include "fault.h"
#include "purpose.h"
#include "think.h"

#include <math.h>
#include <stdlib.h>

enum { CHOOSING_PERCENT = 40, COMPARING_PERCENT = 85 };
enum { TENFOLD_ODDS = 600, HOPELESS = -500, DECIDED = 1000, MOVES_OF_A_PLAIN_WIN = 2 };
static const double INACCURACY = 0.06, MISTAKE = 0.12, BLUNDER = 0.2;

/* Two moves, searched equally deep. */
typedef struct comparison {
    rk_line best, played;
} comparison;

double judge_chances(int32_t score)
{
    if (rk_moves_to_win(score))
        return score > 0;
    return 1 / (1 + pow(10, -(double)score / TENFOLD_ODDS));
}

static rk_verdict verdict_on(const comparison *pair)
{
    int32_t best = pair->best.score, played = pair->played.score;
    if (played >= best)
        return RK_BEST;
    double loss = judge_chances(best) - judge_chances(played);
    if (loss >= BLUNDER || (played < -RK_SCORE_LIMIT && best > HOPELESS))
        return RK_BLUNDER;
    if (loss >= MISTAKE)
        return RK_MISTAKE;
    bool plain_win = best > RK_SCORE_LIMIT && rk_moves_to_win(best) <= MOVES_OF_A_PLAIN_WIN;
    bool careless = (plain_win && played <= RK_SCORE_LIMIT) ||
                    (abs(best) < DECIDED && best - played >= JUDGE_COSTLY);
    return loss >= INACCURACY || careless ? RK_INACCURACY : RK_GOOD;
}

/* Deepens both moves in step, to the depth at which the best was chosen. A move that still looks
 * bad there gets the rest of the time to clear itself. */
static comparison compare(const scene *at, const thought *choice, rk_move move, int64_t deadline)
{
    comparison pair = {0};
    for (uint32_t depth = SOUND_DEPTH; depth < RK_MAX_DEPTH; depth++) {
        thought played = think_about(at, move, depth, deadline);
        thought best = choice->depth == RK_MAX_DEPTH
                           ? *choice
                           : think_about(at, choice->best.moves[0], depth, deadline);
        bool finished = played.depth >= depth && best.depth >= depth;
        if (finished || depth == SOUND_DEPTH)
            pair = (comparison){best.best, played.best};
        bool proven = played.depth == RK_MAX_DEPTH && best.depth == RK_MAX_DEPTH;
        if (!finished || proven || (depth + 1 >= choice->depth && verdict_on(&pair) <= RK_GOOD))
            break;
    }
    return pair;
}

static void explain(const scene *at, const comparison *pair, rk_judgement *judgement)
{
    line played, best;
    line_follow(&played, at, &pair->played);
    speech fault = speech_begin(at->study, &judgement->fault);
    if (judgement->verdict == RK_BEST) {
        purpose_explain(at, &played, &fault);
        speech_end(&fault);
        return;
    }

    line_follow(&best, at, &pair->best);
    if (!fault_tell(&fault, &played, &best, judgement->verdict))
        purpose_explain(at, &played, &fault);
    speech_end(&fault);

    judgement->better = best.moves[0];
    speech remedy = speech_begin(at->study, &judgement->remedy);
    speech_show_move(&remedy, &best, 0, RK_TONE_GOOD);
    purpose_explain(at, &best, &remedy);
    speech_end(&remedy);
}

void judge_move(const rk_study *study, rk_move move, rk_judgement *judgement)
{
    int64_t deadline = think_deadline(study, COMPARING_PERCENT);
    scene at = scene_of(study);
    thought choice = think_until(&at, 0, think_deadline(study, CHOOSING_PERCENT));
    comparison pair = {choice.best, choice.best};
    if (move != choice.best.moves[0])
        pair = compare(&at, &choice, move, deadline);

    judgement->verdict = verdict_on(&pair);
    judgement->score = pair.played.score;
    judgement->best_score = judgement->verdict == RK_BEST ? pair.played.score : pair.best.score;
    judgement->chances = judge_chances(pair.played.score);
    explain(&at, &pair, judgement);
}
