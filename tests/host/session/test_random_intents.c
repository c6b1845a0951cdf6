/* Random intents on many sessions, with the real workers, each step checked against a model.
 * The actions come from the view's menu, so one that the host gains is tried with no change here.
 *
 * ROOKERY_SEED is the first seed, ROOKERY_SEEDS how many to run, and ROOKERY_STEPS the length of
 * each. The threads' timing is not seeded, so a failure may take a few runs to come back. */
#include "intents/world.h"

#include "unit.h"

#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static char folder[] = P_tmpdir "/rookery-XXXXXX";

static uint64_t from_environment(const char *name, uint64_t usual)
{
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

static int make_home(void **state)
{
    (void)state;
    assert_non_null(mkdtemp(folder));
    setenv("XDG_CONFIG_HOME", folder, 1);
    setenv("XDG_STATE_HOME", folder, 1);
    witness_install_level();
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static int remove_home(void **state)
{
    (void)state;
    enum { OPEN_FOLDERS = 4 };
    return nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static void run_seed(uint64_t seed, uint64_t steps)
{
    static world self; /* after a failure, its workers outlive this call */

    /* Said first, because a sanitizer's finding ends the program. */
    print_message("ROOKERY_SEED=%" PRIu64 " ROOKERY_STEPS=%" PRIu64 "\n", seed, steps);
    world_open(&self, folder, seed);
    for (uint64_t step = 0; step < steps; step++)
        world_step(&self);
    print_message(" ");
    for (const noted_name *each = self.model.names; each->name; each++)
        print_message(" %s %u/%u", each->name, each->taken, each->taken + each->refused);
    print_message("\n  checked %u computer's moves, %u answers to offers, %u flags, "
                  "%u changes from elsewhere and %u cards\n",
                  self.model.changes[COMPUTER_MOVES], self.model.changes[COMPUTER_ANSWERS],
                  self.model.changes[FLAG_FALLS], self.model.adoptions, self.model.signed_cards);
    world_close(&self);
}

TEST(nothing_is_lost_or_lands_in_the_wrong_game)
{
    uint64_t first = from_environment("ROOKERY_SEED", 1);
    for (uint64_t i = 0; i < from_environment("ROOKERY_SEEDS", 2); i++)
        run_seed(first + i, from_environment("ROOKERY_STEPS", 1000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_lost_or_lands_in_the_wrong_game)};
    return cmocka_run_group_tests(tests, make_home, remove_home);
}
