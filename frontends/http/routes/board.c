/* What the web board starts from. */
#include "reply.h"
#include "routes/routes.h"

#include <rookery/support/json.h>
#include <rookery/support/utf8.h>

#include <string.h>

typedef struct last_game {
    bool exists;
    char unfinished[GAME_ID_SIZE]; /* its id, or empty */
} last_game;

static void note_last_game(void *context, const rk_game_summary *summary)
{
    last_game *last = context;
    last->exists = true;
    if (summary->game->result == RK_ONGOING)
        rk_copy(last->unfinished, sizeof last->unfinished, summary->game->id);
}

/* A script that the settings give by its path is null: no client may know it, or name it. */
static void write_settings(rk_text *json, rk_host *host)
{
    static const char *const keys[] = {"game.variant", "game.opponent", "game.colour",
                                       "ai.difficulty", "ai.personality"};
    rk_json_begin_object(json, "settings");
    for (size_t i = 0; i < RK_COUNT(keys); i++) {
        const char *value = host->setting(host, keys[i]);
        rk_json_string(json, strchr(keys[i], '.') + 1, strchr(value, '/') ? NULL : value);
    }
    rk_json_boolean(json, "show_moves", strcmp(host->setting(host, "ui.show_moves"), "true") == 0);
    const char *coach = host->setting(host, "ui.coach");
    rk_json_boolean(json, "coach", coach && strcmp(coach, "true") == 0);
    rk_json_end_object(json);
}

static void note_next_lesson(void *id, const rk_lesson_summary *lesson)
{
    if (lesson->next)
        rk_text_add(id, lesson->id);
}

/* Launching a lesson made it the next of the course. */
static void write_lesson(rk_text *json, exchange *self)
{
    rk_text id = {0};
    if (self->server->learning)
        self->host->lessons(self->host, NULL, NULL, note_next_lesson, &id, NULL);
    rk_json_string(json, "lesson", id.length > 0 ? rk_text_get(&id) : NULL);
    rk_text_free(&id);
}

/* The host judges a first start by its game, so it is shown the one that would begin. */
static const char *ask_welcome(exchange *self, rk_text *answers)
{
    rk_host *host = self->host;
    rk_game_request request = {.size = sizeof request, .flags = RK_SESSION_UNSTORED};
    rk_session *trial = host->new_session(host, &request, NULL);
    const char *question =
        trial ? host->welcome(trial, self->problem.voice, choice_write_json, answers) : NULL;
    host->close_session(trial);
    return question;
}

static void write_welcome(rk_text *json, exchange *self, bool first_start)
{
    rk_text answers = {0};
    const char *question = first_start ? ask_welcome(self, &answers) : NULL;
    if (question) {
        rk_json_begin_object(json, "welcome");
        rk_json_string(json, "question", question);
        rk_json_begin_array(json, "answers");
        rk_text_add(json, rk_text_get(&answers));
        rk_json_end_array(json);
        rk_json_end_object(json);
    } else {
        rk_json_string(json, "welcome", NULL);
    }
    json->failed |= answers.failed;
    rk_text_free(&answers);
}

bool get_board(exchange *self)
{
    rk_host *host = self->host;
    last_game last = {0};
    rk_games_query query = {.size = sizeof query, .limit = 1};
    if (!host->games(host, &query, note_last_game, &last, &self->problem))
        return false;
    const char *game = self->server->launched[0] ? self->server->launched : last.unfinished;

    rk_text json = {0};
    rk_json_begin_object(&json, NULL);
    rk_json_string(&json, "profile", host->setting(host, "persistence.profile"));
    rk_json_string(&json, "language", host->setting(host, "ui.language"));
    write_settings(&json, host);
    rk_json_string(&json, "game", *game ? game : NULL);
    write_lesson(&json, self);
    write_welcome(&json, self, !last.exists && !*game && !self->server->learning);
    rk_json_end_object(&json);
    return reply_json(self, &json);
}
