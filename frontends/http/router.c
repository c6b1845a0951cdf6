#include "router.h"

#include "access.h"
#include "input.h"
#include "reply.h"
#include "routes/routes.h"

#include <rookery/support/words.h>

#include <string.h>

/* Anybody may ask, so the cause is not told. */
static bool get_health(exchange *self)
{
    if (!rk_server(self->host)->store_is_well(self->host, NULL))
        return RK_FAIL(&self->problem, "store_unavailable", "The store does not work now.");
    return reply_json(
        self, OBJECT_OF({"status", json_text("ok")}, {"version", json_text(self->host->version)}));
}

static const asset *asset_of(exchange *self)
{
    return assets_find(&self->server->assets, self->server->host, self->path);
}

static bool get_asset(exchange *self)
{
    return reply_asset(self, asset_of(self));
}

/* A browser asks this before it lets another site's page call. */
static bool answer_options(exchange *self)
{
    reply_nothing(self);
    router_add_methods(self, MHD_HTTP_HEADER_ALLOW);
    if (self->origin) {
        router_add_methods(self, "Access-Control-Allow-Methods");
        reply_header(self, "Access-Control-Allow-Headers",
                     "Accept-Language, Authorization, Content-Type");
        reply_header(self, "Access-Control-Max-Age", "600");
    }
    return true;
}

/* openapi.json describes each of these. */
static const route routes[] = {
    {"GET", "/v1/games/{id}", get_game, ROUTE_GUESTS},
    {"DELETE", "/v1/games/{id}", delete_game, 0},
    {"POST", "/v1/games/{id}/moves", post_move, ROUTE_GUESTS},
    {"POST", "/v1/games/{id}/undo", post_undo, ROUTE_GUESTS},
    {"POST", "/v1/games/{id}/actions", post_action, ROUTE_GUESTS | ROUTE_MAYBE_PGN},
    {"POST", "/v1/games/{id}/forms/{name}", post_form, ROUTE_GUESTS},
    {"GET", "/v1/games/{id}/lists/{name}", get_list, 0},
    {"POST", "/v1/games/{id}/lists/{name}", post_list, ROUTE_PGN},
    {"GET", "/v1/games/{id}/events", get_events, ROUTE_GUESTS},
    {"GET", "/v1/games/{id}/pgn", get_pgn, ROUTE_GUESTS},
    {"GET", "/v1/games/{id}/files/{name}", get_file, ROUTE_GUESTS},
    {"GET", "/v1/games/{id}/tree", get_tree, ROUTE_GUESTS},
    {"POST", "/v1/games/{id}/tree", post_tree, ROUTE_GUESTS},
    {"POST", "/v1/games/{id}/press", post_press, ROUTE_GUESTS},
    {"GET", "/v1/games/{id}/hint", get_hint, ROUTE_GUESTS},
    {"GET", "/v1/games/{id}/review", get_review, ROUTE_GUESTS},
    {"GET", "/v1/games/{id}/first-action", get_first_action, ROUTE_GUESTS},
    {"POST", "/v1/games/{id}/links/{name}", post_links, 0},
    {"GET", "/v1/events", get_profile_events, 0},
    {"GET", "/v1/games", get_games, 0},
    {"POST", "/v1/games", post_game, ROUTE_MAYBE_PGN},
    {"POST", "/v1/position", post_position, ROUTE_STORELESS},
    {"POST", "/v1/analysis", post_analysis, ROUTE_STORELESS},
    {"POST", "/v1/pgn/games", post_pgn_games, ROUTE_PGN},
    {"GET", "/v1/stats", get_stats, 0},
    {"GET", "/v1/variants", get_variants, ROUTE_STORELESS},
    {"GET", "/v1/levels", get_levels, ROUTE_STORELESS},
    {"GET", "/v1/personalities", get_personalities, ROUTE_STORELESS},
    {"GET", "/v1/lessons", get_lessons, 0},
    {"GET", "/v1/class", get_class, ROUTE_OWNER},
    {"GET", "/v1/board", get_board, ROUTE_GUESTS},
    {"POST", "/v1/login", access_log_in, ROUTE_PUBLIC},
    {"GET", "/locale/{language}/web.json", get_catalog, ROUTE_PUBLIC},
    {"GET", "/metrics", get_metrics, ROUTE_OWNER | ROUTE_STORELESS},
    {"GET", "/healthz", get_health, ROUTE_PUBLIC},
};

static const route asset_route = {"GET", NULL, get_asset, ROUTE_PUBLIC};
static const route options_route = {"OPTIONS", NULL, answer_options, ROUTE_PUBLIC};

/* Fills the exchange's id and name from the pattern's holes. */
static bool path_fits(exchange *self, const char *pattern)
{
    const char *path = self->path;
    for (char *hole = self->id;; hole = self->name) {
        size_t before = strcspn(pattern, "{");
        if (!pattern[before])
            return strcmp(pattern, path) == 0;
        if (strncmp(pattern, path, before) != 0)
            return false;
        path += before;
        size_t length = strcspn(path, "/");
        if (length == 0 || length >= GAME_ID_SIZE)
            return false;
        memcpy(hole, path, length);
        hole[length] = '\0';
        path += length;
        pattern = strchr(pattern, '}') + 1;
    }
}

static const route *route_for(exchange *self, const char *method)
{
    if (strcmp(method, "HEAD") == 0)
        method = "GET";
    for (size_t i = 0; i < RK_COUNT(routes); i++)
        if (strcmp(routes[i].method, method) == 0 && path_fits(self, routes[i].path))
            return &routes[i];
    return strcmp(method, "GET") == 0 && asset_of(self) ? &asset_route : NULL;
}

/* Adds nothing for a path that is unknown. */
static void list_methods(exchange *self, rk_text *list)
{
    static const char *const methods[] = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"};
    for (size_t i = 0; i < RK_COUNT(methods); i++)
        if (route_for(self, methods[i]))
            rk_text_printf(list, "%s, ", methods[i]);
    if (list->length > 0)
        rk_text_add(list, options_route.method);
}

bool router_find(exchange *self)
{
    self->route = route_for(self, self->method);
    if (self->route)
        return true;
    rk_text methods = {0};
    list_methods(self, &methods);
    if (methods.length == 0)
        RK_FAIL(&self->problem, "not_found",
                "There is nothing at {1}. /openapi.json lists the routes.", self->path);
    else if (strcmp(self->method, options_route.method) == 0)
        self->route = &options_route;
    else
        RK_FAIL(&self->problem, "method_not_allowed", "{1} does not take {2}. It takes: {3}.",
                self->path, self->method, rk_text_get(&methods));
    rk_text_free(&methods);
    return self->route != NULL;
}

bool router_takes_pgn(const exchange *self)
{
    unsigned flags = self->route->flags;
    return flags & ROUTE_PGN || (flags & ROUTE_MAYBE_PGN && input_is_pgn(self));
}

void router_add_methods(exchange *self, const char *header)
{
    rk_text methods = {0};
    list_methods(self, &methods);
    reply_header(self, header, rk_text_get(&methods));
    rk_text_free(&methods);
}
