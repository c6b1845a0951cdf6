#include "session/move_job.h"

#include "settings/scripts.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static void destroy(move_job *self)
{
    opponent_reply_free(&self->reply);
    game_free(&self->game);
    rk_text_free(&self->memory);
    free(self->level_path);
    free(self->personality_path);
    free(self->log_path);
    free(self);
}

static void think(job *work, worker *runner)
{
    move_job *self = (move_job *)work;
    self->turn.searcher = worker_searcher(runner, self->turn.search);
    self->failed = self->turn.searcher ? !opponent_move(&self->turn, &self->reply, &self->problem)
                                       : !rk_out_of_memory(&self->problem);
}

static void finish(job *work)
{
    move_job *self = (move_job *)work;
    self->finished = true;
    if (atomic_load(&work->stop))
        destroy(self);
    else if (self->handler)
        self->handler(self->context, self);
}

/* A script that has gone is reported, when it is read, as missing from the user's folder. */
static char *locate(script_kind kind, const char *name)
{
    char *path = name[0] == '/' ? strdup(name) : script_find(kind, name);
    char *folder = path ? NULL : script_user_folder(kind);
    if (folder) {
        rk_text missing = {0};
        rk_text_printf(&missing, "%s/%s.lua", folder, name);
        path = rk_text_take(&missing);
    }
    free(folder);
    return path;
}

static void add_terms(const char **known, const rk_search *search)
{
    for (const char *const *term = search->terms; *term; term++) {
        size_t i = 0;
        while (known[i] && strcmp(known[i], *term) != 0)
            i++;
        if (i < MOST_KNOWN_TERMS)
            known[i] = *term;
    }
}

/* The game's own come first, so there is always room for them. */
void list_known_terms(const char **known, const rk_search *own, const loader *plugins)
{
    if (own)
        add_terms(known, own);
    for (const loaded_component *each = plugins->components; each; each = each->next)
        if (each->component->kind == RK_KIND_SEARCH)
            add_terms(known, (const rk_search *)each->component);
}

char *script_log_path(const app *owner)
{
    bool kept = settings_boolean(&owner->settings, SETTING_PERSISTENCE);
    return kept ? path_of_user_state("scripts.log") : NULL;
}

move_job *move_job_start(app *owner, const move_request *request, move_job_handler *handler,
                         void *context)
{
    move_job *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->job.run = think;
    self->job.finish = finish;
    self->problem.voice = app_voice(owner);
    self->handler = handler;
    self->context = context;
    self->level_path = locate(SCRIPT_LEVEL, request->player.level);
    self->personality_path = locate(SCRIPT_PERSONALITY, request->player.personality);
    self->log_path = script_log_path(owner);
    if (request->memory)
        rk_text_add_bytes(&self->memory, rk_text_get(request->memory), request->memory->length);
    self->turn = (opponent_turn){
        .game = &self->game,
        .search = app_search(owner, request->game->rules, NULL),
        .level_path = self->level_path,
        .personality_path = self->personality_path,
        .seed = request->seed,
        .threads = (uint32_t)settings_integer(&owner->settings, SETTING_THREADS),
        .milliseconds = request->milliseconds,
        .memory = &self->memory,
        .stop = &self->job.stop,
        .log_path = self->log_path,
        .all_terms = self->all_terms,
    };
    list_known_terms(self->all_terms, self->turn.search, &owner->plugins);

    if (self->level_path && self->personality_path && self->turn.search &&
        game_copy(&self->game, request->game) && workers_submit(&owner->workers, &self->job))
        return self;
    destroy(self);
    return NULL;
}

move_job *move_job_await(app *owner, const move_request *request)
{
    move_job *self = move_job_start(owner, request, NULL, NULL);
    while (self && !self->finished)
        events_dispatch(&owner->events, -1);
    return self;
}

void move_job_release(move_job *self)
{
    if (self && self->finished)
        destroy(self);
    else if (self)
        atomic_store(&self->job.stop, true);
}
