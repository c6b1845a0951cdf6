#include <rookery/support/stores.h>

#include <rookery/support/words.h>

bool rk_fail_as_no_game(const char *id, rk_problem *problem)
{
    return RK_FAIL(problem, "not_found", "There is no saved game with the id {1}.", id);
}

bool rk_fail_as_stale(const char *id, rk_problem *problem)
{
    return RK_FAIL(problem, "stale_revision",
                   "The game {1} has been changed elsewhere in the meantime.", id);
}

bool rk_fail_as_taken_profile(const char *name, rk_problem *problem)
{
    return RK_FAIL(problem, "bad_request", "There is a profile \"{1}\" already.", name);
}
