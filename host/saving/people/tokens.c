#include "saving/people/tokens.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <sha2.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>

#define PREFIX "token/"
#define LENT "lent"

static const char *const kinds[] = {[RK_CALLER_PROFILE] = "profile",
                                    [RK_CALLER_INVITER] = "inviter",
                                    [RK_CALLER_FRIEND] = "friend",
                                    [RK_CALLER_WATCHER] = "watcher"};

typedef struct value_name {
    char text[sizeof PREFIX + SHA256_DIGEST_STRING_LENGTH];
} value_name;

/* 130 random bits need neither salt nor a slow hash. */
static value_name name_of(const char *token)
{
    value_name name = {PREFIX};
    SHA256Data((const uint8_t *)token, strlen(token), name.text + strlen(PREFIX));
    return name;
}

bool token_make(char token[RK_TOKEN_SIZE], rk_problem *problem)
{
    unsigned char bytes[RK_TOKEN_SIZE - 1];
    if (getrandom(bytes, sizeof bytes, 0) != sizeof bytes)
        return RK_FAIL(problem, "system_error", "No secret can be made: {1}.", strerror(errno));
    for (size_t i = 0; i < sizeof bytes; i++)
        token[i] = RK_TOKEN_ALPHABET[bytes[i] % strlen(RK_TOKEN_ALPHABET)];
    token[sizeof bytes] = '\0';
    return true;
}

bool token_issue(app *owner, const rk_caller *caller, char token[RK_TOKEN_SIZE],
                 rk_problem *problem)
{
    char value[RK_ID_SIZE + 32];
    snprintf(value, sizeof value, "%s%s%s%s", kinds[caller->kind], *caller->game ? " " : "",
             caller->game, caller->lent ? " " LENT : "");
    return token_make(token, problem) && app_connect(owner, problem) &&
           owner->store->set_value(owner->connection, caller->profile, name_of(token).text, value,
                                   problem);
}

/* Leaves the caller the owner, whom no token stands for, if the value cannot be read. */
static void read_caller(void *context, const char *profile, const char *name, const char *value)
{
    (void)name;
    rk_caller *caller = context;
    char kind[16] = "", lent[8] = "";
    sscanf(value, "%15s %39s %7s", kind, caller->game, lent);
    caller->lent = strcmp(lent, LENT) == 0;
    for (size_t i = RK_CALLER_PROFILE; i < RK_COUNT(kinds); i++)
        if (strcmp(kind, kinds[i]) == 0 && rk_copy(caller->profile, RK_PROFILE_SIZE, profile))
            caller->kind = (rk_caller_kind)i;
}

bool token_identify(app *owner, const char *token, rk_caller *caller, rk_problem *problem)
{
    *caller = (rk_caller){.kind = RK_CALLER_OWNER};
    if (strlen(token) == RK_TOKEN_SIZE - 1 &&
        !(app_connect(owner, problem) &&
          owner->store->list_values(owner->connection, NULL, name_of(token).text, read_caller,
                                    caller, problem)))
        return false;
    return caller->kind != RK_CALLER_OWNER ||
           RK_FAIL(problem, "unauthorized", "That token is wrong, or has been revoked.");
}

static void note_revocable(void *names, const char *profile, const char *name, const char *value)
{
    rk_caller caller = {0};
    read_caller(&caller, profile, name, value);
    if (caller.kind == RK_CALLER_PROFILE || caller.lent)
        rk_text_add_bytes(names, name, strlen(name) + 1);
}

bool tokens_revoke(app *owner, const char *profile, uint32_t *count, rk_problem *problem)
{
    rk_text names = {0};
    bool done = app_connect(owner, problem) &&
                owner->store->list_values(owner->connection, profile, PREFIX, note_revocable,
                                          &names, problem) &&
                (!names.failed || rk_out_of_memory(problem));
    *count = 0;
    for (size_t at = 0; done && at < names.length; at += strlen(names.bytes + at) + 1, ++*count)
        done = owner->store->set_value(owner->connection, profile, names.bytes + at, NULL, problem);
    rk_text_free(&names);
    return done;
}
