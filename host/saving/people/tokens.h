/* The secrets in links. The store keeps only their SHA-256, among a profile's values:
 *
 *     token/HASH    "profile"
 *                   "friend GAME"         or inviter, or watcher
 *                   "friend GAME lent"    see rk_caller */
#ifndef HOST_SAVING_PEOPLE_TOKENS_H
#define HOST_SAVING_PEOPLE_TOKENS_H

#include "base/app.h"

#include <rookery/people.h>

bool token_make(char token[RK_TOKEN_SIZE], rk_problem *problem);

/* Makes one that stands for that caller, who is not the owner. */
bool token_issue(app *owner, const rk_caller *caller, char token[RK_TOKEN_SIZE],
                 rk_problem *problem);

bool token_identify(app *owner, const char *token, rk_caller *caller, rk_problem *problem);

/* Cancels a profile's own, and those that it has lent. */
bool tokens_revoke(app *owner, const char *profile, uint32_t *count, rk_problem *problem);

/* After a game is deleted: cancels its guests', unless they still lead to another of its series. */
void tokens_drop_guests(app *owner, const char *id);

#endif
