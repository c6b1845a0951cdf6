#include "session/explained.h"

#include <stdlib.h>

enum { MOST_EXPLAINED = 40 };

void explained_add(explained_move **list, const game *played, const move_report *report)
{
    explained_move *added = report->explained ? malloc(sizeof *added) : NULL;
    if (!added)
        return;
    *added = (explained_move){*list, played->ply, played->position,
                              game_key_at(played, played->ply), .report = *report};
    added->report.remark = "";
    added->report.memory = NULL;
    *list = added;
    for (int kept = 0; *list && kept < MOST_EXPLAINED; kept++)
        list = &(*list)->earlier;
    explained_free(list);
}

const explained_move *explained_find(const explained_move *list, const game *played, uint32_t ply)
{
    for (uint32_t back = 1; back <= 2 && back <= ply && ply <= played->ply; back++)
        for (const explained_move *each = list; each; each = each->earlier)
            if (each->ply == ply - back && each->key == game_key_at(played, each->ply) &&
                each->report.move == played->moves[each->ply])
                return each;
    return NULL;
}

void explained_free(explained_move **list)
{
    for (explained_move *first; (first = *list); free(first))
        *list = first->earlier;
}
