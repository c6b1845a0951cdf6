/* An open game's states as JSON, kept until the game changes, and what the server learns by them.
 */
#include "open_games.h"

#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

void open_game_forget_states(open_game *self)
{
    while (self->states) {
        game_state *first = self->states;
        self->states = first->next;
        self->owner->cached_bytes -= first->length;
        free(first);
    }
}

void open_game_look_at(open_game *self, uint32_t ply)
{
    if (ply != self->ply)
        open_game_forget_states(self);
    self->ply = ply;
}

static const rk_view *view_of(open_game *self, const rk_voice *voice)
{
    rk_host *host = self->owner->host;
    const rk_view *view = host->view(self->session, self->ply, voice);
    self->analysing = view && (view->analysing || view->engine.on);
    if (!view || self->analysing || self->ply == RK_LATEST_PLY)
        return view;
    host->free_view(view);
    self->ply = RK_LATEST_PLY;
    return host->view(self->session, self->ply, voice);
}

static void learn_what_it_is(open_game *self, const rk_view *view)
{
    rk_copy(self->id, sizeof self->id, view->id);
    self->is_lesson = view->card.kind == RK_CARD_LESSON;
    self->is_puzzle = strncmp(view->card.lesson, "puzzles/", strlen("puzzles/")) == 0;
    self->seated = view->seat.taken;
    self->personal = view->seat.personal;
    if (self->kind == RK_CALLER_OWNER && self->personal)
        self->whose = strdup(view->profile);
}

/* A renamed profile keeps its sessions, and whoever takes its old name gets none of them. */
static void follow_name(open_game *self, const rk_view *view)
{
    if (self->kind > RK_CALLER_PROFILE || !self->whose || strcmp(self->whose, view->profile) == 0)
        return;
    free(self->whose);
    self->whose = strdup(view->profile);
}

static const game_state *add_state(open_game *self, bool with_view, const rk_voice *voice)
{
    rk_host *host = self->owner->host;
    const rk_view *view = view_of(self, voice);
    char *json = view ? (with_view ? rk_json(host)->view : rk_json(host)->state)(view) : NULL;
    size_t length = json ? strlen(json) : 0;
    game_state *state = json ? malloc(sizeof *state + length + 1) : NULL;
    if (state) {
        *state = (game_state){
            .next = self->states,
            .voice = voice,
            .with_view = with_view,
            .thinking = view->thinking,
            .busy = view->card.busy,
            .over = view->result != RK_ONGOING,
            .has_computer = view->players[RK_WHITE].computer || view->players[RK_BLACK].computer,
            .revision = view->revision,
            .ply = view->ply,
            .length = length,
        };
        memcpy(state->json, json, length + 1);
        self->states = state;
        self->owner->cached_bytes += length;
        self->thinking = view->thinking;
        self->searching = view->thinking || view->card.busy || view->engine.on;
        self->clock_runs = view->clock.running;
        self->read_at = view->clock.read_at;
        if (!self->id[0])
            learn_what_it_is(self, view);
        follow_name(self, view);
    }
    free(json);
    host->free_view(view);
    return state;
}

static bool states_hold(const open_game *self)
{
    return self->owner->host->stamp(self->session) == self->stamp &&
           (!self->clock_runs || self->read_at == rk_now_milliseconds());
}

const game_state *open_game_known_state(const open_game *self, bool with_view,
                                        const rk_voice *voice)
{
    const game_state *state = states_hold(self) ? self->states : NULL;
    while (state && (state->voice != voice || state->with_view != with_view))
        state = state->next;
    return state;
}

const game_state *open_game_state(open_game *self, bool with_view, rk_problem *problem)
{
    const game_state *state = open_game_known_state(self, with_view, problem->voice);
    if (!state && !states_hold(self)) {
        open_game_forget_states(self);
        self->stamp = self->owner->host->stamp(self->session);
    }
    if (!state)
        state = add_state(self, with_view, problem->voice);
    if (!state)
        rk_out_of_memory(problem);
    return state;
}

void open_game_look_again(open_game *self)
{
    if (self->owner->host->stamp(self->session) != self->stamp)
        open_game_state(self, false, &(rk_problem){0});
}

bool open_game_thinks(open_game *self)
{
    open_game_look_again(self);
    return self->thinking;
}

bool open_game_searches(open_game *self)
{
    open_game_look_again(self);
    return self->searching && (!self->left || !LIST_EMPTY(&self->watchers));
}
