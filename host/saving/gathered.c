#include "saving/gathered.h"

#include "base/report.h"

#include <rookery/support/words.h>

#include <stdlib.h>

typedef struct gathered_save {
    saver *game;
    checkpoint before;
    size_t length;
    rk_stored_game stored;
    rk_problem problem;
    bool saved;
    struct gathered_save *next;
} gathered_save;

/* An ending leads to further writes, which could not be taken back. */
bool gathered_add(saver *self, const checkpoint *before, size_t length)
{
    app *owner = self->app;
    bool can_wait = owner->gathering && self->policy == SAVE_OR_REFUSE &&
                    saver_follows_store(self) && !before->all &&
                    record_outcome(&self->file.record).result == RK_ONGOING;
    gathered_save *fresh = can_wait ? malloc(sizeof *fresh) : NULL;
    if (!fresh)
        return false;
    *fresh = (gathered_save){self, *before, length, .problem.voice = owner->gathering,
                             .next = owner->gathered};
    owner->gathered = self->gathered = fresh;
    owner->gathering = NULL;
    return true;
}

static void save_all(app *owner, uint32_t count)
{
    arena memory = {0};
    rk_save *saves = arena_array(&memory, count, sizeof *saves), *next = saves;
    for (gathered_save *each = owner->gathered; saves && each; each = each->next) {
        each->stored = saver_as_stored(each->game, &memory);
        *next++ = (rk_save){&each->stored, each->game->stored_revision, &each->problem, false};
    }
    if (saves && !memory.failed)
        owner->shared->save_all(owner->connection, saves, count);
    next = saves;
    for (gathered_save *each = owner->gathered; each; each = each->next)
        each->saved = saves && !memory.failed ? next++->saved : rk_out_of_memory(&each->problem);
    arena_free(&memory);
}

void gathered_commit(app *owner)
{
    uint32_t count = 0;
    for (const gathered_save *each = owner->gathered; each; each = each->next)
        count++;
    if (count > 0)
        save_all(owner, count);
    for (gathered_save *each; (each = owner->gathered);) {
        owner->gathered = each->next;
        if (each->saved)
            saver_note_saved(each->game);
        else
            saver_take_back(each->game, &each->before, each->length, &each->problem);
    }
}

bool gathered_was_stored(saver *self, rk_problem *problem)
{
    gathered_save *own = self->gathered;
    bool stored = !own || own->saved || problem_pass_on(problem, &own->problem);
    self->gathered = NULL;
    free(own);
    return stored;
}
