/* Pieces that are being set up, and that need not make a position that can be played from. */
#ifndef HOST_BASE_PLACEMENT_H
#define HOST_BASE_PLACEMENT_H

#include <rookery/draft.h>
#include <rookery/support/fen.h>
#include <rookery/support/text.h>

/* The request's squares, side and piece are the game's. */
void placement_edit(rk_fen *fen, const rk_draft_request *request);

/* What the rules make of a placement. */
typedef struct fitted_placement {
    char fen[RK_FEN_SIZE];
    bool playable;
    rk_position position; /* if it is */
    rk_switch switches[RK_MAX_SWITCHES];
    uint32_t switch_count;
} fitted_placement;

/* Adds to `status` whether it can be played, and if not, why. */
void placement_fit(fitted_placement *self, const rk_rules *rules, const rk_fen *fen,
                   rk_text *status, const rk_voice *voice);

#endif
