#include "match/engine.h"

#include "base/workers.h"
#include "match/engine_spec.h"
#include "match/process.h"

#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MILLISECONDS_TO_GET_READY = 10000, MILLISECONDS_TO_QUIT = 500, MATE_SCORE = 100000 };

typedef enum stage {
    ABSENT,
    GREETING,  /* awaits "uciok" */
    PREPARING, /* awaits "readyok" */
    IDLE,
    THINKING, /* awaits "bestmove" */
    BROKEN    /* has ended with a fault, which waits for its turn to be reported */
} stage;

typedef struct engine engine;

typedef struct engine_seat {
    seat base;
    engine *sitter;
    bool taken;
    process process;
    stage stage;
    event_timer deadline;

    const game *game; /* NULL unless a move is wanted */
    move_handler *handler;
    void *context;
    int64_t asked_at;
    move_report report;
} engine_seat;

struct engine {
    contestant base;
    engine_spec spec;
    engine_limits limits;
    events *loop;
    bool speaks_uci; /* until it has once, a fault is taken for a mistake in the command */
    rk_problem problem;
    bool failed;
    engine_seat seats[MAX_WORKERS];
};

static void enter(engine_seat *self, stage next, int64_t milliseconds)
{
    self->stage = next;
    events_start_timer(self->sitter->loop, &self->deadline, milliseconds);
}

static void rest(engine_seat *self, stage next)
{
    self->stage = next;
    events_stop_timer(self->sitter->loop, &self->deadline);
}

static void hand_over(engine_seat *self, stage next)
{
    move_report report = self->report;
    self->report = (move_report){0};
    self->game = NULL;
    rest(self, next);
    self->handler(self->context, &report, self->sitter->failed ? &self->sitter->problem : NULL);
}

static void break_down(engine_seat *self, fault cause)
{
    engine *sitter = self->sitter;
    if (!sitter->speaks_uci)
        sitter->failed = !RK_FAIL(&sitter->problem, "bad_engine",
                                  "{1} does not answer as a UCI engine.", sitter->spec.command[0]);
    process_stop(&self->process, 0);
    self->report.fault = cause;
    if (self->game)
        hand_over(self, ABSENT);
    else
        rest(self, BROKEN);
}

static void on_deadline(void *context)
{
    engine_seat *self = context;
    break_down(self, self->stage == BROKEN ? self->report.fault : FAULT_TIME);
}

static void write_position(rk_text *lines, const game *played)
{
    char fen[RK_FEN_SIZE];
    played->rules->write_fen(played->rules, &played->start, fen);
    rk_text_printf(lines, "position fen %s%s", fen, played->ply > 0 ? " moves " : "");
    position_write_line(lines, played->rules, &played->start, played->moves, played->ply);
    rk_text_add(lines, "\n");
}

static void think(engine_seat *self)
{
    engine *sitter = self->sitter;
    rk_text lines = {0};
    write_position(&lines, self->game);
    rk_text_add(&lines, "go");
    if (sitter->limits.milliseconds)
        rk_text_printf(&lines, " movetime %" PRId32, sitter->limits.milliseconds);
    if (sitter->limits.nodes)
        rk_text_printf(&lines, " nodes %" PRId64, sitter->limits.nodes);
    rk_text_add(&lines, "\n");
    if (lines.failed)
        sitter->failed = !rk_out_of_memory(&sitter->problem);
    self->asked_at = rk_now_microseconds();
    process_send(&self->process, rk_text_get(&lines));
    rk_text_free(&lines);
    enter(self, THINKING, sitter->limits.milliseconds + sitter->limits.margin);
}

static void prepare(engine_seat *self)
{
    process_send(&self->process, "ucinewgame\nisready\n");
    enter(self, PREPARING, MILLISECONDS_TO_GET_READY);
}

static void on_greeted(engine_seat *self)
{
    engine *sitter = self->sitter;
    sitter->speaks_uci = true;
    rk_text lines = {0};
    sitter->failed |= !engine_spec_write_options(&sitter->spec, &lines, &sitter->problem);
    process_send(&self->process, rk_text_get(&lines));
    rk_text_free(&lines);
    if (sitter->failed)
        break_down(self, FAULT_CRASH);
    else
        prepare(self);
}

static void on_ready(engine_seat *self)
{
    if (self->game)
        think(self);
    else
        rest(self, IDLE);
}

/* Empty at the end of the line. */
static const char *next_word(char **line)
{
    *line += strspn(*line, " \t");
    char *word = *line;
    *line += strcspn(word, " \t");
    if (**line)
        *(*line)++ = '\0';
    return word;
}

/* No number is so great that a match's worth of them overflows. */
static int64_t next_number(char **line, int64_t most)
{
    int64_t number = strtoll(next_word(line), NULL, 10);
    return number > most ? most : number < -most ? -most : number;
}

