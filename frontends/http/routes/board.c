/* What the web board starts from. */
#include "input.h"
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* Leaves the id alone unless the profile's last game is unfinished. */
static bool find_last_game(exchange *self, const char *profile, char id[GAME_ID_SIZE])
{
    rk_host *host = self->host;
    rk_list_request request = {
        .size = sizeof request, .name = "games", .profile = profile, .limit = 1};
    const rk_list *list = host->list(host, &request, &self->problem);
    if (!list)
        return false;
    json_t *rows = json_read_back(rk_json(host)->rows(list));
    const char *result = json_string_value(json_object_get(json_array_get(rows, 0), "result"));
    if (result && strcmp(result, "*") == 0)
        rk_copy(id, GAME_ID_SIZE, list->rows[0].id);
    json_decref(rows);
    host->free_list(list);
    return true;
}

/* What a pupil's board opens with, for the caller to free(); or NULL. */
static char *find_task(exchange *self, const char *profile)
{
    rk_list_request request = {.size = sizeof request, .name = "task-due", .profile = profile};
    const rk_list *list = self->host->list(self->host, &request, NULL);
    char *id = list && list->row_count > 0 ? strdup(list->rows[0].id) : NULL;
    self->host->free_list(list);
    return id;
}

/* They hold until the browser has choices of its own. */
static json_t *settings_json(rk_host *host)
{
    static const char *const keys[] = {"ui.language", "ui.theme", "ui.show_moves", "ui.coach",
                                       "ui.pieces"};
    json_t *all = json_object();
    for (size_t i = 0; i < RK_COUNT(keys); i++)
        all = json_with_member(all, keys[i], json_text(host->setting(host, keys[i])));
    return all;
}

/* What the command line asked for is the owner's, under the profile of the settings. */
bool get_board(exchange *self)
{
    static const char *const callers[] = {"owner", "profile", "seat", "seat", "watcher"};
    const rk_caller *caller = &self->caller;
    const char *usual = self->host->setting(self->host, "persistence.profile");
    const char *profile = self->account ? caller->profile : query_text(self, "profile", usual);
    bool guest = caller->kind > RK_CALLER_PROFILE;
    bool launched = !self->account && strcmp(profile, usual) == 0;
    const char *lesson = launched ? self->server->lesson : "";
    char game[GAME_ID_SIZE];
    rk_copy(game, sizeof game, launched ? self->server->launched : "");
    if (guest)
        rk_people(self->host)->latest_game(self->host, caller, game);
    else if (!*game && !find_last_game(self, profile, game))
        return false;
    char *task =
        guest || *lesson || (launched && *self->server->launched) ? NULL : find_task(self, profile);
    lesson = task ? task : lesson;
    bool replied = reply_json(self, OBJECT_OF({"caller", json_text(callers[caller->kind])},
                                              {"profile", json_text(guest ? NULL : profile)},
                                              {"settings", settings_json(self->host)},
                                              {"game", json_text_or_null(game)},
                                              {"learning", json_boolean(*lesson)},
                                              {"lesson", json_text_or_null(lesson)}));
    free(task);
    return replied;
}

bool get_catalog(exchange *self)
{
    const rk_voice *voice = self->host->voice(self->host, self->id);
    if (!voice)
        return RK_FAIL(&self->problem, "not_found",
                       "There is nothing at {1}. /openapi.json lists the routes.", self->path);
    self->problem.voice = voice; /* for Content-Language */
    return reply_written(self, rk_json(self->host)->catalog(voice, "web"));
}

bool get_first_action(exchange *self)
{
    open_game *game = state_open_game(self);
    if (!game)
        return false;
    const rk_action *first = self->host->first_action(game->session);
    if (!first)
        return reply_json(self, json_null());
    return reply_json(
        self, OBJECT_OF({"name", json_text(first->name)},
                        {"kind", json_text(first->kind == RK_ACTION_LIST ? "list" : "form")}));
}
