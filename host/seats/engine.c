#include "seats/engine.h"

#include "seats/engine_info.h"
#include "seats/engine_spec.h"
#include "seats/process.h"

#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In milliseconds. */
enum { TIME_TO_GET_READY = 10000, TIME_TO_STOP = 1000, TIME_TO_QUIT = 500, USUAL_MARGIN = 5000 };
enum { TIME_TO_FIND_A_LINE = 4000 };

typedef enum stage {
    ABSENT,
    GREETING,  /* awaits "uciok" */
    PREPARING, /* awaits "readyok" */
    IDLE,
    THINKING, /* awaits "bestmove" */
    STOPPING, /* awaits a "bestmove" that nobody wants */
    BROKEN    /* has ended with a fault, which waits for its turn to be reported */
} stage;

typedef struct engine_seat {
    seat base;
    engine_spec spec;
    rk_text name;
    process process;
    stage stage;
    event_timer deadline;
    bool speaks_uci; /* until it has once, a fault is taken for a mistake in the command */
    bool new_game;   /* it has yet to be told */

    /* The move that is wanted. */
    rk_text question; /* "position" and "go"; empty if there is none */
    const rk_rules *rules;
    rk_position position;
    int64_t patience; /* in milliseconds */
    int64_t asked_at; /* in microseconds */
    findings *found;  /* the order's, or NULL */
    findings coming;
} engine_seat;

static void enter(engine_seat *self, stage next, int64_t milliseconds)
{
    self->stage = next;
    events_start_timer(&self->base.owner->events, &self->deadline, milliseconds);
}

static void rest(engine_seat *self, stage next)
{
    self->stage = next;
    events_stop_timer(&self->base.owner->events, &self->deadline);
}

static void answer(engine_seat *self, stage next)
{
    if (self->stage == THINKING)
        self->base.report.microseconds = rk_now_microseconds() - self->asked_at;
    rk_text_free(&self->question);
    rest(self, next);
    seat_answer(&self->base);
}

/* Gives an idle engine what there is to do. */
static void proceed(engine_seat *self)
{
    if (self->new_game) {
        self->new_game = false;
        process_send(&self->process, "ucinewgame\nisready\n");
        enter(self, PREPARING, TIME_TO_GET_READY);
    } else if (self->question.length > 0) {
        self->asked_at = rk_now_microseconds();
        process_send(&self->process, rk_text_get(&self->question));
        enter(self, THINKING, self->found ? TIME_TO_FIND_A_LINE : self->patience);
    } else {
        rest(self, IDLE);
    }
}

static line_handler on_line;

static bool start(engine_seat *self, rk_problem *problem)
{
    if (!process_start(&self->process, self->spec.command, &self->base.owner->events, on_line, self,
                       problem))
        return false;
    self->new_game = true;
    process_send(&self->process, "uci\n");
    enter(self, GREETING, TIME_TO_GET_READY);
    return true;
}

/* The report has its problem. */
static void break_down(engine_seat *self, seat_fault cause)
{
    process_stop(&self->process, 0);
    self->base.report.fault = cause;
    self->base.report.move = RK_NO_MOVE;
    if (self->question.length > 0)
        answer(self, ABSENT);
    else
        rest(self, BROKEN);
}

static void give_up(engine_seat *self)
{
    self->base.report.unusable = true;
    break_down(self, FAULT_CRASH);
}

/* What becomes of a move that nobody wants is no fault. */
static void replace(engine_seat *self)
{
    process_stop(&self->process, 0);
    rest(self, ABSENT);
    if (self->question.length > 0 && !start(self, &self->base.report.problem))
        give_up(self);
}

static bool refuse_stranger(const engine_spec *spec, rk_problem *problem)
{
    return RK_FAIL(problem, "bad_engine", "{1} does not answer as a UCI engine.", spec->command[0]);
}

static void on_silence(engine_seat *self, seat_fault cause)
{
    rk_problem *problem = &self->base.report.problem;
    const char *name = rk_text_get(&self->name);
    if (self->stage == STOPPING) {
        replace(self);
    } else if (!self->speaks_uci) {
        refuse_stranger(&self->spec, problem);
        give_up(self);
    } else {
        if (cause == FAULT_TIME)
            RK_FAIL(problem, "bad_engine", "{1} did not answer in time.", name);
        else
            RK_FAIL(problem, "bad_engine", "{1} has crashed or quit.", name);
        break_down(self, cause);
    }
}

