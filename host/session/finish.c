#include "session/finish.h"

#include "base/report.h"
#include "session/session.h"
#include "session/watch.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* A `finish` is run again if its journal was written meanwhile, or could not be read. */
enum { MOST_TRIES = 20, MOST_PAUSE_MILLISECONDS = 100 };

typedef struct told_ending {
    struct told_ending *next;
    app *owner;
    arena memory;
    journal_name name;
    const char *game_id;
    game game;
    move_order order;
    seat *seat;
    bool failure_told;
    int64_t revision; /* of the journal that the script was given */
    int tries;
    event_timer start;
} told_ending;

bool finish_concerns(const rk_session *session, rk_side side)
{
    const rk_stored_player *player = &session_setup(session)->players[side];
    return session_seats_computer(session, side) && !is_engine_spec(player->level) &&
           *player->personality;
}

static told_ending *first_for(const app *owner, journal_name name)
{
    told_ending *each = owner->endings;
    while (each && (strcmp(each->name.profile, name.profile) != 0 ||
                    strcmp(each->name.personality, name.personality) != 0))
        each = each->next;
    return each;
}

bool finish_is_due(const app *owner, journal_name name)
{
    return first_for(owner, name) != NULL;
}

static told_ending **link_of(app *owner, const told_ending *wanted)
{
    told_ending **link = &owner->endings;
    while (*link != wanted)
        link = &(*link)->next;
    return link;
}

static void release(told_ending *self)
{
    seat_close(self->seat);
    game_free(&self->game);
    arena_free(&self->memory);
    free(self);
}

static void conclude(told_ending *self)
{
    app *owner = self->owner;
    *link_of(owner, self) = self->next;
    told_ending *next = first_for(owner, self->name);
    release(self);
    if (next) {
        events_start_timer(&owner->events, &next->start, 0);
        return;
    }
    for (rk_session *each = owner->sessions; each; each = each->next) {
        if (!each->turn.awaits_finish)
            continue;
        turn_cancel(each);
        turn_begin(each);
        watch_tell_later(each);
    }
}

/* On the game's board if that is still open, and otherwise on standard error. */
static void tell_failure(const told_ending *self, const rk_problem *cause)
{
    rk_text words = {0};
    RK_SAY(&words, app_voice(self->owner), "The computer learnt nothing from this game. {1}",
           cause->detail);
    rk_session *shown = self->owner->sessions;
    while (shown && (!shown->game || strcmp(shown->game->file.id, self->game_id) != 0))
        shown = shown->next;
    if (shown) {
        session_set_news(shown, NEWS_SAID, rk_text_get(&words));
        watch_tell_later(shown);
    } else {
        report_message(rk_text_get(&words));
    }
    rk_text_free(&words);
}

static void on_finished(void *context, const move_report *report)
{
    told_ending *self = context;
    app *owner = self->owner;
    rk_problem cause = {.voice = app_voice(owner)};
    if (report->fault) {
        if (!self->failure_told)
            tell_failure(self, &report->problem);
    } else if (!report->journal ||
               journal_replace(owner, self->name, self->revision, report->journal, &cause)) {
        if (report->answer.has_finish)
            journal_mark_game(owner, self->name.profile, self->game_id, self->order.question.side);
    } else if (++self->tries < MOST_TRIES) {
        /* By chance, so that two processes do not meet again. */
        events_start_timer(&owner->events, &self->start,
                           (uint32_t)(system_random() % MOST_PAUSE_MILLISECONDS));
        return;
    } else {
        tell_failure(self, &cause);
    }
    conclude(self);
}

static void start(void *context)
{
    told_ending *self = context;
    app *owner = self->owner;
    if (journal_has_game(owner, self->name.profile, self->game_id, self->order.question.side)) {
        conclude(self);
        return;
    }
    journal kept = {0};
    journal_read(owner, self->name, &kept, NULL);
    self->revision = kept.revision;
    move_order order = self->order;
    order.journal = rk_text_get(&kept.text);
    rk_problem cause = {.voice = app_voice(owner)};
    if (!seat_ask(self->seat, &order, on_finished, self, &cause)) {
        tell_failure(self, &cause);
        conclude(self);
    }
    rk_text_free(&kept.text);
}

/* Is false when out of memory. */
static bool copy_ending(told_ending *self, const rk_session *session, rk_side side)
{
    const game_file *file = &session->game->file;
    const rk_stored_player *players = file->setup.players;
    rk_outcome outcome = session_outcome(session);
    self->name = (journal_name){arena_text(&self->memory, file->setup.profile),
                                arena_text(&self->memory, players[side].personality)};
    self->game_id = arena_text(&self->memory, file->id);
    self->order = (move_order){
        .game = &self->game,
        .for_client = session->flags & RK_SESSION_REMOTE,
        .memory = arena_text(&self->memory, game_file_memory(file, side)),
        .question =
            question_of_ending(side, outcome.result, outcome.reason, players[rk_other(side)]),
    };
    self->failure_told = session->turn.failure_told;
    self->seat = seat_open(self->owner, (rk_stored_player){"", players[side].personality},
                           file->setup.rules, file->setup.seed, NULL);
    return self->seat && !self->memory.failed && game_copy(&self->game, &file->record.line);
}

static void tell_side(rk_session *session, rk_side side)
{
    app *owner = session->app;
    told_ending *self = malloc(sizeof *self);
    if (!self)
        return;
    *self = (told_ending){.owner = owner, .start = {.due = start, .context = self}};
    if (!copy_ending(self, session, side)) {
        release(self);
        return;
    }
    if (!finish_is_due(owner, self->name))
        events_start_timer(&owner->events, &self->start, 0);
    *link_of(owner, NULL) = self;
}

void finish_tell(rk_session *session)
{
    if (!session->app->connection || session->flags & RK_SESSION_UNSTORED)
        return;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (finish_concerns(session, side) && !session->turn.lacks_finish[side])
            tell_side(session, side);
}

void finish_await_all(app *owner)
{
    while (owner->endings)
        events_dispatch(&owner->events, -1);
}
