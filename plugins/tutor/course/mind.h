/* The search and the adviser, as lessons use them. */
#ifndef COURSE_MIND_H
#define COURSE_MIND_H

#include "trail.h"

/* No search is bounded by time, so a lesson behaves the same on every machine. */
typedef enum effort {
    EFFORT_GLANCE,  /* for a score, or the opponent's move */
    EFFORT_THOUGHT, /* for a hint's move; its score means nothing */
    EFFORT_PROOF    /* for the best move and those within AS_GOOD of it */
} effort;

/* Centipawns within which two moves count as equally good. */
enum { AS_GOOD = 30 };

typedef struct mind {
    const rk_school *school;
    const rk_adviser *adviser;
    const rk_search *search; /* the one last used, and its memory */
    rk_searcher *searcher;
} mind;

void mind_free(mind *thinker);

/* Neither of these takes practice rules. The report lasts until the next call, and is NULL if
 * there is no legal move or no memory. */
const rk_search_report *mind_search(mind *thinker, const trail *game, effort spent);
rk_judgement mind_judge(mind *thinker, const trail *game, rk_move move, const rk_voice *voice);

#endif
