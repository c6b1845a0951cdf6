#include "table.h"

#include <limits.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

enum {
    BUCKET_SLOTS = 4, /* one cache line */
    GENERATION_MASK = 0xffff,
    SPARE_GENERATIONS = 64,
    DEPTH_LOST_PER_GENERATION = 4,
    DEPTH_WORTH_FRESHNESS = 3,
    BUCKETS_AT_DEPTH_ZERO = 32,
    GROWTH_PER_DEPTH = 4,
    DEPTH_FOR_HUGE_PAGES = 16
};

/* The tag is the key's upper 48 bits and the generation. It is kept XORed with the entry, so that
 * halves written by different threads do not pass for a whole. */
typedef struct table_slot {
    _Atomic uint64_t sealed_tag;
    _Atomic uint64_t entry;
} table_slot;

struct table_bucket {
    table_slot slots[BUCKET_SLOTS];
};

typedef union packed_entry {
    tt_entry fields;
    uint64_t bits;
} packed_entry;

typedef struct slot_contents {
    uint64_t tag;
    tt_entry entry;
} slot_contents;

static size_t table_bytes(const hash_table *table)
{
    return table->bucket_count * sizeof *table->buckets;
}

bool table_create(hash_table *table, size_t bytes)
{
    *table = (hash_table){.bucket_count = 1, .oldest_generation = 1};
    while (table_bytes(table) <= bytes / 2)
        table->bucket_count *= 2;

    table->buckets =
        mmap(NULL, table_bytes(table), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return table->buckets != MAP_FAILED;
}

void table_destroy(hash_table *table)
{
    munmap(table->buckets, table_bytes(table));
}

void table_begin_run(hash_table *table, int depth, bool forget)
{
    /* Early, if nothing is lost by it, so that a few runs that build on each other are repeatable.
     */
    if (table->generation >= GENERATION_MASK - (forget ? SPARE_GENERATIONS : 0)) {
        memset(table->buckets, 0, table_bytes(table));
        table->generation = 0;
        forget = true;
    }
    table->generation++;
    if (forget)
        table->oldest_generation = table->generation;

    /* Spread over the whole table, a shallow search would spend its time on page faults. */
    size_t used = BUCKETS_AT_DEPTH_ZERO;
    for (int i = 0; i < depth && used < table->bucket_count; i++)
        used *= GROWTH_PER_DEPTH;
    table->mask = (used < table->bucket_count ? used : table->bucket_count) - 1;

    /* Spread over small pages, a deep one would spend it on finding them. */
    if (!table->has_huge_pages && depth >= DEPTH_FOR_HUGE_PAGES) {
        madvise(table->buckets, table_bytes(table), MADV_HUGEPAGE);
        table->has_huge_pages = true;
    }
}

/* Rules promise keys that differ, but not that they differ in all their bits. */
static uint64_t scrambled(uint64_t key)
{
    key *= 0x9e3779b97f4a7c15U;
    return key ^ key >> 32;
}

static slot_contents read_slot(table_slot *slot)
{
    packed_entry entry = {.bits = atomic_load_explicit(&slot->entry, memory_order_relaxed)};
    uint64_t sealed_tag = atomic_load_explicit(&slot->sealed_tag, memory_order_relaxed);
    return (slot_contents){sealed_tag ^ entry.bits, entry.fields};
}

static void write_slot(table_slot *slot, uint64_t tag, tt_entry fields)
{
    packed_entry entry = {.fields = fields};
    atomic_store_explicit(&slot->entry, entry.bits, memory_order_relaxed);
    atomic_store_explicit(&slot->sealed_tag, tag ^ entry.bits, memory_order_relaxed);
}

static int generation_of(slot_contents contents)
{
    return (int)(contents.tag & GENERATION_MASK);
}

static bool holds(const hash_table *table, slot_contents contents, uint64_t key)
{
    return (contents.tag ^ key) <= GENERATION_MASK &&
           generation_of(contents) >= table->oldest_generation;
}

static int worth_keeping(const hash_table *table, slot_contents contents)
{
    if (generation_of(contents) < table->oldest_generation)
        return INT_MIN;
    return contents.entry.depth -
           DEPTH_LOST_PER_GENERATION * (table->generation - generation_of(contents));
}

static bool is_better_informed(const hash_table *table, slot_contents old, tt_entry entry)
{
    return generation_of(old) == table->generation && entry.bound != BOUND_EXACT &&
           old.entry.depth > entry.depth + DEPTH_WORTH_FRESHNESS;
}

void table_prefetch(const hash_table *table, uint64_t key)
{
    __builtin_prefetch(&table->buckets[scrambled(key) & table->mask]);
}

bool table_probe(const hash_table *table, uint64_t key, tt_entry *entry)
{
    key = scrambled(key);
    table_slot *slots = table->buckets[key & table->mask].slots;
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        slot_contents contents = read_slot(&slots[i]);
        if (holds(table, contents, key)) {
            *entry = contents.entry;
            return true;
        }
    }
    return false;
}

void table_store(hash_table *table, uint64_t key, tt_entry entry)
{
    key = scrambled(key);
    table_slot *slots = table->buckets[key & table->mask].slots;
    table_slot *victim = slots;
    int least_worth = INT_MAX;

    for (int i = 0; i < BUCKET_SLOTS; i++) {
        slot_contents contents = read_slot(&slots[i]);
        if (holds(table, contents, key)) {
            if (is_better_informed(table, contents, entry))
                return;
            if (!entry.move_code)
                entry.move_code = contents.entry.move_code;
            victim = &slots[i];
            break;
        }
        int worth = worth_keeping(table, contents);
        if (worth < least_worth) {
            least_worth = worth;
            victim = &slots[i];
        }
    }
    write_slot(victim, (key & ~(uint64_t)GENERATION_MASK) | table->generation, entry);
}
