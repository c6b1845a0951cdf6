/* The lists of what the store holds: the games, and the record. */
#include "base/names.h"
#include "modes/aside.h"
#include "modes/general.h"
#include "modes/library.h"
#include "modes/open.h"
#include "record/openings.h"
#include "record/pgn/tags.h"
#include "record/pgn/title.h"
#include "session/choices.h"
#include "view/game_filters.h"
#include "view/json.h"

#include <string.h>

/* A game whose plugin is gone is still listed, by its name. */
static const char *variant_title(const list_draft *self, const char *variant)
{
    const rk_rules *rules = app_rules(self->owner, variant, NULL);
    return rules ? component_title(&rules->component, self->voice) : variant;
}

static json_t *seat_json(const rk_stored_player *player)
{
    return json_text(is_computer(player) ? "computer" : "human");
}

/* A game in words. Each text is empty if it is unknown. */
typedef struct game_words {
    const char *names[2], *title, *event, *date;
    int32_t ratings[2];
    rk_view_opening opening;
} game_words;

static json_t *game_json(list_draft *self, const rk_stored_game *stored, const game_words *said)
{
    json_t *players = OBJECT_OF({"white", seat_json(&stored->players[RK_WHITE])},
                                {"black", seat_json(&stored->players[RK_BLACK])});
    json_t *named = OBJECT_OF({"white", json_text(said->names[RK_WHITE])},
                              {"black", json_text(said->names[RK_BLACK])});
    json_t *ratings = OBJECT_OF({"white", list_rating_json(said->ratings[RK_WHITE])},
                                {"black", list_rating_json(said->ratings[RK_BLACK])});
    return OBJECT_OF(
        {"id", json_text(stored->id)}, {"revision", json_integer(stored->revision)},
        {"variant", json_text(stored->variant)},
        {"variant_title", json_text(variant_title(self, stored->variant))}, {"players", players},
        {"names", named}, {"origin", json_text(origin_name(stored->origin))},
        {"ply", json_integer(stored->ply)}, {"result", json_text(result_name(stored->result))},
        {"result_title", json_text(result_title(stored->result, self->voice))},
        {"reason", json_text_or_null(stored->reason)}, {"created", list_time_json(stored->created)},
        {"updated", list_time_json(stored->updated)}, {"title", json_text(said->title)},
        {"ratings", ratings}, {"event", json_text_or_null(said->event)},
        {"date", json_text_or_null(said->date)}, {"opening", opening_json(&said->opening)});
}

/* An import is of the day on which it was played, not of that on which it came here. */
static const char *date_of(const rk_stored_game *stored, arena *memory)
{
    rk_text tagged = {0};
    if (stored->origin == RK_ORIGIN_IMPORTED && count_computers(stored->players) == 0) {
        pgn_say_date(&tagged, stored->tags);
        return arena_take(memory, &tagged);
    }
    return list_day(stored->updated, memory);
}

static rk_view_opening opening_of_stored(app *owner, const rk_rules *rules,
                                         const rk_stored_game *stored, arena *memory)
{
    rk_view_opening opening = {"", ""};
    game_file file = {0};
    if (rules && openings_digest(owner, rules) &&
        game_file_read(&file, owner, stored, &(rk_problem){0}))
        opening = opening_of(owner, &file.record.line, file.record.line.ply);
    game_file_free(&file);
    return *opening.name ? opening : opening_of_tags(stored->tags, memory);
}

