#include "session/even_match.h"

#include "saving/profile_values.h"
#include "saving/ratings/history.h"
#include "seats/scripts.h"

#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LATEST_NAME "even/latest"

/* Finer than anybody can tell, and coarse enough for the record to have few rows. */
enum { LEVEL_STEP = 50 };

bool is_even_match(const char *level)
{
    if (strcmp(level, EVEN_MATCH) != 0)
        return false;
    char *own = script_find(SCRIPT_LEVEL, level);
    bool even = own == NULL;
    free(own);
    return even;
}

const char *level_to_play(app *owner, const char *profile, const char *variant, const char *level,
                          arena *memory)
{
    if (!is_even_match(level))
        return level;
    rating_history history;
    rating_read(owner, (rating_track){profile, variant, RATING_OF_GAMES}, &history, NULL);
    int32_t nearest = (rating_points(history.now) + LEVEL_STEP / 2) / LEVEL_STEP * LEVEL_STEP;
    rating_history_free(&history);
    nearest = nearest < RK_LEAST_RATING ? RK_LEAST_RATING : nearest;
    return arena_text(memory, rk_number(nearest < RK_MOST_RATING ? nearest : RK_MOST_RATING).text);
}

const char *usual_level(app *owner, const char *variant, arena *memory)
{
    return level_to_play(owner, settings_text(&owner->settings, SETTING_PROFILE), variant,
                         settings_text(&owner->settings, SETTING_DIFFICULTY), memory);
}

static const char *opponents_level(const game_setup *setup)
{
    return setup->players[rk_other(person_side(setup->players))].level;
}

/* A setup has no id yet, but its seed is as good. */
static void say_which(rk_text *text, const game_setup *setup)
{
    rk_text_printf(text, "%" PRIx64 " %s", setup->seed, opponents_level(setup));
}

void even_match_remember(app *owner, const game_setup *setup)
{
    static const value_policy latest_wins = {0};
    rk_text which = {0};
    say_which(&which, setup);
    value_set(owner, setup->profile, LATEST_NAME, rk_text_get(&which), &latest_wins, NULL);
    rk_text_free(&which);
}

bool was_even_match(app *owner, const game_setup *setup)
{
    if (setup->even_match || !level_asked_rating(opponents_level(setup)))
        return setup->even_match;
    rk_text which = {0}, latest = {0};
    say_which(&which, setup);
    bool was = value_get(owner, setup->profile, LATEST_NAME, &latest, NULL) &&
               strcmp(rk_text_get(&which), rk_text_get(&latest)) == 0;
    rk_text_free(&which);
    rk_text_free(&latest);
    return was;
}
