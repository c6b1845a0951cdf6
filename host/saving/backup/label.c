#include "saving/backup/label.h"

#include "record/pgn/tags.h"
#include "session/session.h"
#include "view/names.h"

#include <rookery/support/words.h>

#include <ctype.h>
#include <string.h>

/* Backups are kept for years: a tag may be added as optional, but none may change its meaning. */
#define TAG(name) PGN_OWN_TAG_PREFIX name

static const char *const level_tags[] = {TAG("WhiteLevel"), TAG("BlackLevel")};
static const char *const personality_tags[] = {TAG("WhitePersonality"), TAG("BlackPersonality")};

/* What a JSON reader still holds exactly. */
static const int64_t largest_number = INT64_C(1) << 53;

static void add_number(rk_text *tags, const char *name, int64_t number)
{
    pgn_tags_add(tags, name, rk_number(number).text);
}

void label_write(rk_text *tags, const rk_stored_game *stored)
{
    pgn_tags_add(tags, TAG("Id"), stored->id);
    pgn_tags_add(tags, TAG("Profile"), stored->profile);
    pgn_tags_add(tags, TAG("Rules"), stored->variant);
    pgn_tags_add(tags, TAG("Origin"), origin_name(stored->origin));
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (is_computer(&stored->players[side])) {
            pgn_tags_add(tags, level_tags[side], stored->players[side].level);
            pgn_tags_add(tags, personality_tags[side], stored->players[side].personality);
        }
    add_number(tags, TAG("CoinTossed"), stored->coin_tossed);
    add_number(tags, TAG("Seed"), (int64_t)stored->seed);
    add_number(tags, TAG("Created"), stored->created);
    add_number(tags, TAG("Updated"), stored->updated);
    add_number(tags, TAG("Revision"), stored->revision);
    add_number(tags, TAG("Plies"), stored->ply);
}

void label_promise_more(rk_text *tags)
{
    pgn_tags_add(tags, TAG("MoreGames"), "1");
}

bool label_promises_more(const char *tags)
{
    return pgn_tags_find(tags, TAG("MoreGames")).bytes != NULL;
}

typedef struct reading {
    const char *tags;
    arena *memory;
    const char *wrong_tag; /* the first, or NULL */
} reading;

static void require(reading *self, bool right, const char *name)
{
    if (!right && !self->wrong_tag)
        self->wrong_tag = name;
}

static const char *optional_text(reading *self, const char *name)
{
    pgn_span value = pgn_tags_find(self->tags, name);
    char *copy = value.bytes ? arena_array(self->memory, value.length + 1, 1) : NULL;
    return copy ? memcpy(copy, value.bytes, value.length) : "";
}

static const char *text(reading *self, const char *name)
{
    const char *value = optional_text(self, name);
    require(self, *value, name);
    return value;
}

static int64_t number(reading *self, const char *name, int64_t least, int64_t most)
{
    int64_t value = 0;
    require(self, read_integer(text(self, name), least, most, &value), name);
    return value;
}

/* An id goes into addresses and command lines as it is. */
static const char *read_id(reading *self)
{
    const char *id = text(self, TAG("Id"));
    size_t length = 0;
    while (isalnum((unsigned char)id[length]))
        length++;
    require(self, !id[length] && length < GAME_ID_SIZE, TAG("Id"));
    return id;
}

static rk_origin read_origin(reading *self)
{
    const char *name = text(self, TAG("Origin"));
    rk_origin origin = RK_ORIGIN_PLAYED;
    while (origin < RK_ORIGIN_IMPORTED && strcmp(name, origin_name(origin)) != 0)
        origin++;
    require(self, strcmp(name, origin_name(origin)) == 0, TAG("Origin"));
    return origin;
}

static rk_stored_player read_player(reading *self, rk_side side)
{
    rk_stored_player player = {optional_text(self, level_tags[side]),
                               optional_text(self, personality_tags[side])};
    require(self, *player.level || !*player.personality, level_tags[side]);
    require(self, *player.personality || !*player.level, personality_tags[side]);
    return player;
}

static const char *other_tags(const reading *self)
{
    char *kept = arena_array(self->memory, strlen(self->tags) + 1, 1);
    char *end = kept;
    const char *rest = self->tags;
    for (pgn_tag tag; kept && pgn_tags_next(&rest, &tag);)
        if (!pgn_tag_is_own(&tag))
            end = mempcpy(end, tag.name.bytes, (size_t)(rest - tag.name.bytes));
    return kept ? kept : "";
}

bool label_read(rk_stored_game *stored, arena *memory, rk_problem *problem)
{
    reading label = {stored->tags, memory, NULL};
    stored->id = read_id(&label);
    stored->profile = text(&label, TAG("Profile"));
    require(&label, strcmp(text(&label, TAG("Rules")), stored->variant) == 0, TAG("Rules"));
    stored->origin = read_origin(&label);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        stored->players[side] = read_player(&label, side);
    stored->coin_tossed = number(&label, TAG("CoinTossed"), 0, 1) != 0;
    stored->seed = (uint64_t)number(&label, TAG("Seed"), INT64_MIN, INT64_MAX);
    stored->created = number(&label, TAG("Created"), -largest_number, largest_number);
    stored->updated = number(&label, TAG("Updated"), -largest_number, largest_number);
    stored->revision = number(&label, TAG("Revision"), 1, largest_number);
    int64_t plies = number(&label, TAG("Plies"), 0, GAME_MAX_PLIES);
    stored->tags = stored->origin == RK_ORIGIN_IMPORTED ? other_tags(&label) : "";

    if (memory->failed)
        return rk_out_of_memory(problem);
    if (label.wrong_tag)
        return RK_FAIL(problem, "bad_pgn", "The tag {1} is missing or wrong.", label.wrong_tag);
    return plies == stored->ply ||
           RK_FAIL(problem, "bad_pgn", "This game was backed up with {1} half-moves, but has {2}.",
                   rk_number(plies).text, rk_number(stored->ply).text);
}
