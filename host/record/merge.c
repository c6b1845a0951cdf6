#include "record/merge.h"

#include "record/comment.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static bool same_ending(ending a, ending b)
{
    return a.result == b.result && a.reason == b.reason;
}

/* An ending joins only a move after which nothing else happened. */
static node_id find_twin(const record *self, node_id parent, const node *wanted)
{
    node_id near = NO_NODE;
    for (node_id id = self->nodes[parent].child; id; id = self->nodes[id].sibling) {
        const node *each = &self->nodes[id];
        if (each->move != wanted->move)
            continue;
        if (same_ending(each->ending, wanted->ending))
            return id;
        bool bare = !each->ending.reason && !each->child && id != self->head;
        if (bare || (!wanted->ending.reason && !wanted->child))
            near = id;
    }
    return near;
}

static void merge_comment(rk_text *own, const rk_text *other)
{
    if (strstr(rk_text_get(other), rk_text_get(own)))
        rk_text_cut(own, 0);
    comment_add_once(own, rk_text_get(other));
}

static bool merge_node(record *self, node_id id, const node *other)
{
    node *own = &self->nodes[id];
    if (own->clock == NO_CLOCK)
        own->clock = other->clock;
    if (!own->ending.reason && !own->child)
        own->ending = other->ending;
    notes *written = other->notes ? record_edit_notes(self, id) : NULL;
    if (!written)
        return !other->notes;
    merge_comment(&written->opening, &other->notes->opening);
    merge_comment(&written->glyphs, &other->notes->glyphs);
    merge_comment(&written->comment, &other->notes->comment);
    return true;
}

bool record_merge(record *self, const record *other, rk_problem *problem)
{
    /* A parent's id is below its children's, so its twin is known when they are reached. */
    node_id *twins = calloc((size_t)other->count + 1, sizeof *twins);
    bool whole =
        twins && record_reserve(self, NULL) && merge_node(self, ROOT, record_node(other, ROOT));
    for (node_id parent = ROOT; whole && parent < other->count; parent++)
        for (node_id id = other->nodes[parent].child; whole && id; id = other->nodes[id].sibling) {
            const node *each = &other->nodes[id];
            twins[id] = find_twin(self, twins[parent], each);
            if (!twins[id])
                twins[id] = record_add(self, twins[parent], NO_NODE, each->move, NULL);
            whole = twins[id] && merge_node(self, twins[id], each);
        }
    free(twins);
    return (whole && !record_failed(self)) || rk_out_of_memory(problem);
}

bool record_copy(record *copy, const record *original, rk_problem *problem)
{
    rk_text_add(&copy->tags, rk_text_get(&original->tags));
    record_set_out(copy, original->line.rules, &original->line.start);
    if (!record_merge(copy, original, problem) || !record_go(copy, original->line.ply, problem))
        return false;
    copy->now = original->now;
    copy->tagged_end = original->tagged_end == original->head ? copy->head : ROOT;
    return true;
}
