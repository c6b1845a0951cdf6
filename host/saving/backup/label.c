#include "saving/backup/label.h"

#include "base/engine_name.h"
#include "record/pgn/tags.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <ctype.h>
#include <string.h>

/* Backups are kept for years: a tag may be added as optional, but none may change its meaning. */
#define TAG(name) PGN_OWN_TAG_PREFIX name

static const char *const level_tags[] = {TAG("WhiteLevel"), TAG("BlackLevel")};
static const char *const personality_tags[] = {TAG("WhitePersonality"), TAG("BlackPersonality")};
static const char *const seat_tags[] = {TAG("WhiteSeat"), TAG("BlackSeat")};
static const char *const offer_tags[] = {
    [OFFER_DRAW] = TAG("DrawOffer"), [OFFER_TAKEBACK] = TAG("TakebackOffer")};

/* What a JSON reader still holds exactly. */
static const int64_t largest_number = INT64_C(1) << 53;

static void add_number(rk_text *tags, const char *name, int64_t number)
{
    pgn_tags_add(tags, name, rk_number(number).text);
}

void label_write(rk_text *tags, const game_file *file, int64_t updated)
{
    const game_setup *setup = &file->setup;
    const record *kept = &file->record;
    pgn_tags_add(tags, TAG("Id"), file->id);
    pgn_tags_add(tags, TAG("Profile"), setup->profile);
    pgn_tags_add(tags, TAG("Rules"), setup->rules->component.name);
    pgn_tags_add(tags, TAG("Origin"), origin_name(setup->origin));
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (is_computer(&setup->players[side])) {
            pgn_tags_add(tags, level_tags[side], setup->players[side].level);
            pgn_tags_add(tags, personality_tags[side], setup->players[side].personality);
        } else if (is_seated(setup->players)) {
            pgn_tags_add(tags, seat_tags[side], setup->players[side].personality);
        }
    add_number(tags, TAG("CoinTossed"), setup->coin_tossed);
    add_number(tags, TAG("Seed"), (int64_t)setup->seed);
    add_number(tags, TAG("Created"), file->created);
    add_number(tags, TAG("Updated"), updated);
    add_number(tags, TAG("Revision"), file->revision);
    uint32_t plies = kept->line.ply;
    for (node_id id = record_node(kept, kept->head)->child; id; id = kept->nodes[id].child)
        plies++;
    add_number(tags, TAG("Plies"), plies);
    if (plies > kept->line.ply)
        add_number(tags, TAG("Head"), kept->line.ply);
    if (kept->now.clock_started && kept->control.initial)
        add_number(tags, TAG("ClockUsed"), kept->now.used);
    if (kept->now.offer)
        pgn_tags_add(tags, offer_tags[kept->now.offer], side_name(kept->now.offered_by));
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
    require(self, *player.personality || !*player.level || is_engine_spec(player.level),
            personality_tags[side]);
    if (!is_computer(&player))
        player.personality = optional_text(self, seat_tags[side]);
    return player;
}

/* An import keeps all its own tags. Those of another game mostly repeat what is known. */
static bool keeps_tag(const game_setup *setup, const pgn_tag *tag)
{
    if (setup->origin == RK_ORIGIN_IMPORTED)
        return !pgn_tag_is_own(tag);
    static const char *const of_people[] = {"White", "Black", "Event", "Round"};
    for (size_t i = 0; is_seated(setup->players) && i < RK_COUNT(of_people); i++)
        if (pgn_tag_is(tag, of_people[i]))
            return true;
    return pgn_tag_is(tag, PGN_TIME_CONTROL);
}

static void take_label_off(record *kept, const game_setup *setup)
{
    rk_text others = {0};
    const char *rest = rk_text_get(&kept->tags);
    for (pgn_tag tag; pgn_tags_next(&rest, &tag);)
        if (keeps_tag(setup, &tag))
            rk_text_add_bytes(&others, tag.name.bytes, (size_t)(rest - tag.name.bytes));
    rk_text_free(&kept->tags);
    kept->tags = others;
}

static int64_t optional_number(reading *self, const char *name, int64_t most, int64_t otherwise)
{
    return pgn_tags_find(self->tags, name).bytes ? number(self, name, 0, most) : otherwise;
}

static void read_setup(reading *self, game_setup *setup)
{
    setup->profile = text(self, TAG("Profile"));
    require(self, strcmp(text(self, TAG("Rules")), setup->rules->component.name) == 0,
            TAG("Rules"));
    setup->origin = read_origin(self);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        setup->players[side] = read_player(self, side);
    setup->coin_tossed = number(self, TAG("CoinTossed"), 0, 1) != 0;
    setup->seed = (uint64_t)number(self, TAG("Seed"), INT64_MIN, INT64_MAX);
}

static at_head read_at_head(reading *self)
{
    int64_t used = optional_number(self, TAG("ClockUsed"), INT32_MAX, -1);
    at_head now = {.clock_started = used >= 0, .used = used > 0 ? (int32_t)used : 0};
    for (offer_kind kind = OFFER_DRAW; kind <= OFFER_TAKEBACK; kind++) {
        const char *side = optional_text(self, offer_tags[kind]);
        if (!*side)
            continue;
        now.offer = kind;
        now.offered_by = strcmp(side, side_name(RK_BLACK)) == 0 ? RK_BLACK : RK_WHITE;
        require(self, strcmp(side, side_name(now.offered_by)) == 0, offer_tags[kind]);
    }
    return now;
}

bool label_read(game_file *file, int64_t *updated, arena *memory, rk_problem *problem)
{
    record *kept = &file->record;
    reading label = {rk_text_get(&kept->tags), memory, NULL};
    rk_copy(file->id, sizeof file->id, read_id(&label));
    read_setup(&label, &file->setup);
    file->created = number(&label, TAG("Created"), -largest_number, largest_number);
    *updated = number(&label, TAG("Updated"), -largest_number, largest_number);
    file->revision = number(&label, TAG("Revision"), 1, largest_number);
    int64_t plies = number(&label, TAG("Plies"), 0, GAME_MAX_PLIES);
    int64_t head = optional_number(&label, TAG("Head"), plies, plies);
    kept->now = read_at_head(&label);
    take_label_off(kept, &file->setup);

    if (memory->failed || kept->tags.failed)
        return rk_out_of_memory(problem);
    if (label.wrong_tag)
        return RK_FAIL(problem, "bad_pgn", "The tag {1} is missing or wrong.", label.wrong_tag);
    if (plies != kept->line.ply)
        return RK_FAIL(problem, "bad_pgn",
                       "This game was backed up with {1} half-moves, but has {2}.",
                       rk_number(plies).text, rk_number(kept->line.ply).text);
    if (file->setup.origin != RK_ORIGIN_IMPORTED &&
        record_node(kept, kept->head)->ending.reason == END_RECORDED)
        return RK_FAIL(problem, "bad_pgn", "The moves of this game do not lead to its result.");
    return record_go(kept, (uint32_t)head, problem);
}
