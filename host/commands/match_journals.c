#include "commands/match_journals.h"

#include <string.h>

bool journals_lend(lent_journals *self, match *plan, app *owner, rk_problem *problem)
{
    const char *profile = settings_text(&owner->settings, SETTING_PROFILE);
    for (uint32_t i = 0; i < plan->contestant_count; i++) {
        rk_stored_player player = plan->contestants[i].player;
        if (is_engine_spec(player.level))
            continue;
        lent_journal *lent = self->of, *end = self->of + self->count;
        while (lent < end && strcmp(lent->name.personality, player.personality) != 0)
            lent++;
        plan->contestants[i].journal = &lent->now;
        if (lent < end)
            continue;
        self->count++;
        lent->name = (journal_name){profile, player.personality};
        if (!journal_read(owner, lent->name, &lent->stored, problem))
            return false;
        rk_text_add(&lent->now, rk_text_get(&lent->stored.text));
    }
    return true;
}

bool journals_store(const lent_journals *self, app *owner, rk_problem *problem)
{
    bool stored = true;
    for (const lent_journal *each = self->of; each < self->of + self->count; each++) {
        const char *text = rk_text_get(&each->now);
        if (strcmp(text, rk_text_get(&each->stored.text)) != 0)
            stored &= journal_replace(owner, each->name, each->stored.revision, text, problem);
    }
    return stored;
}

void journals_free(lent_journals *self)
{
    for (size_t i = 0; i < self->count; i++) {
        rk_text_free(&self->of[i].stored.text);
        rk_text_free(&self->of[i].now);
    }
}
