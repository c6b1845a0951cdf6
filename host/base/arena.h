/* Many small allocations, released together. Start with `arena memory = {0}`. */
#ifndef HOST_BASE_ARENA_H
#define HOST_BASE_ARENA_H

#include <rookery/support/text.h>

typedef struct arena {
    struct arena_block *blocks;
    bool failed; /* memory ran out at some time */
} arena;

/* Zeroed, or NULL. */
void *arena_array(arena *self, size_t count, size_t size);

/* A copy; the empty text if memory ran out. */
const char *arena_text(arena *self, const char *text);

/* The same, made harmless by rk_text_add_harmless(). NULL gives the empty text. */
const char *arena_harmless(arena *self, const char *text);

/* A copy of a text that has been built, which is left empty and freed. */
const char *arena_take(arena *self, rk_text *text);

void arena_free(arena *self);

#endif