static void on_info(engine_seat *self, char *line)
{
    move_report *report = &self->report;
    move_report told = *report;
    for (const char *word; *(word = next_word(&line)) && strcmp(word, "string") != 0;) {
        if (strcmp(word, "multipv") == 0 && next_number(&line, RK_MAX_MOVES) > 1)
            return;
        if (strcmp(word, "nodes") == 0) {
            told.nodes = next_number(&line, (int64_t)1 << 38);
            told.node_microseconds = rk_now_microseconds() - self->asked_at;
        } else if (strcmp(word, "cp") == 0) {
            told.score = (int32_t)next_number(&line, MATE_SCORE);
            told.scored = true;
        } else if (strcmp(word, "mate") == 0) {
            told.score = next_number(&line, 1) > 0 ? MATE_SCORE : -MATE_SCORE;
            told.scored = true;
        }
    }
    *report = told;
}

static void on_best_move(engine_seat *self, const char *text)
{
    const game *played = self->game;
    rk_problem why = {0};
    self->report.microseconds = rk_now_microseconds() - self->asked_at;
    if (played->rules->read_move(played->rules, &played->position, text, &self->report.move,
                                 &why)) {
        hand_over(self, IDLE);
        return;
    }
    rk_copy(self->report.illegal_move, sizeof self->report.illegal_move, text);
    break_down(self, FAULT_ILLEGAL);
}

static void on_line(void *context, char *line)
{
    engine_seat *self = context;
    const char *word = line ? next_word(&line) : NULL;
    if (!word)
        break_down(self, FAULT_CRASH);
    else if (self->stage == GREETING && strcmp(word, "option") == 0)
        engine_spec_note_offer(&self->sitter->spec, line);
    else if (self->stage == GREETING && strcmp(word, "uciok") == 0)
        on_greeted(self);
    else if (self->stage == PREPARING && strcmp(word, "readyok") == 0)
        on_ready(self);
    else if (self->stage == THINKING && strcmp(word, "info") == 0)
        on_info(self, line);
    else if (self->stage == THINKING && strcmp(word, "bestmove") == 0)
        on_best_move(self, next_word(&line));
}

static bool start_move(seat *base, const game *played, move_handler *handler, void *context,
                       rk_problem *problem)
{
    (void)problem;
    engine_seat *self = (engine_seat *)base;
    self->game = played;
    self->handler = handler;
    self->context = context;
    if (self->stage == IDLE)
        think(self);
    else if (self->stage == BROKEN)
        enter(self, BROKEN, 0);
    return true;
}

static void leave(seat *base)
{
    engine_seat *self = (engine_seat *)base;
    if (self->game) {
        process_stop(&self->process, 0);
        rest(self, ABSENT);
    }
    self->game = NULL;
    self->taken = false;
}

static seat *sit(contestant *base, uint64_t seed, rk_problem *problem)
{
    (void)seed;
    engine *sitter = (engine *)base;
    engine_seat *self = sitter->seats;
    while (self->taken)
        self++;
    if (self->stage == IDLE) {
        prepare(self);
    } else if (self->stage == ABSENT) {
        if (!process_start(&self->process, sitter->spec.command, sitter->loop, on_line, self,
                           problem))
            return NULL;
        process_send(&self->process, "uci\n");
        enter(self, GREETING, MILLISECONDS_TO_GET_READY);
    }
    self->taken = true;
    return &self->base;
}

static void destroy(contestant *base)
{
    engine *self = (engine *)base;
    for (size_t i = 0; i < RK_COUNT(self->seats); i++) {
        events_stop_timer(self->loop, &self->seats[i].deadline);
        process_send(&self->seats[i].process, "quit\n");
        process_stop(&self->seats[i].process, MILLISECONDS_TO_QUIT);
    }
    engine_spec_free(&self->spec);
    free(self);
}

contestant *engine_create(const char *text, const rk_rules *rules, engine_limits limits,
                          events *loop, rk_problem *problem)
{
    engine *self = calloc(1, sizeof *self);
    if (!self) {
        rk_fail_for_memory(problem);
        return NULL;
    }
    self->base = (contestant){.sit = sit, .destroy = destroy};
    self->limits = limits;
    self->loop = loop;
    self->problem.voice = problem->voice;
    for (engine_seat *each = self->seats; each < self->seats + RK_COUNT(self->seats); each++)
        *each = (engine_seat){.base = {start_move, leave},
                              .sitter = self,
                              .deadline = {.due = on_deadline, .context = each}};
    if (!engine_spec_read(&self->spec, text, rules, problem)) {
        destroy(&self->base);
        return NULL;
    }
    rk_copy(self->base.name, sizeof self->base.name, self->spec.name);
    return &self->base;
}
