#include "base/app.h"

#include "api/api.h"
#include "base/report.h"
#include "base/settings_file.h"
#include "modes/lessons/school.h"
#include "session/choices.h"

#include <rookery/frontend.h>
#include <rookery/support/clock.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

uint64_t system_random(void)
{
    uint64_t bits;
    if (getrandom(&bits, sizeof bits, 0) != sizeof bits)
        bits = rk_mix((uint64_t)rk_now_microseconds(), (uint64_t)getpid());
    return bits;
}

bool app_open(app *self, rk_problem *problem)
{
    *self = (app){.host = host_api, .random = system_random()};
    voices_init(&self->voices);
    char *catalogs = path_of_bundled_data("locale");
    voices_load(&self->voices, catalogs);
    free(catalogs);
    problem->voice = voices_of_environment(&self->voices);

    bool looping = events_open(&self->events);
    if (!workers_open(&self->workers, &self->events) || !looping)
        return RK_FAIL(problem, "system_error", "Cannot start: {1}.", strerror(errno));
    self->host.data_folder = self->data_folder = path_of_data_folder();
    return (settings_init(&self->settings) && self->data_folder) || rk_out_of_memory(problem);
}

static void load_plugins(app *self)
{
    char *bundled = path_of_bundled_plugins();
    if (bundled)
        loader_add_folder(&self->plugins, bundled, app_voice(self));
    free(bundled);

    char *list = strdup(settings_text(&self->settings, SETTING_PLUGIN_PATH));
    for (char *rest = list, *folder; (folder = strsep(&rest, ":")) != NULL && *folder;) {
        char *catalogs = path_join(folder, "locale");
        voices_load(&self->voices, catalogs);
        free(catalogs);
        loader_add_folder(&self->plugins, folder, app_voice(self));
    }
    free(list);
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
        const setting *each = &self->settings.of[id];
        if (each->origin && !choice_check(self, id, each->value, problem))
            return problem_locate(problem, each->origin);
    }
    return true;
}

bool app_run_frontend(app *self, rk_problem *problem)
{
    const char *name = settings_text(&self->settings, SETTING_FRONTEND);
    if (!loader_add_frontend(&self->plugins, name, problem))
        return false;
    const rk_frontend *frontend = loader_find(&self->plugins, RK_KIND_FRONTEND, name);
    return frontend->run(frontend, &self->host, problem);
}

void app_close(app *self)
{
    rk_text_free(&self->launch.piped_pgn);
    while (self->sessions)
        self->host.close_session(self->sessions);
    unsaved_close(self);
    workers_close(&self->workers);
    school_close(self);
    events_close(&self->events);
    if (self->connection)
        self->store->close(self->connection);
    loader_free(&self->plugins);
    settings_free(&self->settings);
    voices_free(&self->voices);
    pictures_free(&self->pictures);
    free(self->data_folder);
    free(self->settings_path);
}

const rk_voice *app_voice(const app *self)
{
    const rk_voice *chosen =
        voices_find(&self->voices, settings_text(&self->settings, SETTING_LANGUAGE));
    return chosen ? chosen : voices_of_environment(&self->voices);
}

bool app_connect(app *self, rk_problem *problem)
{
    if (self->connection)
        return true;
    const char *name = settings_text(&self->settings, SETTING_STORE);
    self->store = loader_find(&self->plugins, RK_KIND_STORE, name);
    if (!self->store)
        return RK_FAIL(problem, "bad_store", "The store plugin \"{1}\" is not loaded.", name);

    bool lasting = settings_boolean(&self->settings, SETTING_PERSISTENCE);
    const char *path = lasting ? settings_text(&self->settings, SETTING_STORE_PATH) : NULL;
    self->connection = self->store->open(self->store, path, problem);
    return self->connection != NULL;
}

const rk_rules *app_rules(const app *self, const char *variant, rk_problem *problem)
{
    const rk_rules *rules = loader_find(&self->plugins, RK_KIND_RULES, variant);
    if (!rules)
        RK_FAIL(problem, "not_found", "The plugin that plays {1} is not loaded.", variant);
    return rules;
}

const rk_search *app_search(const app *self, const rk_rules *rules, rk_problem *problem)
{
    const rk_search *search = loader_find(&self->plugins, RK_KIND_SEARCH, rules->component.name);
    if (!search)
        search = loader_find(&self->plugins, RK_KIND_SEARCH, RK_GENERIC_SEARCH);
    if (!search)
        RK_FAIL(problem, "bad_plugin", "No search that plays {1} is loaded.",
                rules->component.name);
    return search;
}

const char *component_title(const rk_component *component, const rk_voice *voice)
{
    return rk_translate(voice, component->domain, component->title);
}
