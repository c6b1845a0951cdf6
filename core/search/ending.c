/* Mate scores, repetition detection and contempt. */
#include "variant.h"

#include <rookery/support/squares.h>

static uint64_t earlier_key(const rk_searcher *searcher, const search_frame *frame, uint32_t back)
{
    const rk_search_request *request = searcher->request;
    uint32_t ply = (uint32_t)frame->ply;
    if (back <= ply)
        return game_key(&(frame - back)->position);
    return request->history[request->history_length - (back - ply)];
}

static uint32_t count_occurrences(const rk_searcher *searcher, const search_frame *frame)
{
    uint64_t key = game_key(&frame->position);
    uint32_t occurrences = 1;
    for (uint32_t back = 2; back <= frame->reversible_plies; back += 2) {
        if (earlier_key(searcher, frame, back) != key)
            continue;
        /* If best play goes round once after the root, it goes round again. The moves that led to
         * the root may have been mistakes, so they prove nothing of the kind. */
        if (back < (uint32_t)frame->ply)
            return OCCURRENCES_THAT_DRAW;
        occurrences++;
    }
    return occurrences;
}

static int score_of_result(const rk_searcher *searcher, const search_frame *frame, rk_result result)
{
    rk_side turn = game_turn(&frame->position);
    if (result == RK_DRAW)
        return turn == RK_WHITE ? -searcher->owner.white_contempt : searcher->owner.white_contempt;

    int win = RK_SCORE_WIN - frame->ply;
    return result == rk_win_for(turn) ? win : -win;
}

bool score_if_over(const rk_searcher *searcher, const search_frame *frame, int *score)
{
    uint32_t occurrences = count_occurrences(searcher, frame);
    rk_result result = game_result(&frame->position, occurrences);
    if (searcher->variant)
        result = variant_result(searcher->variant, &frame->position, occurrences, result);
    if (result == RK_ONGOING)
        return false;
    *score = score_of_result(searcher, frame, result);
    return true;
}

int score_without_moves(const rk_searcher *searcher, const search_frame *frame)
{
    rk_result result = game_result_without_moves(&frame->position);
    if (searcher->variant)
        result = variant_result(searcher->variant, &frame->position, 1, result);
    return score_of_result(searcher, frame, result);
}
