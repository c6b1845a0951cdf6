#include "record/edit.h"

#include "base/settings.h"
#include "record/pgn/movetext.h"
#include "record/pgn/write.h"
#include "record/tree_edit.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static node *touch(record *self, node_id id)
{
    checkpoint *before = self->checkpoint;
    if (before) {
        before->ids[before->touched_count] = id;
        before->touched[before->touched_count++] = self->nodes[id];
    }
    return &self->nodes[id];
}

void record_begin(record *self, checkpoint *before)
{
    before->ply = self->line.ply;
    before->count = self->count ? self->count : 1;
    before->now = self->now;
    before->touched_count = 0;
    before->all = NULL;
    self->checkpoint = before;
}

static bool touch_all(record *self, rk_problem *problem)
{
    checkpoint *before = self->checkpoint;
    if (!before || before->all)
        return true;
    before->all = malloc(before->count * sizeof(node));
    if (before->all)
        memcpy(before->all, self->nodes, before->count * sizeof(node));
    return before->all || rk_out_of_memory(problem);
}

notes *record_rewrite_notes(record *self, node_id id)
{
    const checkpoint *before = self->checkpoint;
    const notes *old = self->nodes[id].notes;
    if (!old || !before || id >= before->count || old != before->all[id].notes)
        return record_edit_notes(self, id);
    notes *copy = calloc(1, sizeof *copy);
    if (!copy)
        return NULL;
    rk_text_add(&copy->opening, rk_text_get(&old->opening));
    rk_text_add(&copy->glyphs, rk_text_get(&old->glyphs));
    rk_text_add(&copy->comment, rk_text_get(&old->comment));
    rk_text_add(&copy->finding, rk_text_get(&old->finding));
    self->nodes[id].notes = copy;
    return notes_failed(copy) ? NULL : copy;
}

static void end_tree_edits(record *self, checkpoint *before, bool keep)
{
    for (node_id id = ROOT; id < before->count; id++)
        if (self->nodes[id].notes != before->all[id].notes)
            notes_free(keep ? before->all[id].notes : self->nodes[id].notes);
    if (!keep) {
        record_drop_newest(self, before->count);
        memcpy(self->nodes, before->all, before->count * sizeof(node));
    }
    free(before->all);
}

void record_end(record *self, bool keep)
{
    checkpoint *before = self->checkpoint;
    self->checkpoint = NULL;
    if (before->all)
        end_tree_edits(self, before, keep);
    if (keep || self->count == 0)
        return;
    for (uint32_t i = before->touched_count; i-- > 0;)
        self->nodes[before->ids[i]] = before->touched[i];
    self->count = before->count;
    self->now = before->now;
    self->head = ROOT;
    game_rewind(&self->line, 0);
    record_go(self, before->ply, NULL); /* it had the memory before */
}

/* There is room for it. */
static node_id add_main_move(record *self, node_id parent, rk_move move)
{
    node *above = touch(self, parent);
    self->nodes[self->count] =
        (node){.move = move, .parent = parent, .sibling = above->child, .clock = NO_CLOCK};
    return above->child = self->count++;
}

/* A move after which somebody resigned is not the way to play on. */
static node_id make_main_move(record *self, rk_move move)
{
    node_id before = NO_NODE;
    node_id found = self->nodes[self->head].child;
    for (; found; before = found, found = self->nodes[found].sibling)
        if (self->nodes[found].move == move && self->nodes[found].ending.reason <= END_RULES)
            break;
    if (!found)
        return add_main_move(self, self->head, move);
    node *own = touch(self, found);
    if (before) {
        touch(self, before)->sibling = own->sibling;
        own->sibling = self->nodes[self->head].child;
        touch(self, self->head)->child = found;
    }
    return found;
}

static bool apply_move(record *self, const edit *change, rk_problem *problem)
{
    rk_side mover = game_turn(&self->line);
    if (!game_play(&self->line, change->move, problem))
        return false;
    self->head = make_main_move(self, change->move);
    if (change->number != NO_CLOCK)
        self->nodes[self->head].clock = change->number;
    bool offer_stands = self->now.offer == OFFER_DRAW && self->now.offered_by == mover;
    self->now = (at_head){.clock_started = true,
                          .offer = offer_stands ? OFFER_DRAW : OFFER_NONE,
                          .offered_by = mover};
    return true;
}

/* What had been undone from here is kept beside the ending, as a variation of the last move. */
static void apply_ending(record *self, ending how)
{
    node *last = touch(self, self->head);
    if (last->child && self->head != ROOT) {
        self->head = add_main_move(self, last->parent, last->move);
        self->nodes[self->head].clock = last->clock;
        self->nodes[self->head].notes = last->notes;
        last->notes = NULL;
    }
    self->nodes[self->head].ending = how;
    self->now.offer = OFFER_NONE;
}

static bool apply_finding(record *self, uint32_t ply, const char *finding, rk_problem *problem)
{
    notes *written = record_edit_notes(self, record_node_at(self, ply));
    if (!written)
        return rk_out_of_memory(problem);
    rk_text_cut(&written->finding, 0);
    rk_text_add(&written->finding, finding);
    return true;
}

