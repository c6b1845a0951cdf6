#include "record/merge.h"

#include "record/comment.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef struct merging {
    record *self;
    const record *other;
    node_id *twins; /* of the other's nodes */
    bool *paired;   /* by own node: a move may be there twice, once with an ending */
} merging;

typedef bool likeness(const record *self, node_id id, const node *wanted);

static bool ends_alike(const record *self, node_id id, const node *wanted)
{
    ending own = self->nodes[id].ending;
    return own.result == wanted->ending.result && own.reason == wanted->ending.reason;
}

static bool is_bare(const node *each)
{
    return !each->ending.reason && !each->child;
}

/* An ending joins only a move after which nothing else happened. */
static bool can_join(const record *self, node_id id, const node *wanted)
{
    return is_bare(wanted) || (is_bare(&self->nodes[id]) && id != self->head);
}

static void find_twin(merging *work, node_id id, likeness *fits)
{
    const node *wanted = &work->other->nodes[id];
    const node *nodes = work->self->nodes;
    for (node_id own = nodes[work->twins[wanted->parent]].child; own && !work->twins[id];
         own = nodes[own].sibling)
        if (!work->paired[own] && nodes[own].move == wanted->move &&
            fits(work->self, own, wanted)) {
            work->twins[id] = own;
            work->paired[own] = true;
        }
}

static void merge_glyphs(rk_text *own, const char *other)
{
    if (own->length == 0) {
        rk_text_add(own, other);
        return;
    }
    for (size_t length; (length = strcspn(other, " ")) > 0; other += length + !!other[length]) {
        const char *known = own->bytes;
        while (known && (strcspn(known, " ") != length || memcmp(known, other, length) != 0))
            known = strchr(known + 1, '$');
        if (!known)
            rk_text_printf(own, " %.*s", (int)length, other);
    }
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
    if (is_bare(own))
        own->ending = other->ending;
    notes *written = other->notes ? record_edit_notes(self, id) : NULL;
    if (!written)
        return !other->notes;
    merge_comment(&written->opening, &other->notes->opening);
    merge_glyphs(&written->glyphs, rk_text_get(&other->notes->glyphs));
    merge_comment(&written->comment, &other->notes->comment);
    if (written->finding.length == 0 && other->notes->finding.length > 0)
        rk_text_add(&written->finding, other->notes->finding.bytes);
    return true;
}

static bool merge_children(merging *work, node_id parent)
{
    const node *nodes = work->other->nodes;
    node_id *twins = work->twins;
    for (node_id id = nodes[parent].child; id; id = nodes[id].sibling)
        find_twin(work, id, ends_alike);
    for (node_id id = nodes[parent].child; id; id = nodes[id].sibling) {
        find_twin(work, id, can_join);
        if (!twins[id])
            twins[id] = record_add(work->self, twins[parent], NO_NODE, nodes[id].move, NULL);
        if (!twins[id] || !merge_node(work->self, twins[id], &nodes[id]))
            return false;
        work->paired[twins[id]] = true;
    }
    return true;
}

bool record_merge(record *self, const record *other, rk_problem *problem)
{
    merging work = {self, other, calloc((size_t)other->count + 1, sizeof(node_id)),
                    calloc((size_t)self->count + other->count + 1, sizeof(bool))};
    bool whole = work.twins && work.paired && record_reserve(self, NULL) &&
                 merge_node(self, ROOT, record_node(other, ROOT));
    /* A parent's id is below its children's, so its twin is known when they are reached. */
    for (node_id parent = ROOT; whole && parent < other->count; parent++)
        if (parent == ROOT || work.twins[parent]) /* or else it was cut off */
            whole = merge_children(&work, parent);
    free(work.twins);
    free(work.paired);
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
