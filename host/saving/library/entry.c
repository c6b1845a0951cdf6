#include "saving/library/entry.h"

#include "base/fold.h"
#include "record/openings.h"
#include "record/pgn/tags.h"

#include <rookery/support/random.h>

/* Raise it with any change to what an entry holds, and stored games get new ones. */
enum { ENTRY_FORMAT = 1 };

/* A plugin's keys may change with its release, and then that of its start does. */
int64_t entry_method(app *owner, const rk_rules *rules)
{
    rk_position start;
    rules->start(rules, 0, &start);
    uint64_t of_rules = rk_mix(ENTRY_FORMAT, position_inspect(rules, &start).key);
    return (int64_t)rk_mix(of_rules, openings_digest(owner, rules));
}

/* Frees the text. */
static void fold_text(rk_text *words, rk_text *text)
{
    fold_words(words, rk_text_get(text));
    words->failed |= text->failed;
    rk_text_free(text);
}

void entry_add_player(rk_text *name, const rk_stored_player players[2], const char *tags,
                      rk_side side)
{
    rk_text tagged = {0};
    if (is_seated(players) || count_computers(players) == 1)
        rk_text_add(name, side == person_side(players) ? ENTRY_OWN_PLAYER : "");
    else if (count_computers(players) == 0)
        pgn_tags_say(&tagged, tags, pgn_player_tag(side));
    fold_text(name, &tagged);
}

static void add_words(rk_text *words, const rk_stored_game *stored, rk_view_opening opening)
{
    static const char *const searched[] = {"White",       "Black", "Event",   "StudyName",
                                           "ChapterName", "ECO",   "Opening", "Variation"};
    rk_text text = {0};
    for (size_t i = 0; i < RK_COUNT(searched); i++)
        if (pgn_tags_say(&text, stored->tags, searched[i]))
            rk_text_add(&text, " ");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (is_computer(&stored->players[side])) {
            name_player(&text, NULL, stored->players, side, NULL);
            rk_text_add(&text, " ");
        }
    fold_text(words, &text);
    fold_words(words, opening.eco);
    fold_words(words, opening.name);
}

const rk_game_entry *entry_make(app *owner, const rk_stored_game *stored, const game *line,
                                arena *memory)
{
    const rk_rules *rules = app_rules(owner, stored->variant, NULL);
    uint32_t key_count = line ? line->ply + 1 : 0;
    rk_game_entry *entry = arena_array(memory, 1, sizeof *entry);
    uint64_t *keys = arena_array(memory, key_count, sizeof *keys);
    if (memory->failed)
        return NULL;
    for (uint32_t ply = 0; ply < key_count; ply++)
        keys[ply] = game_key_at(line, ply);
    rk_text text = {0};
    add_words(&text, stored, line ? opening_of(owner, line, line->ply) : (rk_view_opening){"", ""});
    *entry = (rk_game_entry){rules ? entry_method(owner, rules) : 0, arena_take(memory, &text),
                             .keys = keys, .key_count = key_count};
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        entry_add_player(&text, stored->players, stored->tags, side);
        entry->players[side] = arena_take(memory, &text);
    }
    return memory->failed ? NULL : entry;
}
