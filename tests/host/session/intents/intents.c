#include "world.h"

#include "host/fixture.h"

static void on_change(void *context, rk_session *session)
{
    board *at = context;
    if (at->session != session || !session->listener)
        fail_msg("a listener was called after its session was closed");
    world *self = (world *)at->model;
    model_check(at->model, true);
    at->heard = session->stamp;
    if (roll(self, 8) == 0)
        intend(self, roll(self, 2) ? at : &PICK(self, self->model.boards));
}

static void switch_listener(world *self, board *at)
{
    host_api.listen(at->session, roll(self, 4) ? on_change : NULL, at);
}

static void close_game(world *self, board *at)
{
    host_api.close_session(at->session);
    model_unseat(at);
    model_follow_closing(&self->model);
}

/* A front end has one session for a game, so it closes any other. */
void sit_down(world *self, board *at, rk_session *session)
{
    assert_non_null(session);
    host_api.close_session(at->session);
    model_seat(at, session);
    model_follow_closing(&self->model);
    for (board *each = self->model.boards; each < self->model.boards + BOARD_COUNT; each++)
        if (each != at && at->stored && each->stored == at->stored && each->owner == at->owner)
            close_game(self, each);
    switch_listener(self, at);
    if (at->known && !board_is_out_of_time(at) && roll(self, 3) == 0)
        assert_true(host_api.press(session, "coach-on", NULL, NULL));
}

static uint32_t any_flags(world *self)
{
    return (roll(self, 3) ? 0 : RK_SESSION_REMOTE) | (roll(self, 16) ? 0 : RK_SESSION_PACED);
}

static void new_game(world *self, board *at)
{
    static const char *const variants[] = {"chess", "chess960", "ultima"};
    static const char *const players[] = {"human", "human", "human", WITNESS_LEVEL, WITNESS_LEVEL};
    static const char *const clocks[] = {"none", "none", "0.1+0", "0.5+1", "10+5"};
    app *owner = PICK(self, self->model.hosts);
    uint64_t seed = rk_random(&self->random);
    rk_game_request request = {.seed = &seed};
    request.flags = roll(self, 8) ? any_flags(self) : RK_SESSION_UNSTORED;
    request.variant = PICK(self, variants);
    request.white = PICK(self, players);
    request.black = PICK(self, players);
    request.clock = PICK(self, clocks);
    if (roll(self, 6) == 0) { /* nearly over, and one flag would be a draw */
        request.variant = "chess";
        request.fen = "7k/8/8/8/8/8/7P/K7 w - - 96 70";
    }
    sit_down(self, at, start_game(&owner->host, request));
}

static rk_host *keeper_of(world *self, const stored_game *stored)
{
    return &self->model.hosts[stored->in_memory ? MEMORY_HOST : roll(self, MEMORY_HOST)]->host;
}

static void reopen(world *self, board *at)
{
    const stored_game *stored = &PICK(self, self->model.games);
    if (stored->id[0])
        sit_down(
            self, at,
            host_api.resume_session(keeper_of(self, stored), stored->id, any_flags(self), NULL));
}

static void delete_game(world *self, stored_game *stored)
{
    assert_true(host_api.delete_game(keeper_of(self, stored), stored->id, NULL));
    model_forget(&self->model, stored);
}

static void refresh(world *self, board *at)
{
    (void)self;
    rk_problem problem = {0};
    bool fresh = host_api.refresh(at->session, &problem);
    if (!(at->session->flags & RK_SESSION_UNSTORED))
        assert_string_equal(fresh ? "" : problem.code, at->deleted ? "not_found" : "");
    if (at->stored)
        assert_int_equal(at->session->game->file.revision, at->stored->latest->revision);
}

static void look(world *self, board *at)
{
    at->ply = roll(self, 2) ? RK_LATEST_PLY : roll(self, session_board(at->session)->ply + 1);
    at->checked = 0;
}

typedef struct intent {
    void (*act)(world *self, board *at);
    uint32_t percent;
} intent;

static const intent intents[] = {
    {try_move, 32},  {try_menu, 27}, {try_button, 14}, {try_any_name, 4},    {try_nonsense, 2},
    {try_import, 1}, {look, 5},      {reopen, 3},      {errand_start, 3},    {errand_stop, 2},
    {refresh, 3},    {new_game, 2},  {close_game, 1},  {switch_listener, 1},
};

/* There is always room for the game that an intent may begin. */
void intend(world *self, board *at)
{
    const intent *chosen = intents;
    for (uint32_t left = roll(self, 100); left >= chosen->percent; chosen++)
        left -= chosen->percent;
    if (!model_find_game(&self->model, ""))
        delete_game(self, &PICK(self, self->model.games));
    if (at->session)
        chosen->act(self, at);
    else
        (roll(self, 3) ? reopen : new_game)(self, at);
    model_check(&self->model, false);
    if (at->session)
        at->heard = at->session->stamp;
}
