/* Correction history. The evaluation misjudges positions of one structure alike, and those after
 * the same two moves, so the search keeps track of how far its results were from it, and corrects
 * later ones by that. */
#include "history.h"

enum {
    CORRECTION_LIMIT = 1024,
    CORRECTION_PER_CENTIPAWN = 20, /* of the sum over a position's features */
    CORRECTION_DEPTH_SCALE = 8,
    RULE50_SCALE = 200
};

static int16_t *correction_of(rk_searcher *searcher, const search_frame *frame, int feature)
{
    /* The top bits of the product depend on all those of the feature. */
    uint64_t digest = game_feature(&frame->position, feature) * 0x9e3779b97f4a7c15U;
    return &searcher->history.corrections[feature][digest >> (64 - CORRECTION_BITS)]
                                         [game_turn(&frame->position)];
}

/* NULL at the root, and after a null move. */
static int16_t *continuation_correction(rk_searcher *searcher, const search_frame *frame)
{
    if (!frame[-1].move || !frame[-2].move)
        return NULL;
    uint32_t digest = (frame[-1].role * GAME_ROLE_COUNT + frame[-2].role) * 0x9e3779b1U;
    return &searcher->history
                .continuation_corrections[digest >> (32 - CONTINUATION_CORRECTION_BITS)];
}

int score_corrected(rk_searcher *searcher, const search_frame *frame, int static_eval)
{
    if (searcher->hunting)
        return static_eval;
    const int16_t *after_moves = continuation_correction(searcher, frame);
    int sum = after_moves ? *after_moves : 0;
    for (int feature = 0; feature < GAME_FEATURE_COUNT; feature++)
        sum += *correction_of(searcher, frame, feature);

    /* A lead is worth less as a draw for want of progress comes near. */
    int quiet_plies = min_int((int)game_quiet_plies(&frame->position), RULE50_SCALE);
    int faded = static_eval - static_eval * quiet_plies / RULE50_SCALE;
    return clamp_int(faded + sum / CORRECTION_PER_CENTIPAWN, -RK_SCORE_LIMIT, RK_SCORE_LIMIT);
}

void correction_update(rk_searcher *searcher, const search_frame *frame, int depth, int score)
{
    int error = (score - frame->static_eval) * depth / CORRECTION_DEPTH_SCALE;
    int by = clamp_int(error, -CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
    for (int feature = 0; feature < GAME_FEATURE_COUNT; feature++)
        apply_gravity(correction_of(searcher, frame, feature), by, CORRECTION_LIMIT);
    int16_t *after_moves = continuation_correction(searcher, frame);
    if (after_moves)
        apply_gravity(after_moves, by, CORRECTION_LIMIT);
}