void record_write_edit(rk_text *text, const record *self, const edit *change)
{
    char move[RK_MOVE_TEXT_SIZE];
    switch (change->kind) {
    case EDIT_MOVE:
        position_write_move(self->line.rules, &self->line.position, change->move, RK_NOTATION_UCI,
                            move);
        rk_text_printf(text, change->number == NO_CLOCK ? "move %s\n" : "move %s %d\n", move,
                       change->number);
        break;
    case EDIT_HEAD:
        rk_text_printf(text, "head %d\n", change->number);
        break;
    case EDIT_USED:
        rk_text_printf(text, "used %d%s%s\n", change->number, change->since ? " " : "",
                       change->since ? rk_number(change->since).text : "");
        break;
    case EDIT_OFFER:
        rk_text_printf(text, "offer %s%s\n",
                       change->number == NO_OFFER ? "none" : side_name((rk_side)change->number),
                       change->takeback ? " takeback" : "");
        break;
    case EDIT_FINDING:
        rk_text_printf(text, "finding %d %s\n", change->number, change->finding);
        break;
    case EDIT_END:
        rk_text_printf(text, "end %s %s\n", result_name(change->ending.result),
                       ending_name(change->ending.reason));
        break;
    case EDIT_TREE:
        rk_text_add(text, change->lines);
        break;
    }
}

static bool apply_lines(record *self, const char *lines, rk_problem *problem);

bool record_apply(record *self, const edit *change, rk_text *text, rk_problem *problem)
{
    if (text)
        record_write_edit(text, self, change);
    if (!record_reserve(self, problem))
        return false;
    switch (change->kind) {
    case EDIT_MOVE:
        return apply_move(self, change, problem);
    case EDIT_HEAD:
        self->now = (at_head){.clock_started = self->now.clock_started};
        return record_go(self, (uint32_t)change->number, problem);
    case EDIT_OFFER:
        self->now.offer = change->number == NO_OFFER ? OFFER_NONE
                          : change->takeback         ? OFFER_TAKEBACK
                                                     : OFFER_DRAW;
        self->now.offered_by = change->number == RK_BLACK ? RK_BLACK : RK_WHITE;
        break;
    case EDIT_USED:
        self->now.clock_started = true;
        self->now.used = change->number;
        self->now.since = change->since;
        break;
    case EDIT_FINDING:
        return apply_finding(self, (uint32_t)change->number, change->finding, problem);
    case EDIT_END:
        apply_ending(self, change->ending);
        break;
    case EDIT_TREE:
        return touch_all(self, problem) && apply_lines(self, change->lines, problem);
    }
    return true;
}

void record_write(rk_text *text, const record *self)
{
    const node *head = record_node(self, self->head);
    pgn_write_moves(text, self, MOVES_STORED);
    rk_text_add(text, "\n");
    if (head->child)
        record_write_edit(text, self, &(edit){EDIT_HEAD, .number = (int32_t)self->line.ply});
    else if (head->ending.reason)
        record_write_edit(text, self, &(edit){EDIT_END, .ending = head->ending});
    if (self->now.clock_started && self->control.initial)
        record_write_edit(text, self, &(edit){EDIT_USED, .number = self->now.used});
    if (self->now.offer)
        record_write_edit(text, self,
                          &(edit){EDIT_OFFER, .number = (int32_t)self->now.offered_by,
                                  .takeback = self->now.offer == OFFER_TAKEBACK});
}

static bool read_number(const char *text, edit *change)
{
    int64_t number;
    bool read = read_integer(text, 0, INT32_MAX, &number);
    change->number = (int32_t)number;
    return read;
}

/* Cuts up the line. */
static bool read_edit(const record *self, char *rest, edit *change)
{
    const rk_rules *rules = self->line.rules;
    const char *word = strsep(&rest, " ");
    *change = (edit){EDIT_MOVE, .number = NO_CLOCK};
    if (!rest)
        return false;
    if (strcmp(word, "move") == 0) {
        const char *move = strsep(&rest, " ");
        return rules->read_move(rules, &self->line.position, move, &change->move, NULL) &&
               (!rest || read_number(rest, change));
    }
    if (strcmp(word, "end") == 0) {
        change->kind = EDIT_END;
        return ending_read(rest, &change->ending);
    }
    if (strcmp(word, "finding") == 0) {
        change->kind = EDIT_FINDING;
        return read_number(strsep(&rest, " "), change) && (change->finding = rest) != NULL;
    }
    if (strcmp(word, "offer") == 0) {
        change->kind = EDIT_OFFER;
        change->number = *rest == 'w' ? RK_WHITE : *rest == 'b' ? RK_BLACK : NO_OFFER;
        change->takeback = strchr(rest, ' ') != NULL;
        return true;
    }
    change->kind = strcmp(word, "head") == 0 ? EDIT_HEAD : EDIT_USED;
    return (change->kind == EDIT_HEAD || strcmp(word, "used") == 0) &&
           read_number(strsep(&rest, " "), change) &&
           (!rest || read_integer(rest, 1, INT64_MAX, &change->since));
}

static bool apply_line(record *self, char *line, rk_problem *problem)
{
    edit change;
    if (is_tree_edit(line))
        return tree_edit_apply(self, line, problem);
    if (!read_edit(self, line, &change))
        return RK_FAIL(problem, "bad_store", "Its move {1} cannot be played.",
                       rk_number(self->line.ply / 2 + 1).text);
    return record_apply(self, &change, NULL, problem);
}

static bool apply_lines(record *self, const char *lines, rk_problem *problem)
{
    char *copy = strdup(lines);
    bool applied = copy || rk_out_of_memory(problem);
    for (char *rest = copy; applied && rest && *rest;)
        applied = apply_line(self, strsep(&rest, "\n"), problem);
    free(copy);
    return applied;
}

bool record_read(record *self, const char *text, rk_problem *problem)
{
    const char *end = strchrnul(text, '\n');
    if (end > text && !pgn_read_moves(self, text, (size_t)(end - text), problem))
        return RK_FAIL(problem, "bad_store", "Its moves cannot be read. {1}", problem->detail);
    self->tagged_end = self->head;
    return !*end || apply_lines(self, end + 1, problem);
}
