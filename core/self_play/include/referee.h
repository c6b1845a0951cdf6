/* Ends a game between computers early, once their scores have long agreed on its result. */
#ifndef ROOKERY_REFEREE_H
#define ROOKERY_REFEREE_H

#include <rookery/support/titles.h>

#include <stdlib.h>

/* How high or how level the score must stay, and for how many plies in a row. */
typedef struct referee_terms {
    int winning_score, plies_to_win;
    int level_score, plies_to_draw;
} referee_terms;

/* Start with zeros. */
typedef struct referee {
    int winning_plies; /* negative for Black */
    int level_plies;
} referee;

/* Hears White's score with each move, and gives the result or RK_ONGOING. A level score counts only
 * if it `may_draw`, and never in a game that points decide. */
static inline rk_result referee_hear(referee *self, const referee_terms *terms,
                                     const rk_rules *rules, int score, bool may_draw)
{
    int winner = (score >= terms->winning_score) - (score <= -terms->winning_score);
    self->winning_plies = winner * self->winning_plies > 0 ? self->winning_plies + winner : winner;
    self->level_plies = may_draw && abs(score) <= terms->level_score ? self->level_plies + 1 : 0;
    if (abs(self->winning_plies) >= terms->plies_to_win)
        return winner > 0 ? RK_WHITE_WINS : RK_BLACK_WINS;
    bool drawn = self->level_plies >= terms->plies_to_draw && !rk_look_of(rules)->score;
    return drawn ? RK_DRAW : RK_ONGOING;
}

#endif
