#include "seats/scripted.h"

#include "seats/move_job.h"
#include "seats/scripts.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef struct scripted_seat {
    seat base;
    rk_text level, personality;
    uint64_t seed;
    rk_text memory;
    bool for_client;
    move_job *choosing; /* until its move is handed over */
} scripted_seat;

static const char *name_or_null(const char *name)
{
    return name && *name ? name : NULL;
}

static rk_move any_move(const game *played)
{
    rk_move moves[RK_MAX_MOVES];
    return played->rules->moves(played->rules, &played->position, moves) ? moves[0] : RK_NO_MOVE;
}

/* The longer first, since one folder may lie in the other. */
static void hide_folders(rk_problem *problem, const opponent_turn *turn)
{
    const char *paths[] = {turn->level_path, turn->personality_path};
    bool second_longer =
        paths[0] && paths[1] && basename(paths[1]) - paths[1] > basename(paths[0]) - paths[0];
    script_hide_folder(problem->detail, paths[second_longer]);
    script_hide_folder(problem->detail, paths[!second_longer]);
}

static void on_chosen(void *context, move_job *done)
{
    seat *self = context;
    const opponent_reply *reply = &done->reply;
    self->report = (move_report){
        .move = reply->move != RK_NO_MOVE ? reply->move : any_move(&done->copy.game),
        .fault = done->failed ? FAULT_SCRIPT : FAULT_NONE,
        .problem = done->problem,
        .scored = reply->depth > 0,
        .score = reply->score,
        .depth = reply->depth,
        .explained = reply->move != RK_NO_MOVE,
        .why = reply->why,
        .microseconds = done->microseconds,
        .nodes = (int64_t)reply->nodes,
        .node_microseconds = done->microseconds,
        .answer = reply->answer,
    };
    if (((scripted_seat *)self)->for_client)
        hide_folders(&self->report.problem, &done->copy.turn);
    if (reply->journal_changed) {
        self->journal = reply->journal;
        done->reply.journal = (rk_text){0};
        self->report.journal = rk_text_get(&self->journal);
    }
    rk_text_add(&self->remark, rk_text_get(&reply->remark));
    seat_answer(self);
}

static bool ask(seat *base, const move_order *order, rk_problem *problem)
{
    scripted_seat *self = (scripted_seat *)base;
    self->for_client = order->for_client;
    if (order->memory) {
        rk_text_free(&self->memory);
        if (*order->memory)
            rk_text_add(&self->memory, order->memory);
    }
    move_request request = {
        .game = order->game,
        .player = {name_or_null(rk_text_get(&self->level)),
                   name_or_null(rk_text_get(&self->personality))},
        .seed = self->seed,
        .memory = &self->memory,
        .milliseconds = order->milliseconds,
        .question = order->question,
        .clocks = {order->timed, {order->left[RK_WHITE], order->left[RK_BLACK]}, order->increment},
        .journal = order->journal,
    };
    if (order->question.kind == ASK_MOVE)
        request.clock = order_clock(order, game_turn(order->game));
    if (!request.player.level && !request.milliseconds && !order->timed)
        request.milliseconds = USUAL_MOVE_MILLISECONDS;
    if (!app_search(base->owner, order->game->rules, problem))
        return false;
    self->choosing = move_job_start(base->owner, &request, on_chosen, self);
    return self->choosing || rk_out_of_memory(problem);
}

static void stop(seat *base)
{
    scripted_seat *self = (scripted_seat *)base;
    move_job_release(self->choosing);
    self->choosing = NULL;
}

/* A move that is never handed over leaves no memory. */
static void commit(seat *base)
{
    scripted_seat *self = (scripted_seat *)base;
    rk_text_free(&self->memory);
    self->memory = self->choosing->reply.memory;
    self->choosing->reply.memory = (rk_text){0};
    base->report.memory = rk_text_get(&self->memory);
    stop(base);
}

static void new_game(seat *base, uint64_t seed)
{
    scripted_seat *self = (scripted_seat *)base;
    self->seed = seed;
    rk_text_free(&self->memory);
}

static void destroy(seat *base)
{
    scripted_seat *self = (scripted_seat *)base;
    rk_text_free(&self->level);
    rk_text_free(&self->personality);
    rk_text_free(&self->memory);
    free(self);
}

static bool check_script(script_kind kind, const char *name, const rk_rules *rules,
                         rk_problem *problem)
{
    return !name_or_null(name) || script_check_game(kind, name, rules, problem);
}

bool scripted_seat_check(const app *owner, const rk_stored_player *player, const rk_rules *rules,
                         rk_problem *problem)
{
    return app_search(owner, rules, problem) &&
           check_script(SCRIPT_LEVEL, player->level, rules, problem) &&
           check_script(SCRIPT_PERSONALITY, player->personality, rules, problem);
}

seat *scripted_seat_open(app *owner, rk_stored_player player, uint64_t seed, rk_problem *problem)
{
    static const seat_kind kind = {ask, stop, new_game, destroy, commit};
    scripted_seat *self = calloc(1, sizeof *self);
    if (self) {
        seat_init(&self->base, &kind, owner);
        self->seed = seed;
        rk_text_add(&self->level, player.level ? player.level : "");
        rk_text_add(&self->personality, player.personality ? player.personality : "");
        if (!self->level.failed && !self->personality.failed)
            return &self->base;
        destroy(&self->base);
    }
    rk_fail_for_memory(problem);
    return NULL;
}
