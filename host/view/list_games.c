/* The lists of what the store holds: the games, and the record. */
#include "base/names.h"
#include "modes/general.h"
#include "modes/lesson.h"
#include "modes/open.h"
#include "view/list.h"

#include <rookery/support/json.h>

#include <string.h>
#include <time.h>

/* A game whose plugin is gone is still listed, by its name. */
static const char *variant_title(const list_draft *self, const char *variant)
{
    const rk_rules *rules = app_rules(self->owner, variant, NULL);
    return rules ? component_title(&rules->component, self->voice) : variant;
}

static void write_time(rk_text *json, const char *key, time_t seconds)
{
    char text[32];
    struct tm utc;
    bool known = gmtime_r(&seconds, &utc) && strftime(text, sizeof text, "%FT%TZ", &utc) > 0;
    rk_json_string(json, key, known ? text : NULL);
}

static void write_game(list_draft *self, const rk_stored_game *stored, const rk_text names[2])
{
    rk_text *json = &self->json;
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "id", stored->id);
    rk_json_integer(json, "revision", stored->revision);
    rk_json_string(json, "variant", stored->variant);
    rk_json_string(json, "variant_title", variant_title(self, stored->variant));
    rk_json_begin_object(json, "players");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        rk_json_string(json, side_name(side),
                       is_computer(&stored->players[side]) ? "computer" : "human");
    rk_json_end_object(json);
    rk_json_begin_object(json, "names");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        rk_json_string(json, side_name(side), rk_text_get(&names[side]));
    rk_json_end_object(json);
    rk_json_string(json, "origin", origin_name(stored->origin));
    rk_json_integer(json, "ply", stored->ply);
    rk_json_string(json, "result", result_name(stored->result));
    rk_json_string(json, "result_title", result_title(stored->result, self->voice));
    rk_json_string(json, "reason", *stored->reason ? stored->reason : NULL);
    write_time(json, "created", stored->created);
    write_time(json, "updated", stored->updated);
    rk_json_end_object(json);
}

typedef struct games_page {
    list_draft *draft;
    int64_t cursor; /* of the last row */
} games_page;

static void add_game(void *context, const rk_stored_game *stored)
{
    games_page *page = context;
    list_draft *self = page->draft;
    if (list_is_full(self, page->cursor))
        return;
    page->cursor = stored->cursor;
    rk_text names[2] = {{0}};
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        name_tagged_player(&names[side], stored->players, stored->tags, side, self->voice);
    write_game(self, stored, names);

    rk_text_printf(&names[RK_WHITE], " – %s", rk_text_get(&names[RK_BLACK]));
    char day[16] = "";
    struct tm local;
    if (localtime_r(&(time_t){stored->updated}, &local))
        strftime(day, sizeof day, "%F", &local);
    const rk_session *shown = self->request->session;
    list_add_row(
        self,
        (rk_row){stored->id, .current = shown && strcmp(game_to_return_to(shown), stored->id) == 0},
        (const char *[]){rk_text_get(&names[RK_WHITE]), variant_title(self, stored->variant),
                         result_title(stored->result, self->voice), day,
                         rk_number((stored->ply + 1) / 2).text});
    rk_text_free(&names[RK_WHITE]);
    rk_text_free(&names[RK_BLACK]);
}

bool list_games(list_draft *self, rk_problem *problem)
{
    app *owner = self->owner;
    list_begin(self, RK_N("Saved games"), RK_N("There are no saved games."));
    list_add_column(self, RK_N("Players"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Game"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Result"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Last played"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Moves"), RK_COLUMN_NUMBER);
    list_add_row_action(self, &resume_action);
    list_add_row_action(self, &delete_action);
    if (launch_pgn(owner))
        list_add_action(self, &pgn_games_action);
    uint32_t limit = self->request->limit;
    rk_games_query query = {sizeof query, self->profile, .limit = limit ? limit + 1 : 0};
    return list_read_cursor(self, INT64_MAX, &query.after, problem) &&
           app_connect(owner, problem) &&
           owner->store->list(owner->connection, &query, add_game, &(games_page){self, 0}, problem);
}

static void write_tally(list_draft *self, const rk_record_row *row, rk_side side,
                        const int64_t counts[3], const char *opponent_title)
{
    rk_text *json = &self->json;
    const rk_stored_player *opponent = &row->players[rk_other(side)];
    bool computer = is_computer(opponent);
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "variant", row->variant);
    rk_json_string(json, "opponent", computer ? "computer" : "human");
    rk_json_string(json, "variant_title", variant_title(self, row->variant));
    rk_json_string(json, "opponent_title", opponent_title);
    if (computer) {
        rk_json_string(json, "difficulty", opponent->level);
        rk_json_string(json, "personality", opponent->personality);
        rk_json_string(json, "colour", side_name(side));
    }
    rk_json_integer(json, computer ? "wins" : "white", counts[0]);
    rk_json_integer(json, computer ? "losses" : "black", counts[1]);
    rk_json_integer(json, "draws", counts[2]);
    rk_json_end_object(json);
}

static void add_tally(void *context, const rk_record_row *row)
{
    list_draft *self = context;
    rk_side side = person_side(row->players);
    const int64_t counts[] = {(int64_t)(side == RK_WHITE ? row->white_wins : row->black_wins),
                              (int64_t)(side == RK_WHITE ? row->black_wins : row->white_wins),
                              (int64_t)row->draws};
    rk_text title = {0};
    const char *colour = side == RK_WHITE ? RK_N("as White") : RK_N("as Black");
    if (count_computers(row->players) > 0) {
        name_player(&title, row->players, rk_other(side), self->voice);
    } else {
        RK_SAY(&title, self->voice, "Two players");
        colour = RK_N("for White");
    }
    write_tally(self, row, side, counts, rk_text_get(&title));
    list_add_row(self, (rk_row){.section = variant_title(self, row->variant)},
                 (const char *[]){rk_text_get(&title), RK_TR(self->voice, colour),
                                  rk_number(counts[0]).text, rk_number(counts[1]).text,
                                  rk_number(counts[2]).text});
    rk_text_free(&title);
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
    return app_connect(owner, problem) &&
           owner->store->record(owner->connection, self->profile, add_tally, self, problem);
}
