#include "saving/people/tokens.h"

#include "saving/people/series.h"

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

typedef struct selection {
    const char *game; /* whose guests are wanted; or NULL, for what a profile can revoke */
    rk_text found;    /* each token's profile and name, both with their terminators */
    uint32_t count;
} selection;

static void consider(void *context, const char *profile, const char *name, const char *value)
{
    selection *self = context;
    rk_caller caller = {0};
    read_caller(&caller, profile, name, value);
    if (self->game ? strcmp(caller.game, self->game) == 0
                   : caller.kind == RK_CALLER_PROFILE || caller.lent) {
        rk_text_add_bytes(&self->found, profile, strlen(profile) + 1);
        rk_text_add_bytes(&self->found, name, strlen(name) + 1);
        self->count++;
    }
}

static bool select_tokens(app *owner, const char *profile, selection *self, rk_problem *problem)
{
    return app_connect(owner, problem) &&
           owner->store->list_values(owner->connection, profile, PREFIX, consider, self, problem) &&
           (!self->found.failed || rk_out_of_memory(problem));
}

static bool cancel(app *owner, const selection *self, rk_problem *problem)
{
    bool done = true;
    const char *profile = self->found.bytes;
    for (uint32_t i = 0; done && i < self->count; i++) {
        const char *name = profile + strlen(profile) + 1;
        done = owner->store->set_value(owner->connection, profile, name, NULL, problem);
        profile = name + strlen(name) + 1;
    }
    return done;
}

bool tokens_revoke(app *owner, const char *profile, uint32_t *count, rk_problem *problem)
{
    selection own = {0};
    bool done = select_tokens(owner, profile, &own, problem) && cancel(owner, &own, problem);
    *count = own.count;
    rk_text_free(&own.found);
    return done;
}

void tokens_drop_guests(app *owner, const char *id)
{
    game_id first = series_first(id);
    selection guests = {.game = first.text};
    if (select_tokens(owner, NULL, &guests, NULL) && guests.count > 0 &&
        !series_remains(owner, first.text))
        cancel(owner, &guests, NULL);
    rk_text_free(&guests.found);
}
