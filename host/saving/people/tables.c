#include "saving/people/tables.h"

#include "base/report.h"
#include "saving/people/rounds.h"
#include "saving/people/tokens.h"
#include "saving/saver.h"

#include <rookery/support/squares.h>
#include <rookery/support/stores.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

#define INVITED "invited"

typedef struct value_name {
    char text[sizeof TABLE_PREFIX + GAME_ID_SIZE];
} value_name;

static value_name name_of(const char *id)
{
    value_name name;
    snprintf(name.text, sizeof name.text, TABLE_PREFIX "%s", id);
    return name;
}

typedef struct table_reading {
    value_name name;
    const char *profile;
    table_sitters *into;
    arena *memory;
} table_reading;

static void note_sitter(void *context, const char *profile, const char *name, const char *value)
{
    const table_reading *self = context;
    if (strcmp(name, self->name.text) != 0) /* a rematch's */
        return;
    if (strcmp(profile, self->profile) == 0) {
        self->into->owner_is_invited = strcmp(value, INVITED) == 0;
    } else {
        self->into->peer = arena_text(self->memory, profile);
        self->into->peer_is_invited = strcmp(value, INVITED) == 0;
    }
}

bool table_read(app *owner, const char *id, const char *profile, table_sitters *read, arena *memory,
                rk_problem *problem)
{
    *read = (table_sitters){0};
    table_reading self = {name_of(id), profile, read, memory};
    return owner->store->list_values(owner->connection, NULL, self.name.text, note_sitter, &self,
                                     problem) &&
           (!memory->failed || rk_out_of_memory(problem));
}

static bool write_value(app *owner, const char *id, const char *profile, const char *value,
                        rk_problem *problem)
{
    bool written =
        owner->store->set_value(owner->connection, profile, name_of(id).text, value, problem);
    people_changed(owner);
    return written;
}

bool table_set(app *owner, const char *id, const char *profile, bool invited, rk_problem *problem)
{
    return write_value(owner, id, profile, invited ? INVITED : "seated", problem);
}

static bool store_copy(app *owner, const game_file *file, const char *peer, rk_problem *problem)
{
    arena memory = {0};
    game_id id = series_copy(file->id);
    rk_stored_game copy = game_file_as_stored(file, NULL, &memory);
    copy.id = id.text;
    copy.profile = peer;
    copy.players[RK_WHITE] = file->setup.players[RK_BLACK];
    copy.players[RK_BLACK] = file->setup.players[RK_WHITE];
    rk_problem cause = {.voice = rk_voice_of(problem)};
    bool stored = (!memory.failed || rk_out_of_memory(&cause)) &&
                  owner->store->save(owner->connection, &copy, 0, &cause);
    arena_free(&memory);
    return stored || rk_problem_is(&cause, "stale_revision") || problem_pass_on(problem, &cause);
}

static bool hand_out(app *owner, const game_file *file, const char *profile, const char *peer,
                     rk_problem *problem)
{
    return round_note_result(owner, file, profile, problem) &&
           round_note_result(owner, file, peer, problem) && store_copy(owner, file, peer, problem);
}

/* The other's value goes last, since it is what says that there is still something to do. */
static bool clear(app *owner, const game_file *file, bool with_copy, rk_problem *problem)
{
    arena memory = {0};
    table_sitters sitters;
    const char *stored = series_profile(owner, file->id, &memory);
    const char *profile = stored ? stored : file->setup.profile;
    bool done = table_read(owner, file->id, profile, &sitters, &memory, problem);
    if (done && sitters.peer)
        done = (!with_copy || hand_out(owner, file, profile, sitters.peer, problem)) &&
               write_value(owner, file->id, profile, NULL, problem) &&
               write_value(owner, file->id, sitters.peer, NULL, problem);
    arena_free(&memory);
    return done;
}

bool table_clear(app *owner, const game_file *file, rk_problem *problem)
{
    return !has_peer(file->setup.players) || clear(owner, file, true, problem);
}

typedef struct tables_reading {
    own_table *first;
    arena *memory;
} tables_reading;

static void note_table(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile;
    tables_reading *self = context;
    own_table *fresh = arena_array(self->memory, 1, sizeof *fresh);
    if (!fresh)
        return;
    *fresh = (own_table){.invited = strcmp(value, INVITED) == 0, .next = self->first};
    rk_copy(fresh->id.text, GAME_ID_SIZE, name + strlen(TABLE_PREFIX));
    self->first = fresh;
}

static bool goes_on(app *owner, const char *profile, own_table *each)
{
    game_file file = {0};
    rk_problem cause = {0};
    bool loaded = game_file_load(&file, owner, each->id.text, &cause);
    bool over = loaded && record_outcome(&file.record).result != RK_ONGOING;
    each->hosted = loaded && strcmp(file.setup.profile, profile) == 0;
    int64_t revision;
    bool gone = !loaded &&
                !owner->store->revision(owner->connection, each->id.text, &revision, &cause) &&
                rk_problem_is(&cause, "not_found");
    if (gone || (over && table_clear(owner, &file, NULL)))
        write_value(owner, each->id.text, profile, NULL, NULL);
    game_file_free(&file);
    return loaded && !over;
}

bool tables_read(app *owner, const char *profile, which_tables which, own_table **first,
                 arena *memory, rk_problem *problem)
{
    tables_reading self = {NULL, memory};
    bool read = app_connect(owner, problem) &&
                owner->store->list_values(owner->connection, profile, TABLE_PREFIX, note_table,
                                          &self, problem) &&
                (!memory->failed || rk_out_of_memory(problem));
    for (own_table **link = &self.first; *link;)
        if ((which == TABLES_ALL || (*link)->invited) && goes_on(owner, profile, *link))
            link = &(*link)->next;
        else
            *link = (*link)->next;
    *first = self.first;
    return read;
}

typedef struct inspection {
    const char *profile;
    bool reached, seated, has_peer, in_play;
} inspection;

static void inspect(void *context, const rk_stored_game *stored)
{
    inspection *self = context;
    self->reached = !self->profile || strcmp(stored->profile, self->profile) == 0;
    self->has_peer = has_peer(stored->players);
    self->seated = is_seated(stored->players);
    self->in_play = self->seated && stored->result == RK_ONGOING && stored->ply > 0;
}

static bool release_peer(app *owner, const char *id, rk_problem *problem)
{
    game_file file = {0};
    rk_problem cause = {.voice = rk_voice_of(problem)};
    bool done = game_file_load(&file, owner, id, &cause) &&
                clear(owner, &file, record_outcome(&file.record).result != RK_ONGOING, &cause);
    game_file_free(&file);
    return done || problem_pass_on(problem, &cause);
}

/* A game that cannot be read can still be deleted by the owner. */
bool game_delete(app *owner, const char *id, deletion how, rk_problem *problem)
{
    inspection found = {.profile = how.profile};
    if (!app_connect(owner, problem) ||
        (!owner->store->load(owner->connection, id, inspect, &found, problem) && how.profile))
        return false;
    if (how.profile && !found.reached)
        return rk_fail_as_no_game(id, problem);
    if (how.spare_others && found.in_play)
        return RK_FAIL(problem, "forbidden",
                       "Your opponent is still playing this game. Finish it or resign first.");
    bool deleted = (!found.has_peer || release_peer(owner, id, problem)) &&
                   stored_game_delete(owner, id, problem);
    if (deleted && found.seated)
        tokens_drop_guests(owner, id);
    return deleted;
}
