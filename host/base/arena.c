#include "base/arena.h"

#include <rookery/support/text.h>

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 8192 };

typedef struct arena_block {
    struct arena_block *next;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
} arena_block;

static void *take(arena *self, size_t size, size_t alignment)
{
    arena_block *block = self->blocks;
    size_t start = block ? (block->used + alignment - 1) / alignment * alignment : 0;
    if (!block || start + size > block->size) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = malloc(sizeof *block + room);
        if (!block) {
            self->failed = true;
            return NULL;
        }
        block->next = self->blocks;
        block->size = room;
        self->blocks = block;
        start = 0;
    }
    block->used = start + size;
    return block->bytes + start;
}

void *arena_array(arena *self, size_t count, size_t size)
{
    void *array = take(self, count * size, alignof(max_align_t));
    return array ? memset(array, 0, count * size) : NULL;
}

const char *arena_text(arena *self, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = take(self, size, 1);
    return copy ? memcpy(copy, text, size) : "";
}

const char *arena_harmless(arena *self, const char *text)
{
    rk_text line = {0};
    rk_text_add_harmless(&line, text ? text : "");
    const char *kept = arena_text(self, rk_text_get(&line));
    self->failed |= line.failed;
    rk_text_free(&line);
    return kept;
}

const char *arena_take(arena *self, rk_text *text)
{
    const char *kept = arena_text(self, rk_text_get(text));
    self->failed |= text->failed;
    rk_text_free(text);
    return kept;
}

void arena_free(arena *self)
{
    for (arena_block *block = self->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *self = (arena){0};
}
