/* How deep a move is searched: less if it comes late (late move reductions, LMR), and more if it
 * is the only good one (singular extensions). */
#include "node.h"

enum {
    PLY = 1024, /* reductions are reckoned in parts of a ply */
    LEAST_REDUCTION = PLY * 3 / 4,
    LOGARITHM_PRODUCT_PER_PLY = LOGARITHM_ONE * LOGARITHM_ONE * 9 / 4,
    HISTORY_PER_PLY = 9000,
    MANY_CUTOFFS = 4,

    HINDSIGHT_EXTENSION_MIN_REDUCTION = 3,
    HINDSIGHT_REDUCTION_MIN_REDUCTION = 2,
    HINDSIGHT_REDUCTION_MARGIN = 100,

    SINGULAR_MIN_DEPTH = 5,
    SINGULAR_DEPTH_SLACK = 3,
    SINGULAR_MARGIN_PER_DEPTH = 1,
    DOUBLE_EXTENSION_MARGIN = 16,
    NEGATIVE_EXTENSION = -2
};

static int lmr_base(const rk_searcher *searcher, int depth, int move_number)
{
    int product = searcher->logarithms[min_int(depth, LOGARITHM_COUNT - 1)] *
                  searcher->logarithms[min_int(move_number, LOGARITHM_COUNT - 1)];
    return LEAST_REDUCTION + product * PLY / LOGARITHM_PRODUCT_PER_PLY;
}

int base_reduction(const rk_searcher *searcher, int depth, int move_number)
{
    return lmr_base(searcher, depth, move_number) / PLY;
}

int late_move_reduction(const rk_searcher *searcher, const node *here, const candidate *next)
{
    if (!searcher->selective || here->depth < 2 || next->number <= 1 + here->pv_node)
        return 0;
    int parts = lmr_base(searcher, here->depth, next->number);
    if (next->gain)
        parts = next->bad_capture ? parts / 2 : parts / 2 - PLY;
    parts -= next->history * PLY / HISTORY_PER_PLY;
    parts += PLY * (here->cut_node - here->pv_node - game_in_danger(&here->frame[1].position));
    if (here->frame[1].cutoffs >= MANY_CUTOFFS)
        parts += PLY * 3 / 4;
    if (!here->improving)
        parts += PLY / 2;
    if (!next->gain && here->tt_move && game_gain(&here->frame->position, here->tt_move))
        parts += PLY;
    return clamp_int(parts / PLY, 0, here->depth - 2);
}

/* A reduced move that turns out to have gained gets a ply back, and one that has lost much loses
 * another. */
int hindsight_extension(const node *here)
{
    const search_frame *parent = here->frame - 1;
    if (parent->reduction < HINDSIGHT_REDUCTION_MIN_REDUCTION || parent->static_eval == NO_SCORE)
        return 0;
    int gained = -here->frame->static_eval - parent->static_eval;
    if (gained > 0)
        return parent->reduction >= HINDSIGHT_EXTENSION_MIN_REDUCTION;
    return -(gained < -HINDSIGHT_REDUCTION_MARGIN && here->depth > 1);
}

static bool may_be_singular(const rk_searcher *searcher, const node *here)
{
    return searcher->uses_margins && here->depth >= SINGULAR_MIN_DEPTH &&
           here->frame->ply < 2 * searcher->depth && (here->entry.bound & BOUND_LOWER) &&
           here->entry.depth >= here->depth - SINGULAR_DEPTH_SLACK &&
           !is_decisive(here->entry.score);
}

/* The table's move is singular if a shallow search finds all the others clearly worse. */
singularity singular_extension(rk_searcher *searcher, const node *here)
{
    if (!may_be_singular(searcher, here))
        return (singularity){0};
    node others = *here;
    others.excluded = here->tt_move;
    others.pv_node = false;
    others.depth = (here->depth - 1) / 2;
    others.beta = here->entry.score - SINGULAR_MARGIN_PER_DEPTH * here->depth;
    others.alpha = others.beta - 1;
    int score = search_moves(searcher, &others);

    if (score < others.beta) {
        bool doubly = !here->pv_node && score < others.beta - DOUBLE_EXTENSION_MARGIN;
        return (singularity){.extension = 1 + doubly};
    }
    if (others.beta >= here->beta) /* multi-cut */
        return (singularity){.cuts = true, .score = others.beta};
    bool others_may_cut = here->entry.score >= here->beta || here->cut_node;
    return (singularity){.extension = others_may_cut ? NEGATIVE_EXTENSION : 0};
}
