/* A seat at a game of chess, whose player is a file that the test writes. */
#ifndef TESTS_HOST_SEATS_FIXTURE_H
#define TESTS_HOST_SEATS_FIXTURE_H

#include "host/fixture.h"
#include "positions.h"

#include "seats/seat.h"

#include <rookery/support/utf8.h>

#include <stdio.h>
#include <unistd.h>

typedef struct trial {
    app *owner;
    game game;
    char path[64];
    seat *seat;
    bool closes; /* the handler closes the seat */
    int calls;
    move_report report;
    char remark[256];
} trial;

static inline int open_trial(void **state)
{
    open_host(state);
    trial *self = malloc(sizeof *self);
    *self = (trial){.owner = *state, .path = P_tmpdir "/rookery-XXXXXX"};
    close(mkstemp(self->path));
    const rk_rules *chess = app_rules(self->owner, "chess", NULL);
    rk_position start;
    chess->start(chess, 0, &start);
    game_init(&self->game, chess, &start);
    *state = self;
    return 0;
}

static inline int close_trial(void **state)
{
    trial *self = *state;
    seat_close(self->seat);
    unlink(self->path);
    game_free(&self->game);
    *state = self->owner;
    free(self);
    return close_host(state);
}

#define SEAT_TEST(name) cmocka_unit_test_setup_teardown(name, open_trial, close_trial)

/* Puts `source` in the trial's file, which the player may name. */
static inline void sit(trial *self, rk_stored_player player, const char *source)
{
    FILE *file = fopen(self->path, "we");
    fputs(source, file);
    fclose(file);
    seat_close(self->seat);
    assert_true(seat_check(self->owner, &player, self->game.rules, NULL));
    self->seat = seat_open(self->owner, player, self->game.rules, 1, NULL);
    assert_non_null(self->seat);
}

static inline void hear(void *context, const move_report *report)
{
    trial *self = context;
    if (self->closes) {
        seat_close(self->seat);
        self->seat = NULL;
    }
    self->calls++;
    self->report = *report;
    rk_copy(self->remark, sizeof self->remark, report->remark);
}

static inline void ask(trial *self, move_order order)
{
    order.game = &self->game;
    assert_true(seat_ask(self->seat, &order, hear, self, NULL));
}

static inline seat_fault await_move(trial *self, move_order order)
{
    int calls = self->calls;
    ask(self, order);
    await_calls(&self->owner->host, &self->calls, calls + 1);
    return self->report.fault;
}

static inline void assert_move(const trial *self, const char *text)
{
    assert_int_equal(self->report.move, from_text(self->game.rules, &self->game.position, text));
}

#endif
