#include "api/program.h"

#include "api/api.h"
#include "base/pictures.h"
#include "base/report.h"
#include "base/settings_file.h"
#include "modes/courses.h"
#include "modes/reread.h"
#include "record/openings.h"
#include "saving/library/changes.h"
#include "saving/people/holds.h"
#include "seats/lua/book/shelf.h"
#include "session/choices.h"
#include "session/finish.h"
#include "session/session.h"
#include "session/watch.h"
#include "view/look.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool app_open(app *self, rk_problem *problem)
{
    *self = (app){.host = host_api, .random = system_random(), .on_people_changed = watch_people};
    voices_init(&self->voices);
    char *catalogs = path_of_bundled_data("locale");
    voices_load(&self->voices, catalogs);
    free(catalogs);
    problem->voice = voices_of_environment(&self->voices);

    bool looping = events_open(&self->events);
    if (!workers_open(&self->workers, &self->events) || !looping)
        return RK_FAIL(problem, "system_error", "Cannot start: {1}.", strerror(errno));
    self->host.data_folder = self->data_folder = path_of_data_folder();
    self->networks = calloc(1, sizeof *self->networks);
    self->looks = calloc(1, sizeof *self->looks);
    self->watch = calloc(1, sizeof *self->watch);
    self->unsaved = calloc(1, sizeof *self->unsaved);
    self->books = book_shelf_new(self);
    if (self->unsaved)
        self->unsaved->listener = watch_unsaved;
    bool whole = self->data_folder && self->networks && self->looks && self->watch &&
                 self->unsaved && self->books;
    return (settings_init(&self->settings) && whole) || rk_out_of_memory(problem);
}

/* A game with a bad picture is still played, with a chess piece in its place. */
static void check_pictures(const app *self, const loaded_component *first)
{
    for (const loaded_component *each = first; each; each = each->next) {
        rk_problem problem = {.voice = app_voice(self)};
        if (each->component->kind == RK_KIND_RULES &&
            !pictures_check(&self->plugins, (const rk_rules *)each->component, &problem))
            report_message(problem.detail);
    }
}

static void load_plugins(app *self)
{
    char *bundled = path_of_bundled_plugins();
    if (bundled)
        loader_add_folder(&self->plugins, bundled, app_voice(self));
    free(bundled);

    /* The bundled pictures are checked by the tests, and so not at every launch. */
    loaded_component **others = &self->plugins.components;
    while (*others)
        others = &(*others)->next;

    char *list = strdup(settings_text(&self->settings, SETTING_PLUGIN_PATH));
    for (char *rest = list, *folder; (folder = strsep(&rest, ":")) != NULL && *folder;) {
        char *catalogs = path_join(folder, "locale");
        voices_load(&self->voices, catalogs);
        free(catalogs);
        loader_add_folder(&self->plugins, folder, app_voice(self));
    }
    free(list);
    loader_add_waiting(&self->plugins, app_voice(self));
    check_pictures(self, *others);
}

bool app_configure(app *self, const char *settings_path, rk_problem *problem)
{
    problem->voice = app_voice(self);
    self->settings_path =
        settings_path ? strdup(settings_path) : path_of_user_config("rookery.ini");
    if (!self->settings_path)
        return rk_out_of_memory(problem);
    bool wanted = settings_path || access(self->settings_path, F_OK) == 0;
    if (wanted && !settings_read_file(&self->settings, self->settings_path, problem))
        return false;

    load_plugins(self);
    problem->voice = app_voice(self);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        setting *each = &self->settings.of[id];
        choice_respell(self, id, &each->value);
        if (each->origin && !choice_check(self, id, each->value, problem))
            return problem_locate(problem, each->origin);
    }
    return true;
}

bool app_run_frontend(app *self, rk_problem *problem)
{
    const char *name = settings_text(&self->settings, SETTING_FRONTEND);
    const rk_frontend *frontend = loader_demand(&self->plugins, RK_KIND_FRONTEND, name, problem);
    return frontend && frontend->run(frontend, &self->host, problem);
}

bool app_close(app *self)
{
    rk_text_free(&self->launch.piped_pgn);
    reread_forget(self);
    while (self->sessions)
        session_close(self->sessions);
    finish_await_all(self);
    bool saved = !self->unsaved || unsaved_close(self);
    server_withdraw(self);
    workers_close(&self->workers);
    book_shelf_free(self->books);
    courses_close(self);
    openings_close(self);
    library_forget(self);
    events_close(&self->events);
    if (self->connection)
        self->store->close(self->connection);
    if (self->networks)
        networks_free(self->networks);
    free(self->networks);
    loader_free(&self->plugins);
    settings_free(&self->settings);
    voices_free(&self->voices);
    if (self->looks)
        looks_free(self->looks);
    free(self->looks);
    free(self->watch);
    free(self->unsaved);
    free(self->data_folder);
    free(self->settings_path);
    return saved;
}