static void on_deadline(void *context)
{
    on_silence(context, FAULT_TIME);
}

static void on_greeted(engine_seat *self)
{
    self->speaks_uci = true;
    rk_text lines = {0};
    if (engine_spec_write_options(&self->spec, &lines, &self->base.report.problem)) {
        process_send(&self->process, rk_text_get(&lines));
        proceed(self);
    } else {
        give_up(self);
    }
    rk_text_free(&lines);
}

static void gather_lines(engine_seat *self, const engine_info *info)
{
    bool had_none = self->found->count == 0;
    engine_info_gather(info, self->rules, &self->position, &self->coming, self->found);
    if (had_none && self->found->count > 0)
        enter(self, THINKING, self->patience);
}

static void on_info(engine_seat *self, char *line)
{
    move_report *report = &self->base.report;
    engine_info info = engine_info_read(line);
    if (self->found)
        gather_lines(self, &info);
    if (info.rank > 1)
        return;
    if (info.nodes) {
        report->nodes = info.nodes;
        report->node_microseconds = rk_now_microseconds() - self->asked_at;
    }
    if (info.depth)
        report->depth = info.depth;
    if (info.scored) {
        int32_t mate = info.score > 0 ? MOST_ENGINE_SCORE : -MOST_ENGINE_SCORE;
        report->score = info.is_mate ? mate : info.score;
        report->scored = true;
    }
}

static void on_best_move(engine_seat *self, const char *text)
{
    move_report *report = &self->base.report;
    if (self->rules->read_move(self->rules, &self->position, text, &report->move, NULL)) {
        answer(self, IDLE);
        return;
    }
    rk_copy(report->illegal_move, sizeof report->illegal_move, text);
    RK_FAIL(&report->problem, "bad_engine", "{1} gave an illegal move: {2}.",
            rk_text_get(&self->name), report->illegal_move);
    break_down(self, FAULT_ILLEGAL);
}

static void on_line(void *context, char *line)
{
    engine_seat *self = context;
    const char *word = line ? next_word(&line) : NULL;
    if (!word && self->stage == IDLE && self->base.asked)
        rest(self, ABSENT); /* its move, which is being held back, stands */
    else if (!word)
        on_silence(self, FAULT_CRASH);
    else if (self->stage == GREETING && strcmp(word, "option") == 0)
        engine_spec_note_offer(&self->spec, line);
    else if (self->stage == GREETING && strcmp(word, "uciok") == 0)
        on_greeted(self);
    else if ((self->stage == PREPARING && strcmp(word, "readyok") == 0) ||
             (self->stage == STOPPING && strcmp(word, "bestmove") == 0))
        proceed(self);
    else if (self->stage == THINKING && strcmp(word, "info") == 0)
        on_info(self, line);
    else if (self->stage == THINKING && strcmp(word, "bestmove") == 0)
        on_best_move(self, next_word(&line));
}

static void write_position(rk_text *lines, const game *played)
{
    char fen[RK_FEN_SIZE];
    played->rules->write_fen(played->rules, &played->start, fen);
    rk_text_printf(lines, "position fen %s%s", fen, played->ply > 0 ? " moves " : "");
    position_write_line(lines, played->rules, &played->start, played->moves, played->ply);
    rk_text_add(lines, "\n");
}

/* Returns the milliseconds after which the answer is late. */
static int64_t write_go(rk_text *lines, const move_order *order)
{
    int64_t milliseconds = order->milliseconds;
    if (!milliseconds && !order->nodes && !order->timed)
        milliseconds = USUAL_MOVE_MILLISECONDS;
    rk_text_add(lines, "go");
    if (order->timed)
        rk_text_printf(lines, " wtime %" PRIu32 " btime %" PRIu32 " winc %" PRId64 " binc %" PRId64,
                       order_clock(order, RK_WHITE).time, order_clock(order, RK_BLACK).time,
                       order->increment, order->increment);
    if (milliseconds)
        rk_text_printf(lines, " movetime %" PRId64, milliseconds);
    if (order->nodes)
        rk_text_printf(lines, " nodes %" PRId64, order->nodes);
    rk_text_add(lines, "\n");

    int64_t patience = milliseconds + (order->margin ? order->margin : USUAL_MARGIN);
    int64_t flag = order->left[game_turn(order->game)];
    return order->timed && (!milliseconds || flag < patience) ? flag : patience;
}

