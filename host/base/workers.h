/* A bounded pool of threads for anything slow. Hash tables belong to the workers, so an idle game
 * holds none.
 *
 * There is a worker for each core. A shared pool also has spare ones, which take the jobs that
 * would otherwise wait: the kernel then divides the cores, so a short job ends soon among long
 * ones. */
#ifndef HOST_BASE_WORKERS_H
#define HOST_BASE_WORKERS_H

#include "base/events.h"

#include <rookery/search.h>

#include <pthread.h>
#include <stdatomic.h>

enum { MAX_WORKERS = 16, SPARE_WORKERS = 16 };

typedef struct workers workers;

typedef struct worker {
    workers *pool;
    pthread_t thread;
    bool spare;
    struct rk_job *job; /* the one being run */
    const rk_search *search;
    rk_searcher *searcher;
} worker;

/* The first member of its owner's struct. A front end holds it as an rk_job. */
typedef struct rk_job job;
struct rk_job {
    /* [worker thread] Returns soon after `stop` is raised. */
    void (*run)(job *self, worker *runner);

    /* [main thread] Called exactly once, even for a job that was stopped before it ran.
     * A cancelled job only frees itself. */
    void (*finish)(job *self);

    bool apart; /* its finish() touches no session and no store */
    atomic_bool stop;
    atomic_bool concluded; /* it is stopped, but its result is still wanted */
    job *next;
};

typedef struct job_queue {
    job *first, *last;
    size_t length;
} job_queue;

/* Jobs that wait for their finish(). */
typedef struct outcome_queue {
    workers *pool;
    job_queue jobs;
    event_source finished;
} outcome_queue;

struct workers {
    pthread_mutex_t lock;
    pthread_cond_t wakeup, spare_wakeup;
    job_queue waiting;
    outcome_queue done, apart;
    worker threads[MAX_WORKERS + SPARE_WORKERS];
    size_t limit; /* of the workers that are not spare, which start first */
    size_t started;
    size_t idle, idle_spare; /* of each kind */
    bool shared, closing;
};

/* Threads start when there is work for them. On failure, workers_close() is still safe. */
bool workers_open(workers *self, events *loop);

/* From now on the pool works for many people, who should not wait for one another. */
void workers_share(workers *self);

/* Stops and finishes every job. */
void workers_close(workers *self);

/* Is false, and leaves the job to the caller, if no thread can be started. */
bool workers_submit(workers *self, job *work);

/* Finishes the jobs of an outcome_queue, as the event loop does. */
void workers_finish(void *queue);

/* How many jobs wait for a thread, not counting cancelled ones. */
uint32_t workers_backlog(workers *self);

/* [any thread] Whether `more` jobs, beside those that run or wait, would be more than the cores. */
bool workers_are_crowded(workers *self, size_t more);

/* Raises `stop`. Accepts NULL. */
void job_cancel(job *work);

/* Raises `stop` and `concluded`. The job is run even if it has not begun. */
void job_conclude(job *work);

/* [worker thread] This worker's memory for that search, or NULL when out of memory. */
rk_searcher *worker_searcher(worker *self, const rk_search *search);

#endif
