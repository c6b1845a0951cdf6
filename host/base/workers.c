#include "base/workers.h"

#include <sched.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

enum { HASH_BYTES = 16 << 20, STACK_BYTES = 16 << 20 };

/* A spare worker gets a third of the time of another thread. So the front end stays quick, and the
 * searches that came first keep most of their strength. */
enum { SPARE_NICENESS = 5 };

static void queue_push(job_queue *queue, job *work)
{
    work->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = work;
    queue->last = work;
    queue->length++;
}

static job *queue_pop(job_queue *queue)
{
    job *work = queue->first;
    if (work) {
        queue->first = work->next;
        queue->length--;
    }
    return work;
}

/* Called with the lock held. */
static void hand_back(workers *self, job *work)
{
    outcome_queue *queue = work->apart ? &self->apart : &self->done;
    queue_push(&queue->jobs, work);
    eventfd_write(queue->finished.descriptor, 1);
}

static bool is_wanted(job *work)
{
    return !atomic_load(&work->stop) || atomic_load(&work->concluded);
}

static void drop_searcher(worker *self)
{
    if (self->searcher)
        self->search->destroy(self->searcher);
    self->searcher = NULL;
}

rk_searcher *worker_searcher(worker *self, const rk_search *search)
{
    if (self->search != search)
        drop_searcher(self);
    self->search = search;
    if (!self->searcher)
        self->searcher = search->create(search, HASH_BYTES);
    return self->searcher;
}

/* Called with the lock held. */
static void count_as_idle(const worker *self)
{
    if (self->spare)
        self->pool->idle_spare++;
    else
        self->pool->idle++;
}

/* Called with the lock held. Returns NULL when the pool closes. */
static job *await_job(workers *pool)
{
    while (!pool->waiting.first && !pool->closing)
        pthread_cond_wait(&pool->wakeup, &pool->lock);
    pool->idle--;
    return queue_pop(&pool->waiting);
}

/* The same for a spare worker, which leaves a job to any other that is idle, and holds no table
 * while it waits. The table is no smaller, so that a search finds the same on any worker. */
static job *await_surplus_job(worker *self)
{
    workers *pool = self->pool;
    if (pool->waiting.length <= pool->idle) {
        pthread_mutex_unlock(&pool->lock);
        drop_searcher(self);
        pthread_mutex_lock(&pool->lock);
    }
    while (pool->waiting.length <= pool->idle && !pool->closing)
        pthread_cond_wait(&pool->spare_wakeup, &pool->lock);
    pool->idle_spare--;
    return queue_pop(&pool->waiting);
}

static void *work_until_closed(void *context)
{
    worker *self = context;
    workers *pool = self->pool;
    if (self->spare) /* on Linux, a thread has a priority of its own */
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + SPARE_NICENESS);
    pthread_mutex_lock(&pool->lock);
    for (job *work; (work = self->spare ? await_surplus_job(self) : await_job(pool)) != NULL;) {
        self->job = work;
        pthread_mutex_unlock(&pool->lock);
        if (is_wanted(work))
            work->run(work, self);
        pthread_mutex_lock(&pool->lock);
        self->job = NULL;
        count_as_idle(self);
        hand_back(pool, work);
    }
    pthread_mutex_unlock(&pool->lock);
    drop_searcher(self);
    return NULL;
}

