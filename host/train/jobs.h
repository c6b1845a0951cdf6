/* The trainer's work for the workers. Their owner sets `finish`, and all that is not a result. */
#ifndef HOST_TRAIN_JOBS_H
#define HOST_TRAIN_JOBS_H

#include "base/network.h"
#include "base/workers.h"
#include "match/rating.h"
#include "train/fit.h"

/* A fraction of a second of games: the holder's against itself, or pairs against a challenger. */
typedef struct batch_job {
    job base;
    void *owner;
    const rk_rules *rules;
    const rk_search *holder, *challenger; /* the second may be NULL */
    uint64_t nodes, seed;

    rk_text games; /* as games_encode() writes them, for the owner to free */
    uint64_t positions;
    uint32_t pairs[PAIR_OUTCOMES]; /* the challenger's */
} batch_job;

void batch_job_run(job *work, worker *runner);

/* A network, fitted to the games in a file. */
typedef struct fit_job {
    job base;
    void *owner;
    const rk_search *search; /* with no network */
    const network *start;    /* or NULL */
    const char *games_path;
    network *fitted;
    uint64_t seed;

    bool succeeded;
    fit_report report;
    uint64_t foreign_games;
} fit_job;

void fit_job_run(job *work, worker *runner);

#endif