/* A game between people of no name, such as a study's chapter, goes by its event. */
static game_words describe_game(list_draft *self, const rk_stored_game *stored, arena *memory)
{
    const rk_rules *rules = app_rules(self->owner, stored->variant, NULL);
    game_words said = {.date = date_of(stored, memory),
                       .opening = opening_of_stored(self->owner, rules, stored, memory)};
    bool people = count_computers(stored->players) == 0, named = !people;
    rk_text text = {0}, title = {0};
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        named |= pgn_tags_say(&text, stored->tags, pgn_player_tag(side));
        rk_text_cut(&text, 0);
        name_tagged_player(&text, rules, stored->players, stored->tags, side, self->voice);
        said.names[side] = arena_take(memory, &text);
        said.ratings[side] = people ? pgn_rating(stored->tags, side) : 0;
        rk_text_printf(&title, "%s%s", side == RK_BLACK ? " – " : "", said.names[side]);
        if (said.ratings[side])
            rk_text_printf(&title, " (%d)", said.ratings[side]);
    }
    said.title = arena_take(memory, &title);
    if (pgn_say_event(&text, stored->tags) && !named) {
        said.title = arena_take(memory, &text);
        pgn_tags_say(&text, stored->tags, "StudyName");
    }
    said.event = arena_take(memory, &text);
    return said;
}

typedef struct games_page {
    list_draft *draft;
    int64_t cursor; /* of the last row */
    uint32_t count; /* of the profile's own */
} games_page;

static void add_row(void *context, const rk_stored_game *stored)
{
    list_draft *self = context;
    arena memory = {0};
    game_words said = describe_game(self, stored, &memory);
    list_add_json(self, game_json(self, stored, &said));

    rk_text opening = {0};
    rk_text_printf(&opening, "%s%s%s", said.opening.eco,
                   *said.opening.eco && *said.opening.name ? " " : "", said.opening.name);
    const rk_session *shown = self->request->session;
    list_add_row(
        self,
        (rk_row){stored->id, .current = shown && strcmp(game_to_return_to(shown), stored->id) == 0},
        (const char *[]){said.title, variant_title(self, stored->variant),
                         result_title(stored->result, self->voice), said.date, said.event,
                         arena_take(&memory, &opening), rk_number((stored->ply + 1) / 2).text});
    self->memory.failed |= memory.failed;
    arena_free(&memory);
}

static void add_game(void *context, const rk_stored_game *stored)
{
    games_page *page = context;
    list_draft *self = page->draft;
    if (++page->count > self->request->limit && self->request->limit > 0) {
        self->list.next = arena_text(&self->memory, rk_number(page->cursor).text);
        return;
    }
    page->cursor = stored->cursor;
    add_row(self, stored);
}

/* The unfinished games that other profiles keep stand before the first page. */
static bool add_visits(list_draft *self, bool shown, rk_problem *problem)
{
    app *owner = self->owner;
    own_table *each = NULL;
    bool read = tables_read(owner, self->profile, TABLES_ALL, &each, &self->memory, problem);
    for (; read && shown && each; each = each->next)
        if (!each->hosted)
            owner->store->load(owner->connection, each->id.text, add_row, self, NULL);
    return read;
}

static bool tell_of_lost_games(list_draft *self)
{
    int64_t lost;
    if (self->owner->store->damaged(self->owner->connection, &lost) && lost > 0) {
        rk_text title = {0};
        RK_SAY(&title, self->voice, "Saved games (damaged, {1} missing)", rk_number(lost).text);
        self->list.title = arena_take(&self->memory, &title);
    }
    return true;
}

bool list_games(list_draft *self, rk_problem *problem)
{
    app *owner = self->owner;
    library_search wanted = {0};
    if (!game_filters_add(self, &wanted, problem))
        return false;
    list_begin(self, RK_N("Saved games"),
               library_search_is_empty(&wanted) ? RK_N("There are no saved games.")
                                                : RK_N("No saved game matches."));
    list_add_column(self, RK_N("Players"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Game"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Result"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Date"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Event"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Opening"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Moves"), RK_COLUMN_NUMBER);
    list_add_row_action(self, &resume_action);
    list_add_row_action(self, &delete_action);
    if (launch_pgn(owner) &&
        (!self->request->session || session_is_owners(self->request->session, NULL)))
        list_add_action(self, &pgn_games_action);
    if (self->request->session && has_recorded_names(self->request->session))
        list_add_action(self, &(rk_action)ME_ACTION);
    uint32_t limit = self->request->limit;
    rk_games_query query = {sizeof query, self->profile, .limit = limit ? limit + 1 : 0,
                            .records = true};
    return list_read_cursor(self, INT64_MAX, &query.after, problem) &&
           add_visits(self, query.after == 0 && library_search_is_empty(&wanted), problem) &&
           library_list(owner, query, &wanted, add_game, &(games_page){self, 0, 0}, problem) &&
           tell_of_lost_games(self);
}

