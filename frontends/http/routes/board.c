/* What the web board starts from. */
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/json.h>
#include <rookery/support/utf8.h>

#include <stdlib.h>
#include <string.h>

/* Leaves the id alone unless the profile's last game is unfinished. */
static bool find_last_game(exchange *self, char id[GAME_ID_SIZE])
{
    rk_host *host = self->host;
    rk_list_request request = {.size = sizeof request, .name = "games", .limit = 1};
    const rk_list *list = host->list(host, &request, &self->problem);
    if (!list)
        return false;
    char *text = rk_json(host)->rows(list);
    json_t *rows = json_loads(text, 0, NULL);
    const char *result = json_string_value(json_object_get(json_array_get(rows, 0), "result"));
    if (result && strcmp(result, "*") == 0)
        rk_copy(id, GAME_ID_SIZE, list->rows[0].id);
    json_decref(rows);
    free(text);
    host->free_list(list);
    return true;
}

/* They hold until the browser has choices of its own. */
static void write_settings(rk_text *json, rk_host *host)
{
    static const char *const keys[] = {"ui.language", "ui.theme", "ui.show_moves", "ui.coach"};
    rk_json_begin_object(json, "settings");
    for (size_t i = 0; i < RK_COUNT(keys); i++)
        rk_json_string(json, keys[i], host->setting(host, keys[i]));
    rk_json_end_object(json);
}

bool get_board(exchange *self)
{
    char game[GAME_ID_SIZE];
    rk_copy(game, sizeof game, self->server->launched);
    if (!*game && !find_last_game(self, game))
        return false;
    rk_text json = {0};
    rk_json_begin_object(&json, NULL);
    rk_json_string(&json, "profile", self->host->setting(self->host, "persistence.profile"));
    write_settings(&json, self->host);
    rk_json_string(&json, "game", *game ? game : NULL);
    rk_json_boolean(&json, "learning", self->server->learning);
    rk_json_end_object(&json);
    return reply_json(self, &json);
}

bool get_first_action(exchange *self)
{
    open_game *game = state_open_game(self);
    if (!game)
        return false;
    const rk_action *first = self->host->first_action(game->session);
    if (!first)
        return reply_bytes(self, MHD_HTTP_OK, TYPE_JSON, "null", strlen("null"));
    rk_text json = {0};
    rk_json_begin_object(&json, NULL);
    rk_json_string(&json, "name", first->name);
    rk_json_string(&json, "kind", first->kind == RK_ACTION_LIST ? "list" : "form");
    rk_json_end_object(&json);
    return reply_json(self, &json);
}
