#include "world.h"

#include "host/fixture.h"

#define PICK(self, choices) ((choices)[roll(self, RK_COUNT(choices))])

static void on_change(void *context, rk_session *session)
{
    seat *at = context;
    if (at->session != session || !session->listener)
        fail_msg("a listener was called after its session was closed");
    world *self = (world *)at->model;
    model_check(at->model, true);
    at->heard = session->stamp;
    if (roll(self, 8) == 0)
        intend(self, roll(self, 2) ? at : &PICK(self, self->model.seats));
}

static void switch_listener(world *self, seat *at)
{
    host_api.listen(at->session, roll(self, 4) ? on_change : NULL, at);
}

static void leave(seat *at)
{
    host_api.close_session(at->session);
    model_unseat(at);
}

static void close_game(world *self, seat *at)
{
    (void)self;
    leave(at);
}

static uint32_t any_flags(world *self)
{
    return (roll(self, 3) ? 0 : RK_SESSION_REMOTE) | (roll(self, 16) ? 0 : RK_SESSION_PACED);
}

/* Like a board, it opens the next game before it closes the last. */
static void sit_down(world *self, seat *at, app *owner, rk_session *session, record *stored)
{
    assert_non_null(session);
    leave(at);
    model_seat(at, owner, session, stored);
    switch_listener(self, at);
    if (roll(self, 2))
        assert_true(host_api.press(session, "coach-on", NULL, NULL));
}

static void new_game(world *self, seat *at)
{
    static const char *const variants[] = {"chess", "chess960", "ultima"};
    static const char *const players[] = {"human", "human", "human", WITNESS_LEVEL, WITNESS_LEVEL};
    app *owner = PICK(self, self->model.hosts);
    record *stored = &PICK(self, self->model.records);
    uint64_t seed = rk_random(&self->random);
    rk_game_request request = {.flags = any_flags(self), .seed = &seed};
    request.variant = PICK(self, variants);
    request.white = PICK(self, players);
    request.black = PICK(self, players);
    if (stored->id[0]) {
        request.flags |= RK_SESSION_UNSTORED;
        stored = NULL;
    }
    sit_down(self, at, owner, start_game(&owner->host, request), stored);
}

static app *keeper_of(world *self, const record *stored)
{
    return self->model.hosts[stored->in_memory ? MEMORY_HOST : roll(self, MEMORY_HOST)];
}

/* A front end has one session for a game. */
static void reopen(world *self, seat *at)
{
    record *stored = &PICK(self, self->model.records);
    if (!stored->id[0])
        return;
    app *owner = keeper_of(self, stored);
    for (seat *each = self->model.seats; each < self->model.seats + SEAT_COUNT; each++)
        if (each->stored == stored && each->owner == owner)
            at = each;
    rk_session *session = host_api.resume_session(&owner->host, stored->id, any_flags(self), NULL);
    sit_down(self, at, owner, session, stored);
    at->heard = session->stamp;
}

static void delete_game(world *self, seat *at)
{
    if (!at->stored)
        return;
    assert_true(host_api.delete_game(&keeper_of(self, at->stored)->host, at->stored->id, NULL));
    model_forget(at->model, at->stored);
}

static void refresh(world *self, seat *at)
{
    (void)self;
    rk_problem problem = {0};
    bool deleted = at->session->id[0] && !at->stored;
    bool fresh = host_api.refresh(at->session, &problem);
    assert_string_equal(fresh ? "" : problem.code, deleted ? "not_found" : "");
    if (at->stored)
        assert_int_equal(at->session->revision, at->stored->latest.revision);
}

/* A try at a puzzle must leave the game alone, which the model checks afterwards. */
static void play(world *self, seat *at)
{
    const rk_view *view = host_api.view(at->session, RK_LATEST_PLY, NULL);
    const char *text = view->legal_count ? view->legal[roll(self, view->legal_count)].uci : "a2a3";
    const game *played = &at->known.played;
    rk_problem problem = {0};
    bool done = host_api.play(at->session, text, &problem);
    rk_move move;
    if (!view->can_move || view->card.kind == RK_CARD_LESSON) {
        assert_int_equal(done, view->can_move);
    } else {
        assert_true(position_read_move(played->rules, &played->position, text, &move, NULL));
        model_expect_change(at, move, done, &problem);
    }
    host_api.free_view(view);
}

static void play_nonsense(world *self, seat *at)
{
    static const char *const nonsense[] = {"", "a1a1", "e2e9", "Zz4", "0000", "\xff"};
    assert_false(host_api.play(at->session, PICK(self, nonsense), NULL));
}

static void undo(world *self, seat *at)
{
    (void)self;
    bool possible = session_can_undo(at->session);
    rk_problem problem = {0};
    bool done = host_api.undo(at->session, &problem);
    if (possible)
        model_expect_change(at, RK_NO_MOVE, done, &problem);
    else
        assert_false(done);
}

static void look(world *self, seat *at)
{
    at->ply = roll(self, 2) ? RK_LATEST_PLY : roll(self, at->known.played.ply + 1);
    at->checked = 0;
}

/* A card's last button closes it, so the others are likelier. */
static const char *any_button(world *self, const rk_view *view)
{
    const rk_view_card *card = &view->card;
    if (card->button_count > 1 && roll(self, 3))
        return card->buttons[roll(self, card->button_count - 1)].name;
    if (card->button_count > 0 && roll(self, 3) == 0)
        return card->buttons[roll(self, card->button_count)].name;
    if (view->offer_count > 0)
        return view->offers[roll(self, view->offer_count)].name;
    return roll(self, 3) ? "coach-on" : "coach-off";
}

static void press(world *self, seat *at)
{
    const rk_view *view = host_api.view(at->session, at->ply, NULL);
    const char *button = any_button(self, view);
    rk_problem problem = {0};
    bool done = host_api.press(at->session, button, &at->ply, &problem);
    if (strcmp(button, "take-back") == 0)
        model_expect_change(at, RK_NO_MOVE, done, &problem);
    else if (!done)
        fail_msg("%s: %s", button, problem.detail);
    host_api.free_view(view);
}

typedef struct intent {
    void (*act)(world *self, seat *at);
    uint32_t percent;
} intent;

static const intent intents[] = {
    {play, 30},           {press, 29},      {undo, 8},       {look, 8},          {reopen, 5},
    {errand_start, 5},    {errand_stop, 3}, {refresh, 3},    {play_nonsense, 2}, {new_game, 2},
    {switch_listener, 2}, {delete_game, 2}, {close_game, 1},
};

void intend(world *self, seat *at)
{
    const intent *chosen = intents;
    for (uint32_t left = roll(self, 100); left >= chosen->percent; chosen++)
        left -= chosen->percent;
    if (at->session)
        chosen->act(self, at);
    else
        (roll(self, 4) ? reopen : new_game)(self, at);
    model_check(&self->model, false);
    if (at->session)
        at->heard = at->session->stamp;
}
