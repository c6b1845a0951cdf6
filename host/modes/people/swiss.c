#include "modes/people/swiss.h"

#include <stdlib.h>

/* Tries at a pairing, after which one more repeat is allowed. */
enum { MOST_TRIES = 5000 };

/* What speaks against a pair, from the least to the most. */
enum {
    COST_OF_COLOUR = 1,       /* both are due the same */
    COST_OF_HALF_POINT = 2,   /* between them */
    COST_OF_THIRD_COLOUR = 5, /* one of them would be three games out of balance */
    COST_OF_REPEAT = 1 << 17
};

typedef struct search {
    const pupil **players; /* by rank. An odd number is made up with NULL, whom a bye "meets" */
    uint32_t count;
    uint32_t *meetings; /* by the places of two players */
    uint32_t *partners; /* by place; `count` for none yet */
    uint32_t tries;
} search;

/* Above 0 if they should have White, and more so the further they are out of balance. */
static int32_t wish_for_white(const pupil *self)
{
    int32_t by_last = !self->played ? 0 : self->played->side == PLAYS_BLACK ? 1 : -1;
    return by_last - 2 * self->whites;
}

static uint32_t meetings_of(const search *self, uint32_t one, uint32_t other)
{
    return self->meetings[(size_t)one * self->count + other];
}

/* No two are equal: the other's place decides last. */
static uint64_t cost_of(const search *self, uint32_t one, uint32_t other)
{
    const pupil *higher = self->players[one], *lower = self->players[other];
    uint64_t cost = (uint64_t)meetings_of(self, one, other) * COST_OF_REPEAT;
    cost += (uint64_t)(higher->points - lower->points) * COST_OF_HALF_POINT;
    if (wish_for_white(higher) * wish_for_white(lower) > 0)
        cost += abs(higher->whites) > 1 && abs(lower->whites) > 1 ? COST_OF_THIRD_COLOUR
                                                                  : COST_OF_COLOUR;
    return cost * self->count + other;
}

/* Of the free partners that cost more than `above`, the cost of the best; or UINT64_MAX. */
static uint64_t next_best(const search *self, uint32_t one, uint64_t above)
{
    uint64_t best = UINT64_MAX;
    for (uint32_t other = one + 1; other < self->count; other++) {
        uint64_t cost = self->partners[other] == self->count ? cost_of(self, one, other) : 0;
        if (cost > above && cost < best)
            best = cost;
    }
    return best;
}

static bool pair_from(search *self, uint32_t one, uint32_t repeats)
{
    while (one < self->count && self->partners[one] != self->count)
        one++;
    if (one == self->count)
        return true;
    for (uint64_t cost = 0;
         self->tries++ < MOST_TRIES && (cost = next_best(self, one, cost)) != UINT64_MAX;) {
        uint32_t other = (uint32_t)(cost % self->count), met = meetings_of(self, one, other);
        if (met > repeats)
            break;
        self->partners[one] = other;
        self->partners[other] = one;
        if (pair_from(self, one + 1, repeats - met))
            return true;
        self->partners[one] = self->partners[other] = self->count;
    }
    return false;
}

/* The bye is given first, to the lowest with whom the rest can be paired. */
static bool pair_all(search *self, uint32_t repeats)
{
    uint32_t last = self->count - 1;
    if (self->count == 0 || self->players[last])
        return pair_from(self, 0, repeats);
    for (uint32_t one = last; one-- > 0;) {
        uint32_t met = meetings_of(self, one, last);
        self->partners[one] = last;
        self->partners[last] = one;
        if (met <= repeats && pair_from(self, 0, repeats - met))
            return true;
        self->partners[one] = self->count;
    }
    return false;
}

static uint32_t place_of(const search *self, const pupil *player)
{
    uint32_t place = 0;
    while (place < self->count && self->players[place] != player)
        place++;
    return place;
}

static void count_meetings(const search *self, app *owner, const class_roll *roll)
{
    for (const round_entry *each = roll->rounds.first; each; each = each->next) {
        const pupil *own = class_find(roll, each->profile, NULL);
        const pupil *met = each->opponent ? class_find(roll, each->opponent->profile, NULL) : NULL;
        uint32_t one = place_of(self, own), other = place_of(self, met);
        if (own && (met || each->side == PLAYS_NOBODY) && one < self->count &&
            other < self->count && round_entry_counts(owner, each))
            self->meetings[(size_t)one * self->count + other]++;
    }
}

/* Between equal wishes, the higher has White on every other board. */
static pairing give_colours(const pupil *higher, const pupil *lower, uint32_t board)
{
    int32_t lead = higher && lower ? wish_for_white(higher) - wish_for_white(lower) : 1;
    bool higher_is_white = lead != 0 ? lead > 0 : board % 2 == 0;
    return higher_is_white ? (pairing){higher, lower} : (pairing){lower, higher};
}

const pairing *swiss_pair(app *owner, const class_roll *roll, uint32_t *count, arena *memory)
{
    search self = {.players = class_ranked(roll, memory)};
    for (uint32_t i = 0; self.players && i < roll->count; i++)
        if (!self.players[i]->absent)
            self.players[self.count++] = self.players[i];
    if (self.count % 2)
        self.players[self.count++] = NULL;
    self.meetings = arena_array(memory, (size_t)self.count * self.count, sizeof *self.meetings);
    self.partners = arena_array(memory, self.count, sizeof *self.partners);
    pairing *made = arena_array(memory, self.count / 2, sizeof *made);
    if (!self.players || !self.meetings || !self.partners || !made)
        return NULL;
    count_meetings(&self, owner, roll);
    for (uint32_t i = 0; i < self.count; i++)
        self.partners[i] = self.count;
    for (uint32_t repeats = 0; !pair_all(&self, repeats); repeats += 1 + repeats / 4)
        self.tries = 0;
    *count = 0;
    for (uint32_t i = 0; i < self.count; i++)
        if (self.partners[i] > i) {
            made[*count] = give_colours(self.players[i], self.players[self.partners[i]], *count);
            ++*count;
        }
    return made;
}
