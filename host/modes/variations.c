#include "modes/variations.h"

#include "record/tree.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static bool fail_as_no_node(const char *id, rk_problem *problem)
{
    return RK_FAIL(problem, "no_node", "This game has no node \"{1}\".", id);
}

bool check_node(const rk_session *session, node_id id, rk_problem *problem)
{
    return tree_has(session_record(session), id) || fail_as_no_node(rk_number(id).text, problem);
}

bool read_node(const rk_session *session, const char *text, node_id *id, rk_problem *problem)
{
    int64_t number = 0;
    bool read = text && read_integer(text, 0, UINT32_MAX, &number);
    *id = (node_id)number;
    return read ? check_node(session, *id, problem) : fail_as_no_node(text ? text : "", problem);
}

bool line_goes_on(const game *line, uint32_t ply, rk_problem *problem)
{
    return ply < line->ply || !is_final(game_outcome(line)) ||
           RK_FAIL(problem, "game_over", "No move can be played here. Go to an earlier position.");
}

bool line_to_node(game *line, const record *kept, node_id id, rk_problem *problem)
{
    game_init(line, kept->line.rules, &kept->line.start);
    node_id *way = tree_way(kept, id);
    if (!way)
        return rk_out_of_memory(problem);
    bool whole = true;
    while (whole && way[line->ply] != id)
        whole = game_play(line, kept->nodes[way[line->ply + 1]].move, problem);
    free(way);
    return whole;
}

/* A move after such a node would be taken for one that was played, or taken back. So, as in any
 * book, the analysis is a variation that begins by repeating the last move. */
static bool ends_play(const record *kept, node_id id)
{
    return id != ROOT &&
           (id == kept->head || id == tree_main_end(kept) || kept->nodes[id].ending.reason);
}

static node_id find_repetition(const record *kept, node_id id)
{
    const node *nodes = kept->nodes;
    node_id other = nodes[nodes[id].parent].child;
    while (other && (nodes[other].move != nodes[id].move || ends_play(kept, other)))
        other = nodes[other].sibling;
    return other;
}

/* Goes along the moves as far as the tree has them, and returns how many that is. */
static uint32_t follow(const record *kept, node_id *at, const rk_move *moves, uint32_t count,
                       bool extend)
{
    uint32_t known = 0;
    while (known < count) {
        node_id next = tree_child(kept, *at, moves[known]);
        known += next != NO_NODE;
        if (!next && !extend && ends_play(kept, *at))
            next = find_repetition(kept, *at);
        if (!next)
            break;
        *at = next;
    }
    return known;
}

bool plan_moves(tree_plan *plan, const record *kept, node_id from, const rk_move *moves,
                uint32_t count, bool extend, node_id *last, rk_problem *problem)
{
    if (tree_ply(kept, from) + count > GAME_MAX_PLIES)
        return RK_FAIL(problem, "too_large", "A game can have at most {1} moves by each side.",
                       rk_number(GAME_MAX_PLIES / 2).text);
    uint32_t known = follow(kept, &from, moves, count, extend);
    *last = from;
    if (known == count)
        return true;
    rk_move *branch = calloc((size_t)count + 1, sizeof *branch);
    if (!branch)
        return rk_out_of_memory(problem);
    bool repeats = !extend && ends_play(kept, from);
    uint32_t length = count - known + repeats;
    branch[0] = record_node(kept, from)->move;
    memcpy(branch + repeats, moves + known, (count - known) * sizeof *branch);
    plan_graft(plan, kept, repeats ? kept->nodes[from].parent : from, branch, length);
    free(branch);
    *last = (kept->count ? kept->count - 1 : ROOT) + length;
    return true;
}

static bool is_fixed(const rk_session *session, node_id id)
{
    return tree_is_played(session_record(session), id) && !session_is_study(session);
}

static bool fail_as_played(rk_problem *problem)
{
    return RK_FAIL(problem, "played_move",
                   "The moves of the game stay as they were played. To make a game of another "
                   "line, choose Play on from here.");
}

/* The first move of the innermost variation that a node is in, or NO_NODE on the main line. */
static node_id start_of_variation(const record *kept, node_id id)
{
    while (id != ROOT && kept->nodes[kept->nodes[id].parent].child == id)
        id = kept->nodes[id].parent;
    return id;
}

static bool fail_as_main_line(rk_problem *problem)
{
    return RK_FAIL(problem, "nothing_to_do", "This is the main line already.");
}

bool plan_promotion(tree_plan *plan, const rk_session *session, node_id id, rk_problem *problem)
{
    const record *kept = session_record(session);
    node_id first = start_of_variation(kept, id);
    if (!first)
        return fail_as_main_line(problem);
    uint32_t best = is_fixed(session, kept->nodes[kept->nodes[first].parent].child);
    if (tree_rank(kept, first) == best)
        return fail_as_played(problem);
    if (plan)
        plan_order(plan, kept, first, best);
    return true;
}

/* From the inside out, so that no step changes the path of a later one. */
bool plan_main_line(tree_plan *plan, const rk_session *session, node_id id, rk_problem *problem)
{
    const record *kept = session_record(session);
    node_id first = start_of_variation(kept, id);
    if (!first)
        return fail_as_main_line(problem);
    if (!session_is_study(session))
        return fail_as_played(problem);
    for (; plan && first; first = start_of_variation(kept, kept->nodes[first].parent))
        plan_order(plan, kept, first, 0);
    return true;
}

bool plan_deletion(tree_plan *plan, const rk_session *session, node_id id, rk_problem *problem)
{
    if (id == ROOT)
        return RK_FAIL(problem, "nothing_to_do", "This is the start. Go to a move first.");
    if (is_fixed(session, id))
        return fail_as_played(problem);
    if (plan)
        plan_cut(plan, session_record(session), id);
    return true;
}
