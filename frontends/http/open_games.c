#include "open_games.h"

#include "http_limits.h"

#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <search.h>
#include <stdlib.h>
#include <string.h>

static int compare_ids(const void *a, const void *b)
{
    return strcmp(a, b);
}

void open_games_init(open_games *self, rk_host *host)
{
    *self = (open_games){.host = host};
    TAILQ_INIT(&self->by_use);
}

void open_games_close(open_games *self)
{
    for (open_game *each = TAILQ_FIRST(&self->by_use), *next; each; each = next) {
        next = TAILQ_NEXT(each, link);
        open_game_drop(each);
    }
}

static void join_queue(open_game *game)
{
    game->used = rk_now_milliseconds();
    if (game->left)
        TAILQ_INSERT_HEAD(&game->owner->by_use, game, link);
    else
        TAILQ_INSERT_TAIL(&game->owner->by_use, game, link);
}

static void rejoin_queue(open_game *game)
{
    if (LIST_EMPTY(&game->watchers)) {
        TAILQ_REMOVE(&game->owner->by_use, game, link);
        join_queue(game);
    }
}

static void forget_states(open_game *self)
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
        forget_states(self);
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
        forget_states(self);
        self->stamp = self->owner->host->stamp(self->session);
    }
    if (!state)
        state = add_state(self, with_view, problem->voice);
    if (!state)
        rk_out_of_memory(problem);
    return state;
}

static const char *name_of(const rk_caller *caller)
{
    return caller->kind > RK_CALLER_PROFILE ? caller->game : caller->profile;
}

static void look_again(open_game *self)
{
    if (self->owner->host->stamp(self->session) != self->stamp)
        open_game_state(self, false, &(rk_problem){0});
}

/* The owner's profile matters only where it decides the seat. */
static bool is_for(open_game *self, rk_caller_kind kind, const char *name)
{
    if (self->kind == kind && kind <= RK_CALLER_PROFILE && self->whose)
        look_again(self);
    bool for_any = self->kind == RK_CALLER_OWNER && !self->personal;
    return self->kind == kind &&
           (for_any || (name && self->whose && strcmp(self->whose, name) == 0));
}

static open_game *find(open_games *self, const char *id, rk_caller_kind kind, const char *name)
{
    open_game **first = tfind(id, &self->by_id, compare_ids);
    open_game *each = first ? *first : NULL;
    while (each && !is_for(each, kind, name))
        each = each->twin;
    if (!each)
        return NULL;
    each->left = each->unasked = false;
    rejoin_queue(each);
    if (each->account) {
        TAILQ_REMOVE(&each->account->games, each, account_link);
        TAILQ_INSERT_TAIL(&each->account->games, each, account_link);
    }
    return each;
}

open_game *open_games_find(open_games *self, const char *id, const rk_caller *caller)
{
    return find(self, id, caller->kind, name_of(caller));
}

static void charge(open_game *self, account *payer)
{
    self->account = payer;
    size_t surplus = ++payer->game_count;
    for (open_game *each = TAILQ_FIRST(&payer->games); each && surplus-- > MOST_CALLER_GAMES;
         each = TAILQ_NEXT(each, account_link))
        open_game_leave(each);
    TAILQ_INSERT_TAIL(&payer->games, self, account_link);
}

static bool enter(open_game *self, account *payer)
{
    open_games *owner = self->owner;
    open_game **first = tsearch(self, &owner->by_id, compare_ids);
    if (!first)
        return false;
    if (*first != self) {
        self->twin = (*first)->twin;
        (*first)->twin = self;
    }
    owner->count++;
    join_queue(self);
    if (payer)
        charge(self, payer);
    return true;
}

static void leave_tree(open_game *self)
{
    open_game **link = tfind(self, &self->owner->by_id, compare_ids);
    if (*link == self && !self->twin) {
        tdelete(self, &self->owner->by_id, compare_ids);
        return;
    }
    while (*link != self)
        link = &(*link)->twin;
    *link = self->twin;
}

