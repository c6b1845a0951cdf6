/* The host's lists: as a board draws them, or as the rows that the commands print. */
#include "access.h"
#include "input.h"
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/words.h>

static const rk_list *open_list(exchange *self, rk_list_request request)
{
    rk_value values[MOST_VALUES];
    request.size = sizeof request;
    request.values = values;
    request.value_count = query_values(self, values);
    request.remote = true;
    if (!request.session && !access_choose_profile(self, NULL, &request.profile))
        return NULL;
    return self->host->list(self->host, &request, &self->problem);
}

static bool read_limit(exchange *self, rk_list_request *request)
{
    int64_t limit = USUAL_PAGE;
    bool read = query_integer(self, "limit", 1, MOST_PAGE, &limit);
    request->limit = (uint32_t)limit;
    return read;
}

static bool reply_list(exchange *self, rk_list_request request, char *(*write)(const rk_list *))
{
    const rk_list *list = open_list(self, request);
    bool replied = list && reply_written(self, write(list));
    self->host->free_list(list);
    return replied;
}

static bool reply_rows(exchange *self, rk_list_request request)
{
    return reply_list(self, request, rk_json(self->host)->rows);
}

static bool reply_for_game(exchange *self, const rk_pgn_source *pgn)
{
    rk_list_request request = {.name = self->name,
                               .after = query_text(self, "after", NULL),
                               .pgn = pgn,
                               .subject = query_text(self, "subject", NULL)};
    int64_t ply = RK_LATEST_PLY;
    bool read = read_limit(self, &request) && query_integer(self, "ply", 0, RK_LATEST_PLY, &ply);
    open_game *game = read ? state_open_game(self) : NULL;
    if (!game)
        return false;
    request.ply = (uint32_t)ply;
    request.session = game->session;
    return reply_list(self, request, rk_json(self->host)->list);
}

bool get_list(exchange *self)
{
    return reply_for_game(self, NULL);
}

bool post_list(exchange *self)
{
    rk_pgn_source pgn = input_pgn(self);
    return reply_for_game(self, &pgn);
}

bool get_games(exchange *self)
{
    rk_list_request request = {.name = "games", .after = query_text(self, "after", NULL)};
    if (!read_limit(self, &request) || !query_integer(self, "after", 0, INT64_MAX, &(int64_t){0}))
        return false;
    const rk_list *list = open_list(self, request);
    if (!list)
        return false;
    json_t *page = OBJECT_OF({"games", json_read_back(rk_json(self->host)->rows(list))},
                             {"next", json_text_or_null(list->next)});
    self->host->free_list(list);
    return reply_json(self, page);
}

bool get_stats(exchange *self)
{
    return reply_rows(self, (rk_list_request){.name = "record"});
}

bool get_lessons(exchange *self)
{
    return reply_rows(self, (rk_list_request){.name = "lessons"});
}

bool post_pgn_games(exchange *self)
{
    int64_t first = 1;
    rk_pgn_source pgn = input_pgn(self);
    rk_list_request request = {.name = "pgn-games", .pgn = &pgn};
    if (!query_integer(self, "first", 1, INT32_MAX, &first) || !read_limit(self, &request))
        return false;
    rk_short_text after = rk_number(first - 1);
    request.after = after.text;
    return reply_rows(self, request);
}
