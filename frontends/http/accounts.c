#include "accounts.h"

#include "exchange.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DAY_MILLISECONDS = 24 * 60 * 60 * 1000 };

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

account *accounts_find(accounts *self, const rk_caller *caller)
{
    account wanted = {.credit = CALLER_BYTES_A_DAY, .counted = rk_now_milliseconds()};
    bool of_profile = caller->kind == RK_CALLER_PROFILE || caller->lent;
    /* A profile's guests share one, apart from its own, so that they cannot keep it from moving. */
    snprintf(wanted.name, sizeof wanted.name, "%c%s", caller->lent ? 'L' : '0' + (int)caller->kind,
             of_profile ? caller->profile : caller->game);
    account **found = tfind(&wanted, &self->by_name, compare_names);
    if (found)
        return *found;
    account *fresh = malloc(sizeof *fresh);
    if (fresh)
        *fresh = wanted;
    if (!fresh || !tsearch(fresh, &self->by_name, compare_names)) {
        free(fresh);
        return NULL;
    }
    TAILQ_INIT(&fresh->games);
    LIST_INSERT_HEAD(&self->all, fresh, link);
    return fresh;
}

/* The allowance comes back evenly through the day. */
static int64_t credit_at(const account *self, int64_t now)
{
    int64_t credit = self->credit + (now - self->counted) * CALLER_BYTES_A_DAY / DAY_MILLISECONDS;
    return credit < CALLER_BYTES_A_DAY ? credit : CALLER_BYTES_A_DAY;
}

void accounts_sweep(accounts *self, bool closing)
{
    int64_t now = rk_now_milliseconds();
    for (account *each = LIST_FIRST(&self->all), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        bool in_use = !LIST_EMPTY(&each->exchanges) || each->game_count > 0;
        if (!closing && (in_use || credit_at(each, now) < CALLER_BYTES_A_DAY))
            continue;
        tdelete(each, &self->by_name, compare_names);
        LIST_REMOVE(each, link);
        free(each);
    }
}

void account_owe(account *self, size_t bytes)
{
    if (!self)
        return;
    int64_t now = rk_now_milliseconds();
    self->credit = credit_at(self, now) - (int64_t)bytes;
    self->counted = now;
}

bool account_spend(account *self, size_t bytes, rk_problem *problem)
{
    if (self && credit_at(self, rk_now_milliseconds()) < (int64_t)bytes)
        return RK_FAIL(problem, "over_limit",
                       "You have sent as much as one person may in a day. Try again later.");
    account_owe(self, bytes);
    return true;
}

bool account_may_wait(const account *self, rk_problem *problem)
{
    size_t waiting = 0;
    for (const exchange *each = self ? LIST_FIRST(&self->exchanges) : NULL; each;
         each = LIST_NEXT(each, account_link))
        waiting += each->counted;
    return waiting < MOST_CALLER_WAITING ||
           RK_FAIL(problem, "over_limit", "You have too many boards open. Close some of them.");
}

bool account_may_search(const account *self, uint32_t more, const char *except, rk_problem *problem)
{
    if (!self)
        return true;
    for (const exchange *each = LIST_FIRST(&self->exchanges); each;
         each = LIST_NEXT(each, account_link))
        more += each->job != NULL;
    for (open_game *each = TAILQ_FIRST(&self->games); each; each = TAILQ_NEXT(each, account_link))
        more += strcmp(each->id, except) != 0 && open_game_searches(each);
    return more <= MOST_CALLER_SEARCHES ||
           RK_FAIL(problem, "over_limit",
                   "The computer is already thinking for you on {1} boards. Try again shortly.",
                   rk_number(MOST_CALLER_SEARCHES).text);
}
