#include "modes/tutor_job.h"

#include "modes/finding.h"
#include "modes/unclaimed.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* The same for every topic, so that the coach and a review agree. The generic search goes through
 * a game's rules for each position, which is many times slower. */
enum { STUDY_NODES = 56000, GENERIC_STUDY_NODES = 8000 };

const rk_adviser *find_adviser(const app *owner)
{
    for (const loaded_component *each = owner->plugins.components; each; each = each->next)
        if (each->component->kind == RK_KIND_TUTOR && ((const rk_tutor *)each->component)->adviser)
            return ((const rk_tutor *)each->component)->adviser;
    return NULL;
}

bool has_adviser(const app *owner, const rk_rules *rules, rk_problem *problem)
{
    if (!find_adviser(owner))
        return RK_FAIL(problem, "not_found",
                       "No tutor plugin is loaded, so there are no hints or reviews.");
    return app_search(owner, rules, problem) != NULL;
}

static void destroy(tutor_job *self)
{
    game_free(&self->game);
    free(self->judgements);
    free(self->unclaimed);
    free(self->known);
    rk_text_free(&self->profile);
    free(self);
}

static bool is_stopped(void *context)
{
    return atomic_load(&((job *)context)->stop);
}

static bool lane_is_stopped(void *context)
{
    return is_stopped(context) || is_stopped(&((tutor_lane *)context)->asked->lanes[0].job);
}

static uint32_t first_ply(const tutor_job *self)
{
    return self->game.ply - self->to_judge;
}

/* The adviser trusts a line's score, and sees more in one that goes on, so a search adds both. */
static rk_line prolong(const rk_study *study, rk_line line)
{
    const rk_rules *rules = study->rules;
    rk_position end = *study->position;
    for (uint32_t i = 0; i < line.length; i++)
        position_advance(rules, &end, line.moves[i]);
    rk_outcome outcome;
    rules->outcome(rules, &end, 1, &outcome);
    rk_line rest = {0};
    if (outcome.result == RK_ONGOING) {
        rk_search_request request = {sizeof request,
                                     rules,
                                     &end,
                                     .nodes = study->nodes,
                                     .lines = 1,
                                     .threads = 1,
                                     .context = study->context,
                                     .should_stop = study->should_stop};
        rest = study->search->run(study->searcher, &request)->lines[0];
    } else if (outcome.result != RK_DRAW) {
        bool wins = outcome.result == rk_win_for(position_inspect(rules, &end).turn);
        rest.score = wins ? RK_SCORE_WIN : -RK_SCORE_WIN;
    }
    line.score = line.length % 2 == 1 ? -rest.score : rest.score;
    if (abs(line.score) > RK_SCORE_LIMIT)
        line.score -= (line.score > 0 ? 1 : -1) * (int32_t)line.length;
    for (uint32_t i = 0; i < rest.length && line.length < RK_LINE_LENGTH; i++)
        line.moves[line.length++] = rest.moves[i];
    return line;
}

static void explain(tutor_job *self, const rk_study *study)
{
    rk_line whole = prolong(study, self->line);
    self->adviser->explain(study, &whole, &self->idea);
}

static void take_step(job *work, worker *runner)
{
    tutor_lane *lane = (tutor_lane *)work;
    tutor_job *self = lane->asked;
    bool judging = lane->ply < self->game.ply;
    if (lane_is_stopped(lane) || (self->topic == TOPIC_REVIEW && !judging))
        return;
    rk_study study = self->study;
    study.position = &lane->position;
    study.history_length = self->unclaimed[lane->ply] ? 0 : lane->ply;
    study.searcher = worker_searcher(runner, study.search);
    study.context = lane;
    if (!study.searcher)
        lane->starved = true;
    else if (self->topic == TOPIC_HINT)
        self->adviser->hint(&study, &self->hint);
    else if (self->topic == TOPIC_THREAT)
        self->adviser->threat(&study, &self->threat);
    else if (self->topic == TOPIC_LINE)
        explain(self, &study);
    else if (judging && self->game.moves[lane->ply] != RK_NO_MOVE)
        self->adviser->judge(&study, self->game.moves[lane->ply],
                             &self->judgements[lane->ply - first_ply(self)]);
}

