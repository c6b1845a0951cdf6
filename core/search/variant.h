/* A game that builds on the search's own, with other endings: see rk_base_extension. */
#ifndef SEARCH_VARIANT_H
#define SEARCH_VARIANT_H

#include "searcher.h"

/* NULL for any other game. */
static inline const rk_base_extension *variant_of(const rk_rules *rules)
{
    const rk_base_extension *variant = rk_extension(&rules->component, RK_BASE_EXTENSION);
    return variant && variant->has_ended ? variant : NULL;
}

/* `usual` is how the search's own game would stand. */
rk_result variant_result(const rk_base_extension *variant, const game_position *position,
                         uint32_t occurrences, rk_result usual);

/* For the side to move. */
int32_t variant_bonus(const rk_base_extension *variant, const game_position *position);

#endif
