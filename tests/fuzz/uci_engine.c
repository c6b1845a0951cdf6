#include "uci.h"

#include "seats/process.h"
#include "seats/seat.h"

#include <rookery/support/clock.h>

#include <stdlib.h>

/* These four take the place of seats/process.c, so no program is ever run. */
static process *running;

bool process_check(const char *program, rk_problem *problem)
{
    (void)program;
    (void)problem;
    return true;
}

bool process_start(process *self, char *const *command, events *loop, line_handler *handler,
                   void *context, rk_problem *problem)
{
    (void)loop;
    (void)problem;
    REQUIRE(command[0], "The command is empty.");
    *self = (process){.handler = handler, .context = context};
    running = self;
    return true;
}

void process_send(const process *self, const char *text)
{
    (void)self;
    (void)text;
}

void process_stop(process *self, int milliseconds)
{
    (void)milliseconds;
    if (self == running)
        running = NULL;
}

typedef struct table {
    game played;
    bool waiting;
} table;

static void hear_move(void *context, const move_report *report)
{
    table *self = context;
    REQUIRE(self->waiting, "A move came that was not asked for.");
    self->waiting = false;
    if (report->fault) {
        require_reason(&report->problem);
    } else {
        require_legal(self->played.rules, &self->played.position, report->move);
        REQUIRE(game_play(&self->played, report->move, NULL), "The game is too long.");
    }
}

/* The engine plays both sides until its lines run out, and then it goes. */
static void play(seat *place, events *loop, const rk_rules *rules, const char *lines)
{
    table self = {0};
    rk_position start;
    rules->start(rules, 0, &start);
    game_init(&self.played, rules, &start);
    while (running && game_outcome(&self.played).result == RK_ONGOING) {
        if (!self.waiting)
            self.waiting =
                seat_ask(place, &(move_order){&self.played, .nodes = 1}, hear_move, &self, NULL);
        char *line = take_line(&lines);
        process *speaker = running;
        if (!line)
            process_stop(speaker, 0);
        speaker->handler(speaker->context, line);
        free(line);
        while (self.waiting && loop->timers && loop->timers->deadline <= rk_now_milliseconds())
            events_dispatch(loop, -1);
    }
    REQUIRE(!self.waiting, "The engine is gone, and the game still waits.");
    game_free(&self.played);
}

void fuzz_engine(const fuzz_input *input)
{
    for (const rk_rules *const *rules = input->games; *rules; rules++) {
        const char *lines = input->text;
        char *spec = is_engine_spec(lines) ? take_line(&lines) : NULL;
        rk_problem problem = {.voice = input->voice};
        rk_stored_player player = {spec ? spec : "uci:other", NULL};
        seat *other = seat_open(input->owner, player, *rules, 0, &problem);
        if (other)
            play(other, &input->owner->events, *rules, lines);
        else
            require_reason(&problem);
        seat_close(other);
        free(spec);
    }
}