/* Signals are for the front end's thread, so a worker is born with all of them blocked. */
static void start_thread(workers *self)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    worker *fresh = &self->threads[self->started];
    *fresh = (worker){.pool = self, .spare = self->started >= self->limit};
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&fresh->thread, &attributes, work_until_closed, fresh) == 0) {
        self->started++;
        count_as_idle(fresh);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

/* Called with the lock held. Cancelled jobs would otherwise pile up while every worker is busy. */
static void retire_cancelled(workers *self)
{
    job_queue all = self->waiting;
    self->waiting = (job_queue){0};
    for (job *work; (work = queue_pop(&all)) != NULL;)
        if (is_wanted(work))
            queue_push(&self->waiting, work);
        else
            hand_back(self, work);
}

bool workers_submit(workers *self, job *work)
{
    pthread_mutex_lock(&self->lock);
    retire_cancelled(self);
    size_t most = self->limit + (self->shared ? SPARE_WORKERS : 0);
    if (self->idle + self->idle_spare <= self->waiting.length && self->started < most)
        start_thread(self);
    bool accepted = self->started > 0;
    if (accepted)
        queue_push(&self->waiting, work);
    pthread_cond_signal(&self->wakeup);
    if (self->waiting.length > self->idle)
        pthread_cond_signal(&self->spare_wakeup);
    pthread_mutex_unlock(&self->lock);
    return accepted;
}

uint32_t workers_backlog(workers *self)
{
    size_t wanted = 0;
    pthread_mutex_lock(&self->lock);
    for (job *work = self->waiting.first; work; work = work->next)
        wanted += !atomic_load(&work->stop);
    size_t free_threads = self->started;
    for (size_t i = 0; i < self->started; i++)
        free_threads -= self->threads[i].job != NULL;
    pthread_mutex_unlock(&self->lock);
    return wanted > free_threads ? (uint32_t)(wanted - free_threads) : 0;
}

bool workers_are_crowded(workers *self, size_t more)
{
    pthread_mutex_lock(&self->lock);
    for (job *work = self->waiting.first; work; work = work->next)
        more += is_wanted(work);
    for (size_t i = 0; i < self->started; i++)
        more += self->threads[i].job && is_wanted(self->threads[i].job);
    pthread_mutex_unlock(&self->lock);
    return more > self->limit;
}

void job_cancel(job *work)
{
    if (!work)
        return;
    atomic_store(&work->concluded, false);
    atomic_store(&work->stop, true);
}

void job_conclude(job *work)
{
    atomic_store(&work->concluded, true);
    atomic_store(&work->stop, true);
}

void workers_finish(void *queue)
{
    outcome_queue *self = queue;
    eventfd_t count;
    eventfd_read(self->finished.descriptor, &count);

    pthread_mutex_lock(&self->pool->lock);
    job_queue done = self->jobs;
    self->jobs = (job_queue){0};
    pthread_mutex_unlock(&self->pool->lock);
    for (job *work; (work = queue_pop(&done)) != NULL;)
        work->finish(work);
}

/* At least two, so that one long job never holds up a short one. */
static size_t thread_limit(void)
{
    cpu_set_t usable;
    int cores = sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 0;
    if (cores < 2)
        return 2;
    return cores < MAX_WORKERS ? (size_t)cores : MAX_WORKERS;
}

bool workers_open(workers *self, events *loop)
{
    *self = (workers){
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .wakeup = PTHREAD_COND_INITIALIZER,
        .spare_wakeup = PTHREAD_COND_INITIALIZER,
        .limit = thread_limit(),
        .done = {self,
                 .finished = {eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), workers_finish, &self->done}},
        .apart = {self, .finished = {eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), workers_finish,
                                     &self->apart}},
    };
    return events_watch(loop, &self->done.finished) && events_watch(loop, &self->apart.finished);
}

void workers_share(workers *self)
{
    self->shared = true;
}

static void stop_all(job *first)
{
    for (job *work = first; work; work = work->next)
        job_cancel(work);
}

void workers_close(workers *self)
{
    pthread_mutex_lock(&self->lock);
    self->closing = true;
    stop_all(self->waiting.first);
    stop_all(self->done.jobs.first);
    stop_all(self->apart.jobs.first);
    for (size_t i = 0; i < self->started; i++)
        job_cancel(self->threads[i].job);
    pthread_cond_broadcast(&self->wakeup);
    pthread_cond_broadcast(&self->spare_wakeup);
    pthread_mutex_unlock(&self->lock);

    for (size_t i = 0; i < self->started; i++)
        pthread_join(self->threads[i].thread, NULL);
    workers_finish(&self->done);
    workers_finish(&self->apart);
    close(self->done.finished.descriptor);
    close(self->apart.finished.descriptor);
}
