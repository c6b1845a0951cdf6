/* What a line proves, by name. */
#ifndef TUTOR_THEME_H
#define TUTOR_THEME_H

#include "tactics.h"

/* The themes that are not tactics. */
enum {
    THEME_MATE = TACTIC_KINDS,
    THEME_MATE_IN_1,
    THEME_MATE_IN_2,
    THEME_MATE_IN_3,
    THEME_MATE_IN_4,
    THEME_BACK_RANK_MATE,
    THEME_SMOTHERED_MATE,
    THEME_PROMOTION,
    THEME_SACRIFICE,
    THEME_FORCED_WIN, /* by anything but checkmate */
    THEME_FREEZE,

    /* No line proves these, but puzzles have them. */
    THEME_OPENING,
    THEME_MIDDLEGAME,
    THEME_ENDGAME
};

typedef struct theme {
    const char *name, *title;
    const char *clue; /* a first hint, which names no piece */
} theme;

const theme *theme_of(tactic_kind kind);

/* `index` is a tactic_kind, or one of the other themes. None is added twice. */
bool themes_have(const rk_themes *all, int index);
void themes_add(rk_themes *all, int index);

const char *theme_title(const rk_rules *rules, const char *name, const rk_voice *voice);

#endif
