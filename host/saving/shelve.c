#include "saving/shelve.h"

#include <rookery/support/words.h>

#include <string.h>

typedef struct copy_search {
    const rk_stored_game *wanted;
    bool fits;
} copy_search;

static void compare_copy(void *context, const rk_stored_game *known)
{
    copy_search *self = context;
    self->fits = is_shelved(known) && strcmp(known->record, self->wanted->record) == 0;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        const rk_stored_player *player = &self->wanted->players[side];
        self->fits &= strcmp(known->players[side].level, player->level) == 0 &&
                      strcmp(known->players[side].personality, player->personality) == 0;
    }
}

/* Steps along the ids that the content gives, past the copies that have been played on. */
static bool find_or_add(const app *owner, rk_stored_game *stored, arena *memory, uint32_t *added)
{
    stored->id = id_from_content(stored, memory);
    while (!memory->failed) {
        copy_search search = {stored, false};
        rk_problem cause = {0};
        if (!owner->store->load(owner->connection, stored->id, compare_copy, &search, &cause)) {
            const rk_stored_game *games[] = {stored};
            return rk_problem_is(&cause, "not_found") &&
                   owner->store->restore(owner->connection, games, &(int64_t){0}, 1, added, NULL) &&
                   *added == 1;
        }
        if (search.fits)
            return true;
        rk_stored_game successor = *stored;
        successor.tags = stored->id;
        stored->id = id_from_content(&successor, memory);
    }
    return false;
}

bool shelve_game(saver *self)
{
    if (self->policy == SAVE_NEVER || !app_connect(self->app, NULL))
        return false;
    arena memory = {0};
    uint32_t added = 0;
    rk_stored_game stored = game_file_as_stored(&self->file, NULL, &memory);
    if (!memory.failed && find_or_add(self->app, &stored, &memory, &added)) {
        saver_set_id(self, stored.id);
        self->stored_revision = self->file.revision;
    }
    arena_free(&memory);
    return added > 0;
}
