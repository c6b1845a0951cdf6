/* The search and the adviser, as lessons use them. */
#ifndef COURSE_MIND_H
#define COURSE_MIND_H

#include "trail.h"

/* Searches are bounded by nodes, so a lesson behaves the same on every machine. */
enum { GLANCE_NODES = 40000, THOUGHT_NODES = 300000 };

typedef struct mind {
    const rk_school *school;
    const rk_adviser *adviser;
    const rk_search *search; /* the one last used, and its memory */
    rk_searcher *searcher;
} mind;

void mind_free(mind *thinker);

/* Neither of these takes practice rules. The report lasts until the next call, and is NULL if
 * there is no legal move or no memory. */
const rk_search_report *mind_search(mind *thinker, const trail *game, uint64_t nodes,
                                    uint32_t lines);
rk_judgement mind_judge(mind *thinker, const trail *game, rk_move move, const rk_voice *voice);

#endif
