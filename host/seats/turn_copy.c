#include "seats/turn_copy.h"

#include "record/pgn/read.h"
#include "seats/scripts.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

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

bool turn_copy_make(turn_copy *self, const app *owner, const move_request *request,
                    const atomic_bool *stop)
{
    if (request->player.level)
        self->level_path = locate(SCRIPT_LEVEL, request->player.level);
    if (request->player.personality)
        self->personality_path = locate(SCRIPT_PERSONALITY, request->player.personality);
    self->log_path = script_log_path(owner);
    self->encoding = strdup(pgn_usual_encoding(owner, app_voice(owner)));
    if (request->memory)
        rk_text_add_bytes(&self->memory, rk_text_get(request->memory), request->memory->length);
    if (request->journal)
        rk_text_add(&self->journal, request->journal);
    self->turn = (opponent_turn){
        .game = &self->game,
        .search = request->search ? request->search : app_search(owner, request->game->rules, NULL),
        .level_path = self->level_path,
        .personality_path = self->personality_path,
        .rating = request->player.level ? level_asked_rating(request->player.level) : 0,
        .seed = request->seed,
        .threads = (uint32_t)settings_integer(&owner->settings, SETTING_THREADS),
        .milliseconds = request->milliseconds,
        .memory = &self->memory,
        .stop = stop,
        .log_path = self->log_path,
        .all_terms = self->all_terms,
        .question = request->question,
        .clocks = request->clocks,
        .journal = &self->journal,
        .books = owner->books,
        .encoding = self->encoding,
    };
    list_known_terms(self->all_terms, self->turn.search, &owner->plugins);
    return (self->level_path || !request->player.level) &&
           (self->personality_path || !request->player.personality) && self->turn.search &&
           self->encoding && !self->journal.failed && game_copy(&self->game, request->game);
}

void turn_copy_free(turn_copy *self)
{
    game_free(&self->game);
    rk_text_free(&self->memory);
    rk_text_free(&self->journal);
    free(self->level_path);
    free(self->personality_path);
    free(self->log_path);
    free(self->encoding);
}

bool turn_copy_equip(turn_copy *self, worker *runner, rk_problem *problem)
{
    self->turn.searcher = worker_searcher(runner, self->turn.search);
    return self->turn.searcher || rk_out_of_memory(problem);
}