open_game *open_games_adopt(open_games *self, rk_session *session, const rk_caller *caller,
                            account *payer, rk_problem *problem)
{
    if (!session)
        return NULL;
    open_game *game = malloc(sizeof *game);
    open_game *already = NULL;
    if (game) {
        *game = (open_game){
            .owner = self, .kind = caller->kind, .session = session, .ply = RK_LATEST_PLY};
        if (caller->kind != RK_CALLER_OWNER)
            game->whose = strdup(name_of(caller));
        bool named = open_game_state(game, false, problem) != NULL;
        already = named ? find(self, game->id, game->kind, game->whose) : NULL;
        if (named && !already && enter(game, payer))
            return game;
        forget_states(game);
        free(game->whose);
    }
    free(game);
    self->host->close_session(session);
    if (already)
        return open_game_refresh(already, problem) ? already : NULL;
    rk_out_of_memory(problem);
    return NULL;
}

void open_game_leave(open_game *self)
{
    self->left = true;
    rejoin_queue(self);
}

bool open_game_thinks(open_game *self)
{
    look_again(self);
    return self->thinking;
}

bool open_game_searches(open_game *self)
{
    look_again(self);
    return self->searching && (!self->left || !LIST_EMPTY(&self->watchers));
}

void open_game_unlist(open_game *self)
{
    if (!self->listed)
        return;
    LIST_REMOVE(self, playing_link);
    self->listed = false;
    self->owner->playing_count--;
    self->owner->playing_changed = true;
}

void open_games_trim(open_games *self, int64_t idle_since)
{
    open_game *each;
    for (size_t unseen = self->count; unseen > 0 && (each = TAILQ_FIRST(&self->by_use)); unseen--) {
        bool must_go = each->left || self->count > MOST_OPEN_GAMES;
        if (!must_go && self->cached_bytes <= MOST_CACHED_BYTES && each->used > idle_since)
            break;
        /* Nobody stops the clock of a game with another person by leaving it. */
        bool may_stay = self->count <= MOST_OPEN_GAMES && (!each->left || each->seated);
        if (!may_stay || !(open_game_thinks(each) || each->clock_runs)) {
            open_game_drop(each);
        } else {
            each->left = false;
            forget_states(each);
            rejoin_queue(each);
        }
    }
}

void open_game_drop(open_game *self)
{
    while (!LIST_EMPTY(&self->watchers)) {
        watcher *first = LIST_FIRST(&self->watchers);
        open_game_unwatch(first);
        first->changed(first->context, NULL);
    }
    open_games *owner = self->owner;
    TAILQ_REMOVE(&owner->by_use, self, link);
    open_game_unlist(self);
    leave_tree(self);
    owner->count--;
    if (self->account) {
        TAILQ_REMOVE(&self->account->games, self, account_link);
        self->account->game_count--;
    }
    forget_states(self);
    owner->host->close_session(self->session);
    free(self->whose);
    free(self);
}

void open_game_publish(open_game *self)
{
    uint64_t stamp = self->owner->host->stamp(self->session);
    if (stamp == self->published)
        return;
    self->published = stamp;
    for (watcher *each = LIST_FIRST(&self->watchers), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        each->changed(each->context, self);
    }
}

bool open_game_refresh(open_game *self, rk_problem *problem)
{
    bool fresh = self->owner->host->refresh(self->session, problem);
    if (!fresh && rk_problem_is(problem, "not_found"))
        open_game_drop(self);
    else
        open_game_publish(self);
    return fresh;
}

/* Only a refresh tells whether the change is a deletion. */
static void on_change(void *context, rk_session *session)
{
    (void)session;
    open_game_refresh(context, &(rk_problem){0});
}

/* The host watches the store for a session with a listener, so only a watched game has one. */
void open_game_watch(open_game *self, watcher *fresh, void (*changed)(void *, open_game *),
                     void *context)
{
    rk_host *host = self->owner->host;
    bool first = LIST_EMPTY(&self->watchers);
    *fresh = (watcher){.game = self, .context = context, .changed = changed};
    LIST_INSERT_HEAD(&self->watchers, fresh, link);
    if (first) {
        TAILQ_REMOVE(&self->owner->by_use, self, link);
        host->listen(self->session, on_change, self);
        self->published = host->stamp(self->session);
    }
}

void open_game_unwatch(watcher *leaving)
{
    open_game *game = leaving->game;
    if (!game)
        return;
    leaving->game = NULL;
    LIST_REMOVE(leaving, link);
    if (LIST_EMPTY(&game->watchers)) {
        join_queue(game);
        game->owner->host->listen(game->session, NULL, NULL);
    }
}
