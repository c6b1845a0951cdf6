#include "uci.h"

#include "match/engine.h"
#include "match/engine_spec.h"
#include "match/process.h"

#include <stdlib.h>

/* These three take the place of match/process.c, so no program is ever run. */
static process *running;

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

static void hear_move(void *context, const move_report *report, const rk_problem *failure)
{
    table *self = context;
    REQUIRE(self->waiting, "A move came that was not asked for.");
    self->waiting = false;
    if (failure) {
        require_reason(failure);
    } else if (report->fault == FAULT_NONE) {
        require_legal(self->played.rules, &self->played.position, report->move);
        REQUIRE(game_play(&self->played, report->move, NULL), "The game is too long.");
    }
}

/* The engine plays both sides until its lines run out, and then it goes. */
static void play(seat *place, const rk_rules *rules, const char *lines)
{
    table self = {0};
    rk_position start;
    rules->start(rules, 0, &start);
    game_init(&self.played, rules, &start);
    while (running && game_outcome(&self.played).result == RK_ONGOING) {
        if (!self.waiting)
            self.waiting = place->start_move(place, &self.played, hear_move, &self, NULL);
        char *line = take_line(&lines);
        process *speaker = running;
        if (!line)
            process_stop(speaker, 0);
        speaker->handler(speaker->context, line);
        free(line);
    }
    REQUIRE(!self.waiting, "The engine is gone, and the game still waits.");
    place->leave(place);
    game_free(&self.played);
}

void fuzz_engine(const fuzz_input *input)
{
    for (const rk_rules *const *rules = input->games; *rules; rules++) {
        const char *lines = input->text;
        char *spec = is_engine_spec(lines) ? take_line(&lines) : NULL;
        rk_problem problem = {.voice = input->voice};
        contestant *other =
            engine_create(spec ? spec : "uci:other", *rules, (engine_limits){.nodes = 1},
                          &input->owner->events, &problem);
        if (other) {
            play(other->sit(other, 0, &problem), *rules, lines);
            other->destroy(other);
        } else {
            require_reason(&problem);
        }
        free(spec);
    }
}
