/* What a front end keeps between the searches of one game. See new_engine() in <rookery/host.h>.
 * Main thread only, but for the searcher, which is the job's while the engine is lent. */
#ifndef HOST_API_ENGINE_H
#define HOST_API_ENGINE_H

#include "session/session.h"

struct rk_engine {
    app *app;
    const rk_rules *rules;
    const rk_search *search;
    rk_searcher *searcher;
    uint64_t seed;  /* of the game: under another, the searcher forgets what it has learnt */
    rk_text memory; /* the scripts' engine.memory */
    bool lent;
    bool cleared, released; /* since it was lent */
};

rk_engine *engine_new(rk_session *session, size_t hash_bytes, const char *network_setting,
                      rk_problem *problem);
void engine_clear(rk_engine *self);
void engine_release(rk_engine *self);

/* Gives it to a job that runs `search`, until engine_take_back(). */
bool engine_lend(rk_engine *self, const rk_rules *rules, rk_problem *problem);

/* Takes over `memory`, unless that is NULL. It frees an engine that has been released. */
void engine_take_back(rk_engine *self, rk_text *memory);

#endif
