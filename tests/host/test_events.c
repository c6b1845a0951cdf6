#include "unit.h"

#include "base/events.h"

#include <sys/eventfd.h>
#include <unistd.h>

typedef struct rivals {
    events loop;
    event_source sources[2];
    int calls;
} rivals;

static void unwatch_both(void *context)
{
    rivals *self = context;
    self->calls++;
    events_unwatch(&self->loop, &self->sources[0]);
    events_unwatch(&self->loop, &self->sources[1]);
}

TEST(a_handler_may_drop_a_source_that_is_ready_too)
{
    rivals self = {0};
    assert_true(events_open(&self.loop));
    for (size_t i = 0; i < 2; i++) {
        self.sources[i] = (event_source){eventfd(1, EFD_CLOEXEC), unwatch_both, &self};
        assert_true(events_watch(&self.loop, &self.sources[i]));
    }
    events_dispatch(&self.loop, 0);
    events_dispatch(&self.loop, 0);
    assert_int_equal(self.calls, 1);
    close(self.sources[0].descriptor);
    close(self.sources[1].descriptor);
    events_close(&self.loop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handler_may_drop_a_source_that_is_ready_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
