#include "saving/game_file.h"

#include "record/edit.h"
#include "record/pgn/tags.h"
#include "record/pgn/write.h"
#include "record/tree.h"

#include <rookery/support/random.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

bool setup_keep_texts(game_setup *self, rk_problem *problem)
{
    const char **names[] = {
        &self->profile,          &self->players[0].level,       &self->players[0].personality,
        &self->players[1].level, &self->players[1].personality, &self->peer};
    size_t count = RK_COUNT(names) - !self->peer;
    size_t size = 0;
    for (size_t i = 0; i < count; i++)
        size += strlen(*names[i]) + 1;
    char *next = self->texts = malloc(size);
    if (!next)
        return rk_out_of_memory(problem);
    for (size_t i = 0; i < count; i++) {
        size = strlen(*names[i]) + 1;
        *names[i] = memcpy(next, *names[i], size);
        next += size;
    }
    return true;
}

void setup_free(game_setup *self)
{
    free(self->texts);
    self->texts = NULL;
}

void make_id(char id[GAME_ID_SIZE])
{
    uint64_t bits = system_random();
    memset(id, 0, GAME_ID_SIZE);
    for (int i = 0; i < MADE_ID_LENGTH; i++, bits >>= 5)
        id[i] = RK_TOKEN_ALPHABET[bits & 31];
}

bool game_file_read(game_file *self, const app *owner, const rk_stored_game *stored,
                    rk_problem *problem)
{
    rk_copy(self->id, sizeof self->id, stored->id);
    self->revision = stored->revision;
    self->created = stored->created;
    game_setup *setup = &self->setup;
    *setup = (game_setup){
        .rules = app_rules(owner, stored->variant, problem),
        .control = pgn_tags_time_control(stored->tags),
        .players = {stored->players[RK_WHITE], stored->players[RK_BLACK]},
        .profile = stored->profile,
        .origin = stored->origin,
        .coin_tossed = stored->coin_tossed,
        .seed = stored->seed,
    };
    if (!setup->rules ||
        !setup->rules->read_fen(setup->rules, stored->start_fen, &setup->start, problem) ||
        !setup_keep_texts(setup, problem))
        return false;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        const char *memory = stored->memory[side];
        if (memory && *memory && !(self->memory[side] = strdup(memory)))
            return rk_out_of_memory(problem);
    }
    rk_text_add(&self->record.tags, stored->tags);
    record_set_out(&self->record, setup->rules, &setup->start);
    return record_read(&self->record, stored->record, problem);
}

typedef struct loading {
    game_file *into;
    const app *owner;
    bool read;
    rk_problem cause;
} loading;

static void read_loaded(void *context, const rk_stored_game *stored)
{
    loading *load = context;
    load->read = game_file_read(load->into, load->owner, stored, &load->cause);
}

bool game_file_load(game_file *self, app *owner, const char *id, rk_problem *problem)
{
    loading load = {self, owner, .cause.voice = rk_voice_of(problem)};
    return app_connect(owner, problem) &&
           owner->store->load(owner->connection, id, read_loaded, &load, problem) &&
           (load.read ||
            RK_FAIL(problem, load.cause.code, "Game {1} stays stored, but cannot be opened. {2}",
                    id, load.cause.detail));
}

void game_file_free(game_file *self)
{
    record_free(&self->record);
    setup_free(&self->setup);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        free(self->memory[side]);
        self->memory[side] = NULL;
    }
}

const char *game_file_memory(const game_file *self, rk_side side)
{
    return self->memory[side] ? self->memory[side] : "";
}

rk_stored_game game_file_as_stored(const game_file *self, const char *edits, arena *memory)
{
    const game_setup *setup = &self->setup;
    const record *kept = &self->record;
    char start_fen[RK_FEN_SIZE];
    setup->rules->write_fen(setup->rules, &setup->start, start_fen);
    rk_text tags = {0};
    rk_text whole = {0};
    if (!edits) {
        record_say_tags(&tags, kept, tree_main_end(kept));
        record_write(&whole, kept);
    }
    rk_outcome outcome = record_outcome(kept);
    return (rk_stored_game){
        .size = sizeof(rk_stored_game),
        .id = arena_text(memory, self->id),
        .revision = self->revision,
        .profile = arena_text(memory, setup->profile),
        .variant = setup->rules->component.name,
        .players = {{arena_text(memory, setup->players[RK_WHITE].level),
                     arena_text(memory, setup->players[RK_WHITE].personality)},
                    {arena_text(memory, setup->players[RK_BLACK].level),
                     arena_text(memory, setup->players[RK_BLACK].personality)}},
        .origin = setup->origin,
        .coin_tossed = setup->coin_tossed,
        .seed = setup->seed,
        .start_fen = arena_text(memory, start_fen),
        .tags = arena_take(memory, &tags),
        .record = edits ? edits : arena_take(memory, &whole),
        .ply = kept->line.ply,
        .result = outcome.result,
        .reason = outcome.result == RK_ONGOING ? "" : outcome.reason,
        .blank = kept->count <= 1 && !record_node(kept, ROOT)->notes &&
                 setup->origin != RK_ORIGIN_IMPORTED && !is_seated(setup->players),
        .created = self->created,
        .updated = time(NULL),
    };
}

static void add_player(rk_text *name, const game_setup *setup, rk_side side)
{
    bool named_profile = strcmp(setup->profile, setting_specs[SETTING_PROFILE].fallback) != 0;
    if (is_computer(&setup->players[side]))
        name_player(name, setup->rules, setup->players, side, NULL);
    else if (count_computers(setup->players) == 1)
        rk_text_add(name, named_profile ? setup->profile : "Player");
    else
        rk_text_add(name, "?");
}

void game_file_write_pgn(rk_text *pgn, const game_file *self, const record *kept, const char *label)
{
    rk_text white = {0};
    rk_text black = {0};
    add_player(&white, &self->setup, RK_WHITE);
    add_player(&black, &self->setup, RK_BLACK);
    pgn_heading heading = {"?", "?", "?", .players = {rk_text_get(&white), rk_text_get(&black)},
                           .label = label};
    if (self->setup.origin != RK_ORIGIN_IMPORTED) {
        heading.event = "Casual game";
        heading.site = "Rookery";
        heading.round = "-";
        heading.date = self->created;
    }
    pgn_write(pgn, kept, &heading);
    pgn->failed |= white.failed || black.failed;
    rk_text_free(&white);
    rk_text_free(&black);
}

void name_tagged_player(rk_text *name, const rk_rules *rules, const rk_stored_player players[2],
                        const char *tags, rk_side side, const rk_voice *voice)
{
    if (count_computers(players) > 0 || !pgn_tags_say(name, tags, pgn_player_tag(side)))
        name_player(name, rules, players, side, voice);
}

const char *origin_name(rk_origin origin)
{
    static const char *const names[] = {"played", "set_up", "imported"};
    return names[origin];
}

const char *id_from_content(const rk_stored_game *stored, arena *memory)
{
    const char *texts[] = {stored->profile, stored->variant, stored->start_fen,
                           stored->record,  stored->tags,    ""};
    uint64_t hash = stored->result;
    for (size_t i = 0; i < RK_COUNT(texts); i++) {
        size_t length = texts[i] == stored->record ? strcspn(texts[i], "\n") : strlen(texts[i]);
        for (size_t at = 0; at < length; at++)
            hash = rk_mix(hash, (unsigned char)texts[i][at]);
        hash = rk_mix(hash, 0);
    }
    char id[GAME_ID_SIZE];
    snprintf(id, sizeof id, "%016" PRIx64, hash);
    return arena_text(memory, id);
}
