/* Generations of self-play, fitting and a match, until the time is up. Main thread only. */
#ifndef HOST_TRAIN_TRAINING_H
#define HOST_TRAIN_TRAINING_H

#include "base/app.h"
#include "train/games_file.h"
#include "train/jobs.h"

typedef enum training_stage { STAGE_PLAYING, STAGE_FITTING, STAGE_MATCH } training_stage;

/* How a new network did. */
typedef struct trial {
    uint64_t positions;
    fit_report fit;
    uint64_t foreign_games;
    uint32_t pairs[PAIR_OUTCOMES];
    rating rated; /* against the holder */
    bool won;
} trial;

typedef struct training training;
struct training {
    app *owner;
    games_file *games;
    const rk_search *search; /* with no network */
    uint64_t nodes;
    int64_t milliseconds; /* 0 for one generation, from the games that there are */

    /* Called several times a second, and when a match is over and its network is written. */
    void (*on_progress)(const training *self);
    void (*on_trial)(const training *self);
    bool stopped; /* any handler may raise it */

    int64_t started;
    training_stage stage;
    network *bundled;      /* that every fitting starts from, or NULL */
    const network *holder; /* the network in use, or NULL */
    trial last;
    uint32_t trial_count;
    int32_t elo_gained;
    char *file; /* the last network that won, or else the last one; NULL before any */

    network *fitted; /* all of them, the newest first */
    size_t batches;  /* with the workers */
    bool fitting, failed;
    rk_problem *problem;
};

/* Release it with training_free(), also after a failure. */
bool training_run(training *self, rk_problem *problem);
void training_free(training *self);

uint32_t trial_pair_count(const trial *self);

/* Where one side won every game, the least that this shows. */
double trial_elo(const trial *self);

#endif
