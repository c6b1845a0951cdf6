#include "record/tree.h"

#include <rookery/support/words.h>

#include <stdlib.h>

bool tree_has_child(const record *self, node_id parent, node_id id)
{
    node_id child = record_node(self, parent)->child;
    while (child && child != id)
        child = self->nodes[child].sibling;
    return child != NO_NODE;
}

/* A node that was cut off still knows its parent. */
bool tree_has(const record *self, node_id id)
{
    while (id != ROOT && id < self->count && tree_has_child(self, self->nodes[id].parent, id))
        id = self->nodes[id].parent;
    return id == ROOT;
}

uint32_t tree_ply(const record *self, node_id id)
{
    uint32_t ply = 0;
    for (; id != ROOT; id = self->nodes[id].parent)
        ply++;
    return ply;
}

uint32_t tree_rank(const record *self, node_id id)
{
    uint32_t rank = 0;
    for (node_id each = self->nodes[self->nodes[id].parent].child; each != id; rank++)
        each = self->nodes[each].sibling;
    return rank;
}

node_id tree_child(const record *self, node_id parent, rk_move move)
{
    node_id child = record_node(self, parent)->child;
    while (child && self->nodes[child].move != move)
        child = self->nodes[child].sibling;
    return child;
}

/* A parent's id is below its children's. */
bool tree_is_played(const record *self, node_id id)
{
    node_id played = self->head;
    while (played > id)
        played = self->nodes[played].parent;
    return played == id;
}

node_id tree_leaf(const record *self, node_id id)
{
    while (record_node(self, id)->child)
        id = self->nodes[id].child;
    return id;
}

node_id tree_main_end(const record *self)
{
    return tree_leaf(self, self->head);
}

node_id *tree_way(const record *self, node_id id)
{
    uint32_t ply = tree_ply(self, id);
    node_id *way = calloc((size_t)ply + 1, sizeof *way);
    for (; way && ply > 0; id = self->nodes[id].parent)
        way[ply--] = id;
    return way;
}

bool tree_position(const record *self, node_id id, rk_position *position, rk_problem *problem)
{
    node_id *way = tree_way(self, id);
    if (!way)
        return rk_out_of_memory(problem);
    *position = self->line.start;
    for (uint32_t ply = 0; way[ply] != id;)
        position_advance(self->line.rules, position, self->nodes[way[++ply]].move);
    free(way);
    return true;
}

void tree_write_path(rk_text *path, const record *self, node_id id)
{
    node_id *way = tree_way(self, id);
    uint32_t last = tree_ply(self, id);
    path->failed |= !way;
    rk_text_printf(path, "%u", last);
    for (uint32_t ply = 1; way && ply <= last; ply++)
        if (tree_rank(self, way[ply]) > 0)
            rk_text_printf(path, ":%u.%u", ply, tree_rank(self, way[ply]));
    free(way);
}

bool tree_read_path(const record *self, const char **text, node_id *id)
{
    char *rest;
    unsigned long last = strtoul(*text, &rest, 10);
    if (rest == *text)
        return false;
    *id = ROOT;
    for (unsigned long ply = 1; ply <= last; ply++) {
        char *dot;
        unsigned long rank = 0;
        if (*rest == ':' && strtoul(rest + 1, &dot, 10) == ply && *dot == '.')
            rank = strtoul(dot + 1, &rest, 10);
        for (*id = record_node(self, *id)->child; *id && rank > 0; rank--)
            *id = self->nodes[*id].sibling;
        if (!*id)
            return false;
    }
    *text = rest + (*rest == ' ');
    return *rest == ' ' || *rest == '\0';
}
