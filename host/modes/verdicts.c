#include "modes/verdicts.h"

#include "base/names.h"

#include <rookery/support/words.h>

#include <math.h>

/* Giving away this share of the point with each move halves the accuracy. */
static const double HALVING_COST = 0.15;

bool review_next(const tutor_job *review, reviewed_move *move)
{
    const rk_rules *rules = review->game.rules;
    if (move->ply >= review->judged)
        return false;
    if (move->ply == 0)
        move->before = review->game.start;
    else
        position_advance(rules, &move->before, move->move);
    rk_position_info info = position_inspect(rules, &move->before);
    move->number = info.move_number;
    move->side = info.turn;
    move->move = review->game.moves[move->ply];
    move->judgement = &review->judgements[move->ply++];
    position_write_move(rules, &move->before, move->move, RK_NOTATION_SAN, move->san);
    position_title_move(rules, &move->before, move->move, review->study.voice, move->written);
    move->better[0] = '\0';
    rk_move better = move->judgement->better;
    if (is_fault(move->judgement->verdict) && better != RK_NO_MOVE)
        position_title_move(rules, &move->before, better, review->study.voice, move->better);
    return true;
}

reviewed_move review_move_at(const tutor_job *review, uint32_t ply)
{
    reviewed_move move = {0};
    while (move.ply < ply && review_next(review, &move))
        continue;
    return move;
}

const char *verdict_name(rk_verdict verdict)
{
    static const char *const names[] = {NULL, "best", "good", "inaccuracy", "mistake", "blunder"};
    return verdict < RK_COUNT(names) ? names[verdict] : NULL;
}

const char *verdict_sign(rk_verdict verdict)
{
    static const char *const signs[] = {"", "", "", "?!", "?", "??"};
    return verdict < RK_COUNT(signs) ? signs[verdict] : "";
}

const char *verdict_title(rk_verdict verdict, const rk_voice *voice)
{
    static const char *const titles[] = {
        RK_N("Not judged"), RK_N("Best move"), RK_N("Good move"),
        RK_N("Inaccuracy"), RK_N("Mistake"),   RK_N("Blunder"),
    };
    return RK_TR(voice, titles[verdict < RK_COUNT(titles) ? verdict : RK_UNJUDGED]);
}

double whites_chances(const reviewed_move *move)
{
    return move->side == RK_WHITE ? move->judgement->chances : 1 - move->judgement->chances;
}

double accuracy_of(double cost)
{
    return exp2(-cost / HALVING_COST);
}

void say_reviewed_move(rk_text *words, const reviewed_move *move)
{
    say_move_number(words, move->number, move->side);
    rk_text_printf(words, "%s%s", move->written, verdict_sign(move->judgement->verdict));
}

void say_why(rk_text *words, const reviewed_move *move, const rk_voice *voice)
{
    const rk_judgement *judgement = move->judgement;
    rk_text_add_harmless(words, judgement->fault.text);
    if (!move->better[0])
        return;
    rk_text_add(words, judgement->fault.text[0] ? " " : "");
    if (judgement->remedy.text[0])
        RK_SAY(words, voice, "Better: {1}", judgement->remedy.text);
    else
        RK_SAY(words, voice, "{1} was better.", move->better);
}

static void say_tally(rk_text *words, rk_verdict verdict, int64_t count, const rk_voice *voice)
{
    rk_short_text number = rk_number(count);
    if (verdict == RK_BLUNDER && count == 1)
        RK_SAY(words, voice, "1 blunder");
    else if (verdict == RK_BLUNDER)
        RK_SAY(words, voice, "{1} blunders", number.text);
    else if (verdict == RK_MISTAKE && count == 1)
        RK_SAY(words, voice, "1 mistake");
    else if (verdict == RK_MISTAKE)
        RK_SAY(words, voice, "{1} mistakes", number.text);
    else if (count == 1)
        RK_SAY(words, voice, "1 inaccuracy");
    else
        RK_SAY(words, voice, "{1} inaccuracies", number.text);
}

typedef struct tally {
    int64_t verdicts[RK_BLUNDER + 1];
    int64_t moves; /* that have a verdict */
    double cost;   /* of them all */
} tally;

static tally tally_of(const tutor_job *review, rk_side side)
{
    tally sum = {0};
    for (reviewed_move move = {0}; review_next(review, &move);)
        if (move.side == side && verdict_name(move.judgement->verdict)) {
            sum.verdicts[move.judgement->verdict]++;
            sum.moves++;
            sum.cost += move.judgement->cost;
        }
    return sum;
}

void say_summary(rk_text *words, const tutor_job *review, rk_side side, const rk_voice *voice)
{
    const char *name = rk_side_title(review->game.rules, side, voice);
    tally sum = tally_of(review, side);
    rk_text faults = {0};
    for (rk_verdict verdict = RK_BLUNDER; verdict >= RK_INACCURACY; verdict--)
        if (sum.verdicts[verdict] > 0) {
            rk_text_add(&faults, faults.length ? ", " : "");
            say_tally(&faults, verdict, sum.verdicts[verdict], voice);
        }
    double cost = sum.moves ? sum.cost / (double)sum.moves : 0;
    rk_short_text percent = rk_number(lround(100 * accuracy_of(cost)));
    if (sum.moves == 0)
        RK_SAY(words, voice, "{1} made no mistake.", name);
    else if (faults.length == 0)
        RK_SAY(words, voice, "{1} made no mistake (accuracy {2}%).", name, percent.text);
    else
        RK_SAY(words, voice, "{1} made {2} (accuracy {3}%).", name, rk_text_get(&faults),
               percent.text);
    words->failed |= faults.failed;
    rk_text_free(&faults);
}
