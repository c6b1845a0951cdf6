#include "open_games.h"

#include "http_limits.h"

#include <rookery/support/clock.h>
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

static const char *name_of(const rk_caller *caller)
{
    return caller->kind > RK_CALLER_PROFILE ? caller->game : caller->profile;
}

/* The owner's profile matters only where it decides the seat. */
static bool is_for(open_game *self, rk_caller_kind kind, const char *name)
{
    if (self->kind == kind && kind <= RK_CALLER_PROFILE && self->whose)
        open_game_look_again(self);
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
        open_game_forget_states(game);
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
            open_game_forget_states(each);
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
    open_game_forget_states(self);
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
