#include "theme.h"

#include "advice.h"
#include "tactics.h"

#include <string.h>

static const struct {
    const char *name, *title;
} themes[] = {
    [TACTIC_NONE] = {"mate", RK_N("Mate")},
    [TACTIC_FORK] = {"fork", RK_N("Fork")},
    [TACTIC_SKEWER] = {"skewer", RK_N("Skewer")},
    [TACTIC_PIN] = {"pin", RK_N("Pin")},
    [TACTIC_PINNED_TARGET] = {"pin", RK_N("Pin")},
    [TACTIC_PINNED_DEFENDER] = {"pin", RK_N("Pin")},
    [TACTIC_DISCOVERY] = {"discoveredAttack", RK_N("Discovered attack")},
    [TACTIC_LOOSE_PIECE] = {"hangingPiece", RK_N("Hanging piece")},
};

rk_themes themes_of(const line *played)
{
    bool mates = line_moves_to_win(played, played->mover) && line_ends_in_mate(played);
    tactic_kind kind =
        mates ? TACTIC_NONE : tactic_find(played, 0, line_booty(played, played->mover)).kind;
    return (rk_themes){{themes[kind].name}, mates || kind};
}

const char *theme_title(const rk_rules *rules, const char *name, const rk_voice *voice)
{
    (void)rules;
    for (size_t i = 0; i < RK_COUNT(themes); i++)
        if (strcmp(themes[i].name, name) == 0)
            return RK_TR(voice, themes[i].title);
    return NULL;
}
