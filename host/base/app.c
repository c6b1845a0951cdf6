#include "base/app.h"

#include <rookery/inherit.h>
#include <rookery/support/clock.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <sys/random.h>
#include <unistd.h>

uint64_t system_random(void)
{
    uint64_t bits;
    if (getrandom(&bits, sizeof bits, 0) != sizeof bits)
        bits = rk_mix((uint64_t)rk_now_microseconds(), (uint64_t)getpid());
    return bits;
}

const rk_voice *app_voice(const app *self)
{
    const rk_voice *chosen =
        voices_find(&self->voices, settings_text(&self->settings, SETTING_LANGUAGE));
    return chosen ? chosen : voices_of_environment(&self->voices);
}

void people_changed(app *self)
{
    self->people_changes++;
    if (self->on_people_changed)
        self->on_people_changed(self);
}

bool app_connect(app *self, rk_problem *problem)
{
    if (self->connection)
        return true;
    bool lasting = settings_boolean(&self->settings, SETTING_PERSISTENCE);
    const char *name = lasting ? settings_text(&self->settings, SETTING_STORE)
                               : setting_specs[SETTING_STORE].fallback;
    self->store = loader_demand(&self->plugins, RK_KIND_STORE, name, problem);
    if (!self->store)
        return false;
    self->shared = rk_extension(&self->store->component, RK_SHARED_STORE_EXTENSION);
    const char *place =
        settings_text(&self->settings, self->shared ? SETTING_STORE_URL : SETTING_STORE_PATH);
    self->connection = self->store->open(self->store, lasting ? place : NULL, problem);
    return self->connection != NULL;
}

const rk_rules *app_rules(const app *self, const char *variant, rk_problem *problem)
{
    const rk_rules *rules = loader_find(&self->plugins, RK_KIND_RULES, variant);
    if (!rules)
        RK_FAIL(problem, "not_found", "The plugin that plays {1} is not loaded.", variant);
    return rules;
}

static const rk_search *find_search(const app *self, const rk_rules *rules, rk_problem *problem)
{
    const rk_search *search = loader_find(&self->plugins, RK_KIND_SEARCH, rules->component.name);
    const rk_base_extension *heir = rk_extension(&rules->component, RK_BASE_EXTENSION);
    if (!search && heir && heir->has_ended)
        search = loader_find(&self->plugins, RK_KIND_SEARCH, heir->game);
    if (!search)
        search = loader_find(&self->plugins, RK_KIND_SEARCH, RK_GENERIC_SEARCH);
    if (!search)
        RK_FAIL(problem, "bad_plugin", "No search that plays {1} is loaded.",
                rules->component.name);
    return search;
}

const rk_search *app_search_with(const app *self, const rk_rules *rules, const char *wanted,
                                 rk_problem *problem)
{
    const rk_search *bare = find_search(self, rules, problem);
    const network *chosen =
        bare ? networks_choose(self->networks, wanted, rules, bare, app_voice(self)) : NULL;
    return chosen ? &chosen->search : bare;
}

const rk_search *app_search(const app *self, const rk_rules *rules, rk_problem *problem)
{
    return app_search_with(self, rules, settings_text(&self->settings, SETTING_NETWORK), problem);
}

const char *component_title(const rk_component *component, const rk_voice *voice)
{
    return rk_translate(voice, component->domain, component->title);
}
