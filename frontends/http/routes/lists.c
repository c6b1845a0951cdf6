#include "http_limits.h"
#include "input.h"
#include "reply.h"
#include "routes/routes.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

typedef struct listing {
    rk_host *host;
    rk_text json;
    int64_t room;   /* for so many more games */
    int64_t cursor; /* of the last one listed */
} listing;

static bool reply_listing(exchange *self, listing *list, bool whole)
{
    if (whole)
        return reply_json(self, &list->json);
    rk_text_free(&list->json);
    return false;
}

static void add_game(void *context, const rk_game_summary *summary)
{
    listing *list = context;
    if (list->room-- <= 0)
        return;
    list->cursor = summary->game->cursor;
    json_reopen(&list->json, NULL, list->host->summary_json(summary));
    rk_json_string(&list->json, "variant_title", summary->variant_title);
    rk_json_string(&list->json, "result_title", summary->result_title);
    rk_json_end_object(&list->json);
}

bool get_games(exchange *self)
{
    listing list = {.host = self->host, .room = USUAL_PAGE};
    rk_games_query query = {.size = sizeof query,
                            .profile = query_text(self, "profile", API_PROFILE)};
    if (!query_integer(self, "limit", 1, MOST_PAGE, &list.room) ||
        !query_integer(self, "after", 0, INT64_MAX, &query.after))
        return false;
    query.limit = (uint32_t)list.room + 1; /* the one too many shows that there is a next page */

    rk_json_begin_object(&list.json, NULL);
    rk_json_begin_array(&list.json, "games");
    bool whole = self->host->games(self->host, &query, add_game, &list, &self->problem);
    rk_json_end_array(&list.json);
    rk_short_text next = rk_number(list.cursor);
    rk_json_string(&list.json, "next", list.room < 0 ? next.text : NULL);
    rk_json_end_object(&list.json);
    return reply_listing(self, &list, whole);
}

static void add_record_line(void *context, const rk_record_line *line)
{
    listing *list = context;
    json_reopen(&list->json, NULL, list->host->record_line_json(line));
    rk_json_string(&list->json, "variant_title", line->variant_title);
    rk_json_string(&list->json, "opponent_title", line->opponent_title);
    rk_json_end_object(&list->json);
}

bool get_stats(exchange *self)
{
    listing list = {.host = self->host};
    const char *profile = query_text(self, "profile", API_PROFILE);
    rk_json_begin_array(&list.json, NULL);
    bool whole = self->host->record(self->host, profile, add_record_line, &list, &self->problem);
    rk_json_end_array(&list.json);
    return reply_listing(self, &list, whole);
}

static void add_pgn_game(void *context, const rk_pgn_entry *entry)
{
    listing *list = context;
    rk_json_begin_object(&list->json, NULL);
    rk_json_integer(&list->json, "number", entry->number);
    rk_json_integer(&list->json, "line", (int64_t)entry->line);
    rk_json_string(&list->json, "title", entry->title);
    if (entry->problem) {
        json_reopen(&list->json, "problem", rk_json(list->host)->problem(entry->problem));
        rk_json_end_object(&list->json);
    } else {
        rk_json_string(&list->json, "problem", NULL);
    }
    rk_json_end_object(&list->json);
}

bool post_pgn_games(exchange *self)
{
    int64_t first = 1;
    int64_t limit = USUAL_PAGE;
    if (!query_integer(self, "first", 1, INT32_MAX, &first) ||
        !query_integer(self, "limit", 1, MOST_PAGE, &limit))
        return false;
    listing list = {.host = self->host};
    rk_pgn_source source = input_pgn(self);
    rk_json_begin_array(&list.json, NULL);
    bool whole = self->host->pgn_games(self->host, &source, (uint32_t)first, (uint32_t)limit,
                                       add_pgn_game, &list, &self->problem);
    rk_json_end_array(&list.json);
    return reply_listing(self, &list, whole);
}
