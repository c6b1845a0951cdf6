#include "unit.h"

#include "base/workers.h"

#include <unistd.h>

typedef struct endless_job {
    job job;
    bool finished;
} endless_job;

static void run_until_stopped(job *work, worker *runner)
{
    (void)runner;
    while (!atomic_load(&work->stop))
        usleep(1000);
}

static void note_finish(job *work)
{
    ((endless_job *)work)->finished = true;
}

static void submit(workers *pool, endless_job *work)
{
    *work = (endless_job){.job = {.run = run_until_stopped, .finish = note_finish}};
    assert_true(workers_submit(pool, &work->job));
}

static void cancelled_jobs_do_not_pile_up_behind_busy_workers(void **state)
{
    (void)state;
    events loop;
    workers pool;
    assert_true(events_open(&loop));
    assert_true(workers_open(&pool, &loop));
    endless_job busy[MAX_WORKERS];
    for (size_t i = 0; i < RK_COUNT(busy); i++)
        submit(&pool, &busy[i]);

    endless_job concluded;
    endless_job cancelled;
    endless_job next;
    submit(&pool, &concluded);
    submit(&pool, &cancelled);
    job_conclude(&concluded.job);
    job_cancel(&cancelled.job);
    submit(&pool, &next);
    events_dispatch(&loop, 0);
    bool freed = cancelled.finished;
    bool kept = !concluded.finished && !next.finished;

    workers_close(&pool);
    events_close(&loop);
    assert_true(freed);
    assert_true(kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cancelled_jobs_do_not_pile_up_behind_busy_workers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
