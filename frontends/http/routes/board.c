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

/* They hold until the browser has choices of its own. Large text is for the owner's projector, and
 * not for the pupils' phones. */
static json_t *settings_json(const exchange *self)
{
    static const char *const keys[] = {"ui.language", "ui.theme",  "ui.board",     "ui.sounds",
                                       "ui.coach",    "ui.pieces", "ui.show_moves"};
    rk_host *host = self->host;
    const char *large = self->account ? "false" : host->setting(host, "ui.large_text");
    json_t *all = OBJECT_OF({"ui.large_text", json_text(large)});
    for (size_t i = 0; i < RK_COUNT(keys); i++)
        all = json_with_member(all, keys[i], json_text(host->setting(host, keys[i])));
    return all;
}

static json_t *css_ground(uint32_t in_light, uint32_t in_dark)
{
    return json_sprintf("light-dark(#%08x, #%08x)", in_light, in_dark);
}

static json_t *css_mark(uint32_t colour)
{
    return json_sprintf("#%08x", colour);
}

typedef struct theme_list {
    rk_host *host;
    json_t *all;
} theme_list;

static void add_board_theme(void *context, const rk_choice *choice)
{
    theme_list *list = context;
    const rk_board_theme *theme = list->host->board_theme(choice->name);
    const rk_board_grounds *day = &theme->grounds[0], *night = &theme->grounds[1];
    json_t *colours =
        OBJECT_OF({"light", css_ground(day->light, night->light)},
                  {"dark", css_ground(day->dark, night->dark)},
                  {"plain", css_ground(day->plain, night->plain)}, {"ink", css_mark(theme->ink)},
                  {"edge", css_mark(theme->edge)}, {"last", css_mark(theme->last)},
                  {"reach", css_mark(theme->reach)}, {"pointed", css_mark(theme->pointed)},
                  {"taken", css_mark(theme->taken)});
    list->all =
        json_with(list->all, OBJECT_OF({"name", json_text(theme->name)}, {"colours", colours}));
}

static json_t *board_themes_json(rk_host *host)
{
    theme_list list = {host, json_array()};
    host->choices(host, "ui.board", NULL, NULL, add_board_theme, &list);
    return list.all;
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
                                              {"settings", settings_json(self)},
                                              {"board_themes", board_themes_json(self->host)},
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
