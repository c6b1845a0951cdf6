#include "snapshot.h"

#include "host/record/trees.h"
#include "unit.h"
#include "witness.h"

#include <rookery/support/random.h>

#include <stdlib.h>

enum { FACTS_OF_A_NODE = 5 };

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = rk_mix(hash, (unsigned char)*text);
    return hash;
}

static int compare_facts(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

/* Only what can be reached from the root counts. */
static uint64_t *add_facts(uint64_t *next, const record *kept, node_id id, uint64_t path)
{
    const node *own = record_node(kept, id);
    const notes *written = record_notes(kept, id);
    const rk_text *texts[] = {&written->opening, &written->glyphs, &written->comment};
    *next++ = path;
    for (size_t i = 0; i < RK_COUNT(texts); i++)
        if (texts[i]->length > 0)
            *next++ = hash_text(path, texts[i]->bytes);
    if (own->ending.reason)
        *next++ = hash_text(path + own->ending.result, ending_name(own->ending.reason));
    for (node_id child = own->child; child; child = kept->nodes[child].sibling) {
        assert_int_equal(kept->nodes[child].parent, id);
        next = add_facts(next, kept, child, rk_mix(path, kept->nodes[child].move));
    }
    return next;
}

/* The head is on it, and the record's line is the way there. */
static void take_main_line(snapshot *self, const record *kept, arena *memory)
{
    rk_move *moves = arena_array(memory, kept->count + 1, sizeof *moves);
    node_id head = ROOT;
    for (node_id id = record_node(kept, ROOT)->child; id; id = kept->nodes[id].child) {
        moves[self->length++] = kept->nodes[id].move;
        if (self->length <= self->ply) {
            assert_int_equal(kept->line.moves[self->length - 1], kept->nodes[id].move);
            position_advance(self->rules, &self->position, kept->nodes[id].move);
            head = id;
        }
    }
    assert_true(head == kept->head && self->ply <= self->length);
    self->moves = moves;
}

const snapshot *snapshot_take(const game_file *file, arena *memory)
{
    const record *kept = &file->record;
    snapshot *self = arena_array(memory, 1, sizeof *self);
    rk_text tree = {0};
    *self = (snapshot){
        .revision = file->revision,
        .tree = arena_text(memory, describe_tree(&tree, kept, false)),
        .ply = kept->line.ply,
        .now = kept->now,
        .rules = kept->line.rules,
        .position = kept->line.start,
        .turn = game_turn(&kept->line),
        .outcome = record_outcome(kept),
        .by_rules = game_outcome(&kept->line).result,
        .fixed = file->setup.origin == RK_ORIGIN_PLAYED ||
                 count_computers(file->setup.players) > 0 || kept->now.clock_started ||
                 record_node(kept, kept->head)->ending.reason,
    };
    rk_text_free(&tree);
    take_main_line(self, kept, memory);
    uint64_t *facts = arena_array(memory, (kept->count + 1) * FACTS_OF_A_NODE, sizeof *facts);
    self->fact_count = (uint32_t)(add_facts(facts, kept, ROOT, 0) - facts);
    qsort(facts, self->fact_count, sizeof *facts, compare_facts);
    self->facts = facts;
    for (node_id id = ROOT; id < kept->count; id++)
        self->findings += hash_text(0, rk_text_get(&record_notes(kept, id)->finding));
    expect_held(file, self);
    return self;
}

void expect_held(const game_file *file, const snapshot *wanted)
{
    const record *kept = &file->record;
    rk_text tree = {0};
    assert_int_equal(file->revision, wanted->revision);
    assert_string_equal(describe_tree(&tree, kept, false), wanted->tree);
    rk_text_free(&tree);
    assert_int_equal(kept->line.ply, wanted->ply);
    assert_string_equal(signature_of(kept->line.rules, &kept->line.position).fen,
                        signature_of(kept->line.rules, &wanted->position).fen);
    assert_int_equal(record_outcome(kept).result, wanted->outcome.result);
    assert_int_equal(kept->now.used, wanted->now.used);
    assert_int_equal(kept->now.offer, wanted->now.offer);
    assert_true(!kept->now.offer || kept->now.offered_by == wanted->now.offered_by);
    assert_true(!kept->control.initial || kept->now.clock_started == wanted->now.clock_started);
}

void expect_nothing_lost(const snapshot *before, const snapshot *after)
{
    uint32_t found = 0;
    for (uint32_t i = 0; i < after->fact_count && found < before->fact_count; i++)
        found += after->facts[i] == before->facts[found];
    if (found < before->fact_count)
        fail_msg("something was lost from\n%s\nto\n%s", before->tree, after->tree);
}
