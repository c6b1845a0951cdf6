#include "match/match.h"

#include "match/board.h"
#include "seats/scripts.h"

#include <rookery/support/utf8.h>

#include <string.h>

static void pair_contestants(match *self)
{
    match_tally *tally = self->tallies;
    for (uint32_t first = 0; first < self->contestant_count; first++)
        for (uint32_t second = first + 1; second < self->contestant_count; second++)
            *tally++ = (match_tally){.between = {first, second}};
}

bool match_play(match *self, app *owner, rk_problem *problem)
{
    hall room = {.match = self, .owner = owner, .problem = problem};
    pair_contestants(self);
    uint32_t jobs = self->jobs;
    for (uint32_t i = 0; i < self->contestant_count; i++) {
        room.traits[i] = seat_traits(owner, self->contestants[i].player, self->openings->rules);
        jobs = room.traits[i].has_finish || self->contestants[i].journal ? 1 : jobs;
    }
    for (uint32_t i = 0; i < jobs && !room.failed; i++) {
        room.boards[i].hall = &room;
        room.failed = !board_start_pair(&room.boards[i]);
    }
    while (hall_goes_on(&room) || (room.telling && !room.failed))
        events_dispatch(&owner->events, -1);
    for (board *each = room.boards; each < room.boards + self->jobs; each++) {
        seat_close(each->seats[0]);
        seat_close(each->seats[1]);
        game_free(&each->game);
    }
    for (uint32_t i = 0; i < self->contestant_count; i++)
        rk_text_free(&room.own_journals[i]);
    return !room.failed;
}

uint32_t match_games(const match *self)
{
    uint32_t games = 0;
    for (uint32_t i = 0; i < match_pairings(self); i++)
        games += tally_games(&self->tallies[i]);
    return games;
}

uint32_t match_usual_jobs(const app *owner)
{
    int64_t cores = (int64_t)owner->workers.limit;
    int64_t jobs = cores / settings_integer(&owner->settings, SETTING_THREADS);
    return jobs > 0 ? (uint32_t)jobs : 1;
}

uint64_t match_usual_seed(const app *owner)
{
    return owner->seeded ? owner->random : owner->random % 1000000;
}

contestant contestant_of(rk_stored_player player)
{
    rk_text name = {0};
    if (is_engine_spec(player.level)) {
        engine_say_name(&name, player.level);
    } else {
        rk_text_add(&name, script_title(player.level, NULL));
        if (strcmp(player.personality, setting_specs[SETTING_PERSONALITY].fallback) != 0)
            rk_text_printf(&name, ":%s", script_title(player.personality, NULL));
    }
    contestant named = {.player = player};
    rk_copy(named.name, sizeof named.name, rk_text_get(&name));
    rk_text_free(&name);
    return named;
}