static bool ask(seat *base, const move_order *order, rk_problem *problem)
{
    engine_seat *self = (engine_seat *)base;
    if (order->question.kind != ASK_MOVE) {
        seat_answer(base);
        return true;
    }
    self->rules = order->game->rules;
    self->position = order->game->position;
    self->found = order->found;
    self->coming.count = 0;
    if (order->found)
        rk_text_printf(&self->question, "setoption name MultiPV value %" PRIu32 "\n", order->lines);
    write_position(&self->question, order->game);
    self->patience = write_go(&self->question, order);
    if (self->question.failed) {
        rk_text_free(&self->question);
        return rk_out_of_memory(problem);
    }
    if (self->stage == IDLE)
        proceed(self);
    else if (self->stage == BROKEN)
        answer(self, ABSENT);
    else if (self->stage == ABSENT)
        replace(self);
    return true;
}

static void stop(seat *base)
{
    engine_seat *self = (engine_seat *)base;
    rk_text_free(&self->question);
    if (self->stage == THINKING) {
        process_send(&self->process, "stop\n");
        enter(self, STOPPING, TIME_TO_STOP);
    }
}

static void new_game(seat *base, uint64_t seed)
{
    (void)seed;
    engine_seat *self = (engine_seat *)base;
    self->new_game = true;
    if (self->stage == IDLE)
        proceed(self);
}

static void destroy(seat *base)
{
    engine_seat *self = (engine_seat *)base;
    process_send(&self->process, "quit\n");
    process_stop(&self->process, self->stage == IDLE ? TIME_TO_QUIT : 0);
    rest(self, ABSENT);
    engine_spec_free(&self->spec);
    rk_text_free(&self->name);
    free(self);
}

bool engine_seat_check(const char *text, const rk_rules *rules, rk_problem *problem)
{
    engine_spec spec;
    bool sound =
        engine_spec_read(&spec, text, rules, problem) && process_check(spec.command[0], problem);
    engine_spec_free(&spec);
    return sound;
}

typedef struct audition {
    engine_spec spec;
    process process;
    bool greeted;
} audition;

static void on_audition_line(void *context, char *line)
{
    audition *self = context;
    const char *word = line ? next_word(&line) : "";
    if (strcmp(word, "option") == 0)
        engine_spec_note_offer(&self->spec, line);
    self->greeted |= strcmp(word, "uciok") == 0;
}

static bool hear_greeting(audition *self, events *loop, rk_problem *problem)
{
    if (!process_start(&self->process, self->spec.command, loop, on_audition_line, self, problem))
        return false;
    process_send(&self->process, "uci\n");
    int64_t deadline = rk_now_milliseconds() + TIME_TO_GET_READY;
    for (int64_t left;
         self->process.id && !self->greeted && (left = deadline - rk_now_milliseconds()) > 0;)
        events_dispatch(loop, (int)left);
    process_send(&self->process, "quit\n");
    process_stop(&self->process, self->greeted ? TIME_TO_QUIT : 0);
    return self->greeted || refuse_stranger(&self->spec, problem);
}

/* It has a loop of its own, so that nothing else happens in the middle of the caller's work. */
bool engine_seat_try(const char *text, const rk_rules *rules, rk_problem *problem)
{
    audition self = {0};
    rk_text unsent = {0};
    events loop;
    bool fit = (events_open(&loop) ||
                RK_FAIL(problem, "system_error", "Cannot start: {1}.", strerror(errno))) &&
               engine_spec_read(&self.spec, text, rules, problem) &&
               hear_greeting(&self, &loop, problem) &&
               engine_spec_write_options(&self.spec, &unsent, problem);
    events_close(&loop);
    rk_text_free(&unsent);
    engine_spec_free(&self.spec);
    return fit;
}

seat *engine_seat_open(app *owner, const char *text, const rk_rules *rules, rk_problem *problem)
{
    static const seat_kind kind = {ask, stop, new_game, destroy, NULL};
    engine_seat *self = calloc(1, sizeof *self);
    if (!self) {
        rk_fail_for_memory(problem);
        return NULL;
    }
    seat_init(&self->base, &kind, owner);
    self->deadline = (event_timer){.due = on_deadline, .context = self};
    engine_say_name(&self->name, text);
    if (engine_spec_read(&self->spec, text, rules, problem) && start(self, problem))
        return &self->base;
    destroy(&self->base);
    return NULL;
}
