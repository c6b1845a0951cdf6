#include "record/tree_edit.h"

#include "record/edit.h"
#include "record/pgn/movetext.h"
#include "record/pgn/write.h"
#include "record/tree.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef enum verb { VERB_GRAFT = NOTE_PARTS, VERB_CUT, VERB_ORDER, NO_VERB } verb;

static const char *const verbs[NO_VERB] = {
    [NOTE_OPENING] = "opening", [NOTE_GLYPHS] = "glyphs", [NOTE_COMMENT] = "comment",
    [VERB_GRAFT] = "graft",     [VERB_CUT] = "cut",       [VERB_ORDER] = "order",
};

static rk_text *part_of(notes *written, note_part part)
{
    if (part == NOTE_OPENING)
        return &written->opening;
    return part == NOTE_GLYPHS ? &written->glyphs : &written->comment;
}

/* Planning */

/* Takes over the rest of the line. */
static void write_line(rk_text *lines, const record *kept, unsigned what, node_id id, rk_text rest)
{
    rk_text_printf(lines, "%s ", verbs[what]);
    tree_write_path(lines, kept, id);
    rk_text_printf(lines, " %s\n", rk_text_get(&rest));
    lines->failed |= rest.failed;
    rk_text_free(&rest);
}

/* The last step is the first to be taken back. */
static void plan_undoing(tree_plan *self, const record *kept, unsigned what, node_id id,
                         rk_text rest)
{
    rk_text lines = {.failed = self->backward.failed};
    write_line(&lines, kept, what, id, rest);
    rk_text_add(&lines, rk_text_get(&self->backward));
    rk_text_free(&self->backward);
    self->backward = lines;
}

static rk_text text_of(const char *words)
{
    rk_text text = {0};
    rk_text_add(&text, words);
    return text;
}

static rk_text two_ranks(uint32_t from, uint32_t to)
{
    rk_text text = {0};
    rk_text_printf(&text, "%u %u", from, to);
    return text;
}

void plan_graft(tree_plan *self, const record *kept, node_id parent, const rk_move *moves,
                uint32_t count)
{
    uint32_t rank = 0;
    for (node_id each = record_node(kept, parent)->child; each; each = kept->nodes[each].sibling)
        rank++;
    rk_text branch = {0};
    rk_position position;
    rk_text_printf(&branch, "%u ", rank);
    if (tree_position(kept, parent, &position, NULL))
        position_write_line(&branch, kept->line.rules, &position, moves, count);
    else
        branch.failed = true;
    write_line(&self->forward, kept, VERB_GRAFT, parent, branch);
    plan_undoing(self, kept, VERB_CUT, parent, text_of(rk_number(rank).text));
}

void plan_cut(tree_plan *self, const record *kept, node_id id)
{
    node_id parent = kept->nodes[id].parent;
    rk_short_text rank = rk_number(tree_rank(kept, id));
    rk_text branch = text_of(rank.text);
    pgn_write_branch(&branch, kept, id);
    write_line(&self->forward, kept, VERB_CUT, parent, text_of(rank.text));
    plan_undoing(self, kept, VERB_GRAFT, parent, branch);
}

void plan_order(tree_plan *self, const record *kept, node_id id, uint32_t rank)
{
    node_id parent = kept->nodes[id].parent;
    uint32_t old = tree_rank(kept, id);
    write_line(&self->forward, kept, VERB_ORDER, parent, two_ranks(old, rank));
    plan_undoing(self, kept, VERB_ORDER, parent, two_ranks(rank, old));
}

void plan_note(tree_plan *self, const record *kept, node_id id, note_part part, const char *text)
{
    notes written = *record_notes(kept, id);
    const char *old = rk_text_get(part_of(&written, part));
    if (strcmp(old, text) == 0)
        return;
    write_line(&self->forward, kept, part, id, text_of(text));
    plan_undoing(self, kept, part, id, text_of(old));
}

void plan_head_to_end(tree_plan *self, const record *kept)
{
    record_write_edit(&self->forward, kept, &(edit){EDIT_HEAD, .number = GAME_MAX_PLIES});
    record_write_edit(&self->backward, kept, &(edit){EDIT_HEAD, .number = (int32_t)kept->line.ply});
}

void plan_free(tree_plan *self)
{
    rk_text_free(&self->forward);
    rk_text_free(&self->backward);
}

/* Applying */