static json_t *tally_json(list_draft *self, const rk_record_row *row, rk_side side,
                          const int64_t counts[3], const char *opponent_title)
{
    const rk_stored_player *opponent = &row->players[rk_other(side)];
    bool computer = is_computer(opponent);
    bool own_side = computer || is_seated(row->players);
    json_t *kind = own_side && !computer ? json_text(REMOTE_OPPONENT) : seat_json(opponent);
    json_t *tally = OBJECT_OF({"variant", json_text(row->variant)}, {"opponent", kind},
                              {"variant_title", json_text(variant_title(self, row->variant))},
                              {"opponent_title", json_text(opponent_title)});
    if (computer) {
        tally = json_with_member(tally, "difficulty", json_text(opponent->level));
        tally = json_with_member(tally, "personality", json_text(opponent->personality));
    }
    if (own_side)
        tally = json_with_member(tally, "colour", json_text(side_name(side)));
    tally = json_with_member(tally, own_side ? "wins" : "white", json_integer(counts[0]));
    tally = json_with_member(tally, own_side ? "losses" : "black", json_integer(counts[1]));
    return json_with_member(tally, "draws", json_integer(counts[2]));
}

static void add_tally(void *context, const rk_record_row *row)
{
    list_draft *self = context;
    rk_side side = person_side(row->players);
    const int64_t counts[] = {(int64_t)(side == RK_WHITE ? row->white_wins : row->black_wins),
                              (int64_t)(side == RK_WHITE ? row->black_wins : row->white_wins),
                              (int64_t)row->draws};
    rk_text title = {0};
    const char *colour = RK_N("as {1}");
    if (count_computers(row->players) > 0) {
        name_player(&title, NULL, row->players, rk_other(side), self->voice);
    } else if (is_seated(row->players)) {
        RK_SAY(&title, self->voice,
               has_peer(row->players) ? RK_N("Other profiles") : RK_N("Friends with a link"));
    } else {
        RK_SAY(&title, self->voice, "Two players");
        colour = RK_N("for {1}");
    }
    arena memory = {0};
    rk_record_row shown = *row;
    if (self->request->remote)
        shown.players[rk_other(side)] = public_player(row->players[rk_other(side)], &memory);
    list_add_json(self, tally_json(self, &shown, side, counts, rk_text_get(&title)));
    rk_text role = {0};
    RK_SAY(&role, self->voice, colour,
           rk_side_title(app_rules(self->owner, row->variant, NULL), side, self->voice));
    list_add_row(self, (rk_row){.section = variant_title(self, row->variant)},
                 (const char *[]){rk_text_get(&title), rk_text_get(&role),
                                  rk_number(counts[0]).text, rk_number(counts[1]).text,
                                  rk_number(counts[2]).text});
    rk_text_free(&title);
    arena_free(&memory);
    rk_text_free(&role);
}

bool list_record(list_draft *self, rk_problem *problem)
{
    app *owner = self->owner;
    list_begin(self, RK_N("Record"),
               RK_N("Nothing yet. A game counts once it is played to its end."));
    list_add_column(self, RK_N("Opponent"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Colour"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Wins"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Losses"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Draws"), RK_COLUMN_NUMBER);
    return add_visits(self, false, problem) &&
           owner->store->record(owner->connection, self->profile, add_tally, self, problem);
}
