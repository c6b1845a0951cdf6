#include "record/record.h"

#include "record/pgn/tags.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static const node bare_root = {.clock = NO_CLOCK};

void record_set_out(record *self, const rk_rules *rules, const rk_position *start)
{
    game_init(&self->line, rules, start);
    self->control = pgn_tags_time_control(rk_text_get(&self->tags));
}

void notes_free(notes *self)
{
    if (!self)
        return;
    rk_text_free(&self->opening);
    rk_text_free(&self->glyphs);
    rk_text_free(&self->comment);
    rk_text_free(&self->finding);
    free(self);
}

void record_drop_newest(record *self, node_id first)
{
    while (self->count > first)
        notes_free(self->nodes[--self->count].notes);
}

void record_free(record *self)
{
    record_drop_newest(self, ROOT);
    free(self->nodes);
    game_free(&self->line);
    rk_text_free(&self->tags);
    *self = (record){0};
}

bool record_reserve(record *self, rk_problem *problem)
{
    if (self->count < self->capacity)
        return true;
    uint32_t capacity = self->count + self->count / 8 + 16;
    node *nodes = realloc(self->nodes, capacity * sizeof *nodes);
    if (!nodes)
        return rk_out_of_memory(problem);
    self->nodes = nodes;
    self->capacity = capacity;
    if (self->count == 0)
        nodes[self->count++] = bare_root;
    return true;
}

node_id record_add(record *self, node_id parent, node_id sibling, rk_move move, rk_problem *problem)
{
    if (!record_reserve(self, problem))
        return NO_NODE;
    node_id *link = sibling ? &self->nodes[sibling].sibling : &self->nodes[parent].child;
    while (*link)
        link = &self->nodes[*link].sibling;
    self->nodes[self->count] = (node){.move = move, .parent = parent, .clock = NO_CLOCK};
    return *link = self->count++;
}

bool record_extend(record *self, rk_move move, rk_problem *problem)
{
    if (!record_reserve(self, problem) || !game_play(&self->line, move, problem))
        return false;
    self->head = record_add(self, self->head, NO_NODE, move, problem);
    return true;
}

bool record_of_game(record *self, const game *played, uint32_t ply, rk_problem *problem)
{
    record_set_out(self, played->rules, &played->start);
    for (uint32_t i = 0; i < ply; i++)
        if (!record_extend(self, played->moves[i], problem))
            return false;
    return true;
}

bool record_go(record *self, uint32_t ply, rk_problem *problem)
{
    if (ply < self->line.ply) {
        self->head = record_node_at(self, ply);
        game_rewind(&self->line, ply);
    }
    for (node_id next; self->line.ply < ply && (next = record_node(self, self->head)->child);) {
        if (!game_play(&self->line, self->nodes[next].move, problem))
            return false;
        self->head = next;
    }
    return true;
}

const node *record_node(const record *self, node_id id)
{
    return self->count ? &self->nodes[id] : &bare_root;
}

const notes *record_notes(const record *self, node_id id)
{
    static const notes none;
    const notes *own = record_node(self, id)->notes;
    return own ? own : &none;
}

notes *record_edit_notes(record *self, node_id id)
{
    if (!record_reserve(self, NULL))
        return NULL;
    if (!self->nodes[id].notes)
        self->nodes[id].notes = calloc(1, sizeof(notes));
    return self->nodes[id].notes;
}

bool notes_failed(const notes *self)
{
    return self->opening.failed || self->glyphs.failed || self->comment.failed ||
           self->finding.failed;
}

bool record_failed(const record *self)
{
    for (node_id id = 0; id < self->count; id++)
        if (notes_failed(record_notes(self, id)))
            return true;
    return self->tags.failed;
}

node_id record_node_at(const record *self, uint32_t ply)
{
    node_id id = self->head;
    for (uint32_t at = self->line.ply; at > ply; at--)
        id = self->nodes[id].parent;
    return id;
}

rk_outcome record_outcome(const record *self)
{
    rk_outcome by_rules = game_outcome(&self->line);
    ending own = record_node(self, self->head)->ending;
    if (by_rules.result != RK_ONGOING && (!by_rules.claimable || own.reason == END_RULES))
        return by_rules;
    /* Rules that have changed since may no longer see their own ending. */
    return (rk_outcome){.result = own.result,
                        .reason = ending_name(own.reason == END_RULES ? END_RECORDED : own.reason)};
}

const char *ending_name(ending_reason reason)
{
    static const char *const names[END_REASON_COUNT] = {
        "", "rules", "recorded", "resignation", "agreement", "timeout"};
    return names[reason];
}

static bool skip_word(const char **text, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0)
        return false;
    *text += length + strspn(*text + length, " ");
    return true;
}

bool ending_read(const char *text, ending *read)
{
    for (rk_result result = RK_WHITE_WINS; result <= RK_DRAW; result++)
        if (skip_word(&text, result_name(result)))
            for (ending_reason reason = END_RULES; reason < END_REASON_COUNT; reason++)
                if (skip_word(&text, ending_name(reason))) {
                    *read = (ending){result, reason};
                    return true;
                }
    return false;
}

static bool is_timed(const record *self)
{
    node_id first = record_node(self, ROOT)->child;
    while (first && self->nodes[first].clock == NO_CLOCK)
        first = self->nodes[first].sibling;
    return first && self->control.initial > 0;
}

/* In a timed game, a move without a clock came from analysis, and took no time. */
static int32_t clock_after(const record *self, node_id id)
{
    if (id == ROOT || self->nodes[id].clock != NO_CLOCK || !is_timed(self))
        return record_node(self, id)->clock;
    while (id != ROOT && self->nodes[id].clock == NO_CLOCK)
        id = self->nodes[self->nodes[id].parent].parent;
    return id == ROOT ? self->control.initial : self->nodes[id].clock;
}

bool record_clocks(const record *self, node_id id, rk_side turn, int64_t left[2])
{
    int32_t initial = self->control.initial;
    int32_t last = clock_after(self, id);
    int32_t before = clock_after(self, record_node(self, id)->parent);
    left[rk_other(turn)] = id == ROOT ? initial : last;
    left[turn] = before != NO_CLOCK ? before : initial ? initial : last;
    return id == ROOT ? initial > 0 : last != NO_CLOCK;
}

void record_set_clocks(record *self, time_control control)
{
    if (!control.initial)
        return;
    rk_text value = {0};
    time_control_write_tag(&value, control);
    pgn_tags_add(&self->tags, PGN_TIME_CONTROL, rk_text_get(&value));
    rk_text_free(&value);
    self->control = control;
    for (node_id id = self->head; id != ROOT; id = self->nodes[id].parent)
        self->nodes[id].clock = control.initial;
}

void record_strip(record *self)
{
    for (node_id id = ROOT; id < self->count; id++) {
        notes_free(self->nodes[id].notes);
        self->nodes[id].notes = NULL;
        self->nodes[id].sibling = NO_NODE;
    }
    if (self->count > 0)
        self->nodes[self->head].child = NO_NODE;
}

void record_say_tags(rk_text *tags, const record *self, node_id end)
{
    static const char *const of_the_end[] = {"PlyCount", "Termination", "CurrentPosition"};
    rk_text_add(tags, rk_text_get(&self->tags));
    if (end != self->tagged_end || record_node(self, end)->ending.reason >= END_RESIGNATION)
        for (size_t i = 0; i < RK_COUNT(of_the_end); i++)
            pgn_tags_remove(tags, of_the_end[i]);
}