static unsigned read_verb(const char **line)
{
    size_t length = strcspn(*line, " ");
    unsigned what = 0;
    while (what < NO_VERB && (strncmp(verbs[what], *line, length) != 0 || verbs[what][length]))
        what++;
    *line += length + ((*line)[length] == ' ');
    return what;
}

bool is_tree_edit(const char *line)
{
    return read_verb(&line) != NO_VERB;
}

static bool refuse(rk_problem *problem)
{
    return RK_FAIL(problem, "bad_store", "A change to its variations cannot be read.");
}

/* The link to the child of the rank that the text gives, or NULL. It may be the empty last one. */
static node_id *read_link(record *self, node_id parent, const char **text)
{
    char *rest;
    unsigned long rank = strtoul(*text, &rest, 10);
    node_id *link = &self->nodes[parent].child;
    for (; rank > 0 && *link; rank--)
        link = &self->nodes[*link].sibling;
    bool read = rest > *text && rank == 0;
    *text = rest;
    return read ? link : NULL;
}

static bool link_at(record *self, node_id id, const char *rank)
{
    node_id *link = read_link(self, self->nodes[id].parent, &rank);
    if (link) {
        self->nodes[id].sibling = *link;
        *link = id;
    }
    return link != NULL;
}

static node_id unlink_at(record *self, node_id parent, const char **rank)
{
    node_id *link = read_link(self, parent, rank);
    node_id id = link ? *link : NO_NODE;
    if (id)
        *link = self->nodes[id].sibling;
    return id;
}

/* Moves the nodes of `branch` to the end of the record's, and leaves them unlinked. */
static bool take_nodes(record *self, node_id parent, record *branch, rk_problem *problem)
{
    node_id shift = self->count - 1;
    for (node_id id = 1; id < branch->count; id++) {
        if (!record_reserve(self, problem))
            return false;
        node own = branch->nodes[id];
        branch->nodes[id].notes = NULL;
        own.parent = own.parent ? own.parent + shift : parent;
        own.child = own.child ? own.child + shift : NO_NODE;
        own.sibling = own.sibling ? own.sibling + shift : NO_NODE;
        self->nodes[self->count++] = own;
    }
    return true;
}

static bool set_note(record *self, node_id id, note_part part, const char *text,
                     rk_problem *problem)
{
    notes *written = record_rewrite_notes(self, id);
    if (!written)
        return rk_out_of_memory(problem);
    rk_text *own = part_of(written, part);
    rk_text_cut(own, 0);
    rk_text_add_harmless(own, text);
    return !own->failed || rk_out_of_memory(problem);
}

static bool graft(record *self, node_id parent, const char *rank, rk_problem *problem)
{
    const char *moves = strchrnul(rank, ' ');
    rk_position position;
    if (!tree_position(self, parent, &position, problem))
        return false;
    record branch = {0};
    record_set_out(&branch, self->line.rules, &position);
    node_id first = self->count;
    rk_problem cause = {0};
    bool made = (pgn_read_moves(&branch, moves, strlen(moves), &cause) && branch.count > 1) ||
                refuse(problem);
    made = made && take_nodes(self, parent, &branch, problem) &&
           (link_at(self, first, rank) || refuse(problem));
    const rk_text *opening = &record_notes(&branch, ROOT)->comment;
    if (made && opening->length > 0)
        made = set_note(self, first, NOTE_OPENING, opening->bytes, problem);
    record_free(&branch);
    return made;
}

/* After the children of a node have changed. */
static void settle_head(record *self, node_id parent)
{
    node_id next = self->head;
    while (next > parent && self->nodes[next].parent != parent)
        next = self->nodes[next].parent;
    if (next > parent && next != self->nodes[parent].child)
        record_go(self, tree_ply(self, parent), NULL);
}

bool tree_edit_apply(record *self, const char *line, rk_problem *problem)
{
    unsigned what = read_verb(&line);
    node_id id;
    if (!record_reserve(self, problem))
        return false;
    if (what == NO_VERB || !tree_read_path(self, &line, &id))
        return refuse(problem);
    if (what < NOTE_PARTS)
        return set_note(self, id, (note_part)what, line, problem);
    if (what == VERB_GRAFT) {
        if (!graft(self, id, line, problem))
            return false;
    } else {
        node_id child = unlink_at(self, id, &line);
        if (!child || (what == VERB_ORDER && !link_at(self, child, line)))
            return refuse(problem);
    }
    settle_head(self, id);
    return true;
}
