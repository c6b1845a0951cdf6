#include "tree.h"

#include "describe.h"

#include <rookery/support/words.h>

enum { DEEPEST_INDENT = 16 };

static void add_move(rk_text *text, const rk_view_node *node, bool numbered)
{
    if (numbered)
        rk_text_printf(text, "%s%s", node->label, node->move.side == RK_WHITE ? " " : "");
    rk_text_printf(text, "%s%s [%u]", node->move.written, node->move.signs, node->id);
}

void describe_tree(rk_text *text, const game_table *table)
{
    const rk_view_tree *tree = table->view->tree;
    if (*tree->comment)
        rk_text_printf(text, "{%s}\n", tree->comment);
    if (tree->node_count == 0)
        RK_SAY_LINE(text, table->voice, "No move has been played yet.");
    const rk_view_node *end = tree->nodes + tree->node_count;
    for (const rk_view_node *node = tree->nodes; node < end; node++) {
        int indent = 2 * (int)(node->depth < DEEPEST_INDENT ? node->depth : DEEPEST_INDENT);
        if (node == tree->nodes || node->opens || node[-1].closes > 0)
            rk_text_printf(text, "%*s%s", indent, "", node->opens ? "(" : "");
        if (*node->intro)
            rk_text_printf(text, "{%s} ", node->intro);
        rk_text_add(text, node->id == table->view->node ? "> " : "");
        add_move(text, node, node->numbered);
        if (*node->move.comment)
            rk_text_printf(text, " {%s}", node->move.comment);
        for (uint32_t i = 0; i < node->closes; i++)
            rk_text_add(text, ")");
        rk_text_add(text, node + 1 == end || node[1].opens || node->closes > 0 ? "\n" : " ");
    }
}

void describe_shapes(rk_text *text, const game_table *table)
{
    static const char *const colours[] = {RK_N("green"), RK_N("red"), RK_N("yellow"), RK_N("blue")};
    const rk_view *view = table->view;
    for (uint32_t i = 0; i < view->shape_count; i++) {
        const rk_shape *shape = &view->shapes[i];
        RK_SAY_LINE(text, table->voice,
                    shape->from == shape->to ? RK_N("A {1} circle on {2}.")
                                             : RK_N("A {1} arrow from {2} to {3}."),
                    RK_TR(table->voice, colours[shape->colour]), view->squares[shape->from].title,
                    view->squares[shape->to].title);
    }
}

static void describe_sequels(rk_text *text, const game_table *table)
{
    const rk_view *view = table->view;
    rk_text moves = {0};
    for (uint32_t i = 0; view->tree && i < view->tree->node_count; i++)
        if (view->tree->nodes[i].parent == view->node) {
            rk_text_add(&moves, moves.length > 0 ? ", " : "");
            add_move(&moves, &view->tree->nodes[i], true);
        }
    describe_list(text, table, RK_N("Then: {1}."), &moves);
}

void describe_position(rk_text *text, const game_table *table)
{
    describe_last_move(text, table);
    if (*table->view->comment)
        RK_SAY_LINE(text, table->voice, "Comment: {1}", table->view->comment);
    describe_shapes(text, table);
    describe_sequels(text, table);
    rk_text_printf(text, "%s\n", table->view->status);
}
