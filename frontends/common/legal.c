#include "legal.h"

/* Kinds are numbered from the least valuable. */
static void insert_by_choice(const rk_legal_move **list, uint32_t count,
                             const rk_legal_move *action)
{
    for (; count > 0 && list[count - 1]->choice < action->choice; count--)
        list[count] = list[count - 1];
    list[count] = action;
}

static uint32_t collect(const rk_view *view, rk_square from, rk_square to, bool by_also_to,
                        const rk_legal_move **found)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < view->legal_count && count < RK_MAX_PIECE_KINDS; i++) {
        const rk_legal_move *action = &view->legal[i];
        rk_square target = by_also_to ? action->also_to : action->to;
        if (!action->pass && action->from == from && action->to != from && target == to)
            insert_by_choice(found, count++, action);
    }
    return count;
}

uint32_t find_legal_moves(const rk_view *view, rk_square from, rk_square to,
                          const rk_legal_move *found[RK_MAX_PIECE_KINDS])
{
    if (to == RK_NO_SQUARE || to == from)
        return 0;

    /* A move that really goes to a square outranks one that only accepts a drop there. */
    uint32_t count = collect(view, from, to, false, found);
    return count > 0 ? count : collect(view, from, to, true, found);
}

const rk_legal_move *find_legal_move(const rk_view *view, rk_square from, rk_square to)
{
    const rk_legal_move *found[RK_MAX_PIECE_KINDS];
    return find_legal_moves(view, from, to, found) > 0 ? found[0] : NULL;
}

const rk_legal_move *board_spot_move(const board_controller *board)
{
    for (uint32_t i = 0; i < board->view->legal_count; i++) {
        const rk_legal_move *action = &board->view->legal[i];
        if (!action->pass && action->from == board->picked && action->to == board->picked)
            return action;
    }
    return NULL;
}