static void pass_move(tutor_job *self)
{
    position_advance(self->game.rules, &self->position, self->game.moves[self->ply++]);
}

static bool has_move_to_judge(tutor_job *self)
{
    while (self->ply < self->game.ply && self->known[self->ply - first_ply(self)])
        pass_move(self);
    return self->ply < self->game.ply && !self->starved;
}

/* Where the players take no notice of a draw, the adviser is not shown what would make one. */
static bool start_step(tutor_job *self, tutor_lane *lane)
{
    lane->ply = self->ply;
    lane->position = self->position;
    if (self->unclaimed[lane->ply])
        unclaimed_restart_count(self->game.rules, &lane->position);
    if (self->ply < self->game.ply)
        pass_move(self);
    lane->busy = workers_submit(&self->owner->workers, &lane->job);
    self->busy_lanes += lane->busy;
    return lane->busy;
}

/* The first lane waits its turn, and the others take only cores that nobody wants. The pool has a
 * thread by now, so no step can fail to start. */
static void fill_lanes(tutor_job *self)
{
    for (size_t i = 0; i < RK_COUNT(self->lanes) && has_move_to_judge(self); i++)
        if (!self->lanes[i].busy && (i == 0 || !workers_are_crowded(&self->owner->workers, 1)))
            start_step(self, &self->lanes[i]);
}

/* A null move leaves the chances as they were. */
static void count_judged(tutor_job *self)
{
    for (; self->judged < self->to_judge && self->known[self->judged]; self->judged++) {
        rk_judgement *judgement = &self->judgements[self->judged];
        finding_round(judgement);
        if (self->game.moves[first_ply(self) + self->judged] == RK_NO_MOVE)
            judgement->chances = self->judged > 0 ? 1 - judgement[-1].chances : 0.5;
    }
}

static void finish_step(job *work)
{
    tutor_lane *lane = (tutor_lane *)work;
    tutor_job *self = lane->asked;
    lane->busy = false;
    self->busy_lanes--;
    if (lane_is_stopped(lane)) {
        tutor_job_release(self);
        return;
    }
    self->starved |= lane->starved;
    if (!lane->starved && lane->ply < self->game.ply)
        self->known[lane->ply - first_ply(self)] = true;
    count_judged(self);
    fill_lanes(self);
    self->done = self->busy_lanes == 0;
    if (self->done && self->harvest)
        self->harvest(self);
    if (self->handler)
        self->handler(self->context, self);
}

rk_study study_for(app *owner, const rk_rules *rules, const rk_voice *voice, job *work)
{
    const rk_search *search = app_search(owner, rules, NULL);
    bool generic = strcmp(search->component.name, RK_GENERIC_SEARCH) == 0;
    return (rk_study){
        .size = sizeof(rk_study),
        .rules = rules,
        .voice = voice,
        .search = search,
        .nodes = generic ? GENERIC_STUDY_NODES : STUDY_NODES,
        .context = work,
        .should_stop = is_stopped,
    };
}

static bool prepare(tutor_job *self, const game *played)
{
    self->to_judge = self->topic == TOPIC_REVIEW ? played->ply : self->topic == TOPIC_LAST_MOVE;
    self->judgements = calloc((size_t)self->to_judge + 1, sizeof *self->judgements);
    self->known = calloc((size_t)self->to_judge + 1, sizeof *self->known);
    self->unclaimed = unclaimed_find(played, self->to_judge == 0);
    if (!self->judgements || !self->known || !self->unclaimed || !game_copy(&self->game, played))
        return false;
    self->ply = first_ply(self);
    game_position_at(played, self->ply, &self->position);
    if (self->topic == TOPIC_LAST_MOVE)
        position_title_move(played->rules, &self->position, played->moves[self->ply], self->voice,
                            self->last_title);
    self->hint.size = sizeof self->hint;
    self->threat.size = sizeof self->threat;
    self->idea.size = sizeof self->idea;
    for (uint32_t i = 0; i < self->to_judge; i++)
        self->judgements[i].size = sizeof *self->judgements;
    for (size_t i = 0; i < RK_COUNT(self->lanes); i++)
        self->lanes[i] = (tutor_lane){{.run = take_step, .finish = finish_step}, .asked = self};
    self->study = study_for(self->owner, played->rules, self->voice, NULL);
    self->study.history = self->game.keys;
    self->study.should_stop = lane_is_stopped;
    return true;
}

