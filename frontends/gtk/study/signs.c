#include "study/signs.h"

#include "common/study.h"

#include <glib.h>

uint32_t ink_colour(move_ink ink, bool dark)
{
    static const uint32_t colours[INK_COUNT][2] = {
        [INK_FAINT] = {0x6b6b6bff, 0xa8a8a8ff},   [INK_COMMENT] = {0x7a5428ff, 0xdcc39aff},
        [INK_GOOD] = {0x17753aff, 0x6fd695ff},    [INK_DUBIOUS] = {0x1a63bdff, 0x86b7f0ff},
        [INK_MISTAKE] = {0xbd5800ff, 0xffa85eff}, [INK_BLUNDER] = {0xc01c28ff, 0xff8072ff},
    };
    return colours[ink][dark];
}

move_signs signs_of(const rk_view *view, const rk_view_move *move, uint32_t ply)
{
    static const move_signs inks[] = {
        {"??", INK_BLUNDER}, {"?!", INK_DUBIOUS}, {"?", INK_MISTAKE}, {"!", INK_GOOD}};
    const char *text = signs_after(view, move, ply);
    for (size_t i = 0; i < RK_COUNT(inks); i++)
        if (g_str_has_prefix(text, inks[i].text))
            return (move_signs){text, inks[i].ink};
    return (move_signs){text, INK_PLAIN};
}

move_signs signs_of_last_move(const rk_view *view)
{
    if (view->ply == 0 || view->card.kind == RK_CARD_LESSON)
        return (move_signs){"", INK_PLAIN};
    int index = view->tree ? tree_index_of(view->tree, view->node) : -1;
    bool main = index < 0 || view->tree->nodes[index].depth == 0;
    return signs_of(view, &view->moves[view->ply - 1], main ? view->ply : 0);
}
