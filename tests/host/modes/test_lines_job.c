#include "host/seats/fixture.h"

#include "modes/engine/lines_job.h"

enum { HOUR = 3600 * 1000 };

static void run_until_stopped(job *work, worker *runner)
{
    (void)runner;
    while (!atomic_load(&work->stop))
        usleep(1000);
}

static void release_job(job *work)
{
    free(work);
}

static void await_end(trial *self, const lines_job *search)
{
    while (!search->finished)
        events_dispatch(&self->owner->events, -1);
}

static void a_search_leaves_its_core_to_other_jobs(void **state)
{
    trial *self = *state;
    lines_job *search = lines_job_search(self->owner, &self->game, (lines_order){2, 1, HOUR, 1});
    while (lines_job_findings(search).count == 0)
        usleep(1000);
    for (size_t i = 0; i < self->owner->workers.limit; i++) {
        job *other = malloc(sizeof *other);
        *other = (job){.run = run_until_stopped, .finish = release_job};
        assert_true(workers_submit(&self->owner->workers, other));
    }
    await_end(self, search);
    assert_true(search->gave_way);
    assert_int_equal(lines_job_findings(search).count, 2);
    lines_job_release(search);
}

static void left_alone_it_ends_when_its_time_is_up(void **state)
{
    trial *self = *state;
    lines_job *search = lines_job_search(self->owner, &self->game, (lines_order){1, 1, 100, 1});
    await_end(self, search);
    assert_false(search->gave_way);
    lines_job_release(search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEAT_TEST(a_search_leaves_its_core_to_other_jobs),
        SEAT_TEST(left_alone_it_ends_when_its_time_is_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