static void recall_findings(tutor_job *self, const record *kept)
{
    rk_position before = self->game.start;
    node_id id = ROOT;
    for (uint32_t i = 0; i < self->to_judge; i++) {
        id = kept->nodes[id].child;
        self->known[i] = self->game.moves[i] == RK_NO_MOVE ||
                         finding_read(rk_text_get(&record_notes(kept, id)->finding),
                                      self->game.rules, &before, self->voice, &self->judgements[i]);
        position_advance(self->game.rules, &before, self->game.moves[i]);
    }
    count_judged(self);
    self->done = !has_move_to_judge(self);
}

/* `kept` may be NULL. */
static tutor_job *start(const tutor_job *wanted, const game *played, const record *kept,
                        rk_problem *problem)
{
    if (!has_adviser(wanted->owner, played->rules, problem))
        return NULL;
    tutor_job *self = malloc(sizeof *self);
    if (!self) {
        rk_out_of_memory(problem);
        return NULL;
    }
    *self = *wanted;
    self->voice = rk_voice_of(problem);
    self->adviser = find_adviser(self->owner);
    bool prepared = prepare(self, played);
    if (prepared && kept)
        recall_findings(self, kept);
    if (prepared && start_step(self, &self->lanes[0])) {
        fill_lanes(self);
        return self;
    }
    destroy(self);
    rk_out_of_memory(problem);
    return NULL;
}

tutor_job *tutor_job_start(app *owner, const game *played, topic about, tutor_job_handler *handler,
                           void *context, rk_problem *problem)
{
    tutor_job wanted = {.topic = about, .owner = owner, .handler = handler, .context = context};
    return start(&wanted, played, NULL, problem);
}

tutor_job *tutor_job_explain(app *owner, const game *played, uint32_t ply,
                             tutor_job_handler *handler, void *context, rk_problem *problem)
{
    tutor_job wanted = {
        .topic = TOPIC_LINE, .owner = owner, .handler = handler, .context = context};
    for (uint32_t i = ply; i < played->ply && wanted.line.length < RK_LINE_LENGTH; i++)
        wanted.line.moves[wanted.line.length++] = played->moves[i];
    game before = *played; /* it borrows the moves */
    game_rewind(&before, ply);
    return start(&wanted, &before, NULL, problem);
}

tutor_job *tutor_job_review(app *owner, const record *kept, tutor_job_handler *handler,
                            void *context, rk_problem *problem)
{
    tutor_job wanted = {
        .topic = TOPIC_REVIEW, .owner = owner, .handler = handler, .context = context};
    return start(&wanted, &kept->line, kept, problem);
}

bool tutor_job_succeeded(const tutor_job *self, rk_problem *problem)
{
    return !self->starved || rk_out_of_memory(problem);
}

tutor_job *tutor_job_await(tutor_job *self, rk_problem *problem)
{
    while (self && (!self->done || self->busy_lanes > 0))
        events_dispatch(&self->owner->events, -1);
    if (self && tutor_job_succeeded(self, problem))
        return self;
    tutor_job_release(self);
    return NULL;
}

void tutor_job_release(tutor_job *self)
{
    if (!self)
        return;
    for (size_t i = 0; i < RK_COUNT(self->lanes); i++)
        job_cancel(&self->lanes[i].job);
    if (self->busy_lanes == 0)
        destroy(self);
}
