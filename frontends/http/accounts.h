/* What one caller is using, so that nobody but the owner can use the server up. A profile and the
 * guests that it has invited have one account. */
#ifndef HTTP_ACCOUNTS_H
#define HTTP_ACCOUNTS_H

#include <rookery/people.h>

#include <sys/queue.h>

typedef struct account {
    char name[RK_PROFILE_SIZE + 1]; /* first, so that an account is its own key */
    LIST_ENTRY(account) link;
    LIST_HEAD(, exchange) exchanges;
    TAILQ_HEAD(, open_game) games; /* the longest idle first */
    size_t game_count;
    int64_t credit; /* bytes that it may still write, as they were at `counted` */
    int64_t counted;
} account;

typedef struct accounts {
    void *by_name; /* a tree of <search.h> */
    LIST_HEAD(, account) all;
} accounts;

/* For a caller who is not the owner. NULL when out of memory. */
account *accounts_find(accounts *self, const rk_caller *caller);

/* Forgets those that use nothing and owe nothing; or when closing, all. */
void accounts_sweep(accounts *self, bool closing);

/* These accept NULL, which is the owner's, and fail with "over_limit". */

/* Takes the bytes, unless the account has none left. */
bool account_spend(account *self, size_t bytes, rk_problem *problem);

/* Takes them for what is done already. */
void account_owe(account *self, size_t bytes);

bool account_may_wait(const account *self, rk_problem *problem);

/* What goes on in the game `except` is not counted. */
bool account_may_search(const account *self, uint32_t more, const char *except,
                        rk_problem *problem);

#endif
