#include "api/engine.h"

#include "base/report.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>

static const rk_search *choose_search(const app *owner, const rk_rules *rules, const char *text,
                                      rk_problem *problem)
{
    char *wanted = setting_parse(SETTING_NETWORK, text, NULL, problem);
    const rk_search *search = wanted ? app_search_with(owner, rules, wanted, problem) : NULL;
    const rk_problem *refusal = search ? networks_refusal(owner->networks, wanted, rules) : NULL;
    if (refusal)
        problem_pass_on(problem, refusal);
    free(wanted);
    return search;
}

rk_engine *engine_new(rk_session *session, size_t hash_bytes, const char *network_setting,
                      rk_problem *problem)
{
    const rk_rules *rules = session_board(session)->rules;
    const rk_search *search = choose_search(session->app, rules, network_setting, problem);
    if (!search)
        return NULL;
    rk_engine *self = calloc(1, sizeof *self);
    rk_searcher *searcher = self ? search->create(search, hash_bytes) : NULL;
    if (!searcher) {
        free(self);
        rk_out_of_memory(problem);
        return NULL;
    }
    *self =
        (rk_engine){.app = session->app, .rules = rules, .search = search, .searcher = searcher};
    engine_clear(self);
    return self;
}

void engine_clear(rk_engine *self)
{
    self->seed = rk_random(&self->app->random);
    self->cleared = true;
    rk_text_free(&self->memory);
}

void engine_release(rk_engine *self)
{
    if (!self)
        return;
    self->released = true;
    if (self->lent)
        return;
    self->search->destroy(self->searcher);
    rk_text_free(&self->memory);
    free(self);
}

bool engine_lend(rk_engine *self, const rk_rules *rules, rk_problem *problem)
{
    if (self->lent || self->rules != rules)
        return RK_FAIL(problem, "bad_usage", "The engine is busy, or was made for another game.");
    self->lent = true;
    self->cleared = false;
    return true;
}

void engine_take_back(rk_engine *self, rk_text *memory)
{
    self->lent = false;
    if (memory && !self->cleared) {
        rk_text_free(&self->memory);
        self->memory = *memory;
        *memory = (rk_text){0};
    }
    if (self->released)
        engine_release(self);
}
