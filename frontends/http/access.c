#include "access.h"

#include "input.h"
#include "reply.h"
#include "router.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

#define COOKIE_RULES "; Path=/; Max-Age=31536000; HttpOnly; SameSite=Strict"

bool access_check_site(exchange *self)
{
    const guards *rules = &self->server->guards;
    const char *host = exchange_header(self, MHD_HTTP_HEADER_HOST);
    if (host && !guards_know_host(rules, host))
        return RK_FAIL(&self->problem, "forbidden",
                       "This server does not answer to the name \"{1}\". Use its address, or list "
                       "the site in http.allow_origins.",
                       host);
    const char *origin = exchange_header(self, "Origin");
    if (!origin || guards_is_own_origin(origin, host))
        return true;
    if (!guards_list_origin(rules, origin))
        return RK_FAIL(&self->problem, "forbidden",
                       "Pages of \"{1}\" may not call this server: http.allow_origins does not "
                       "list that site.",
                       origin);
    self->origin = origin;
    return true;
}

static bool refuse_token(exchange *self)
{
    return RK_FAIL(&self->problem, "unauthorized", "That is not this server's token.");
}

/* What a request's headers say of who sent it. */
typedef struct credentials {
    const guards *rules;
    bool forwarded, has_cookie;
} credentials;

/* The daemon's own reading of cookies gives up at an odd one, which any site on this host can set.
 */
static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value)
{
    (void)kind;
    credentials *found = context;
    found->forwarded |= guards_is_proxy_header(name);
    if (strcasecmp(name, MHD_HTTP_HEADER_COOKIE) == 0)
        found->has_cookie |= guards_accept_cookies(found->rules, value);
    return MHD_YES;
}

static bool admit_owner(exchange *self)
{
    const guards *rules = &self->server->guards;
    credentials found = {.rules = rules};
    MHD_get_connection_values(self->connection, MHD_HEADER_KIND, read_header, &found);
    if (found.has_cookie || (rules->trusts_user && self->client->own_user && !found.forwarded))
        return true;
    if (*rules->token)
        return RK_FAIL(&self->problem, "unauthorized",
                       "This server needs its token. Send it as \"Authorization: Bearer TOKEN\".");
    return RK_FAIL(&self->problem, "forbidden",
                   "This server lets in only the user who started it, and through no proxy. To "
                   "let in others, set http.token.");
}

bool access_identify(exchange *self)
{
    if (!self->token || self->account)
        return true;
    if (!rk_people(self->host)->identify(self->host, self->token, &self->caller, &self->problem))
        return false;
    rk_copy(self->kept_token, sizeof self->kept_token, self->token);
    self->token = self->kept_token;
    self->account = accounts_find(&self->server->accounts, &self->caller);
    if (!self->account)
        return rk_out_of_memory(&self->problem);
    LIST_INSERT_HEAD(&self->account->exchanges, self, account_link);
    if (self->route->flags & ROUTE_OWNER)
        return RK_FAIL(&self->problem, "forbidden", "Only the owner of this server can do that.");
    if (self->caller.kind == RK_CALLER_PROFILE)
        return access_choose_profile(self, NULL, &(const char *){NULL});
    return self->route->flags & ROUTE_GUESTS ||
           RK_FAIL(&self->problem, "forbidden", "A guest reaches only this game.");
}

bool access_check_caller(exchange *self)
{
    const char *token = guards_bearer_token(exchange_header(self, MHD_HTTP_HEADER_AUTHORIZATION));
    if (token && !guards_accept_token(&self->server->guards, token)) {
        self->token = token;
        return self->server->desk.open || access_identify(self);
    }
    rk_copy(self->caller.profile, sizeof self->caller.profile,
            query_text(self, "profile", API_PROFILE));
    return token || admit_owner(self);
}

/* A store that cannot say has revoked nothing. */
bool access_still_holds(const exchange *self)
{
    rk_caller now;
    rk_problem cause = {0};
    if (!self->token)
        return true;
    if (!rk_people(self->host)->identify(self->host, self->token, &now, &cause))
        return !rk_problem_is(&cause, "unauthorized");
    return now.kind != RK_CALLER_PROFILE || strcmp(now.profile, self->caller.profile) == 0;
}

bool access_choose_profile(exchange *self, const char *named, const char **profile)
{
    bool confined = self->caller.kind != RK_CALLER_OWNER;
    *profile =
        named ? named : query_text(self, "profile", confined ? self->caller.profile : API_PROFILE);
    return !confined || strcmp(*profile, self->caller.profile) == 0 ||
           RK_FAIL(&self->problem, "forbidden", "Your token reaches only your own profile.");
}

/* The name by which the caller came is the best, unless it means nothing elsewhere. */
void access_say_address(const exchange *self, rk_text *address)
{
    const server *owner = self->server;
    const char *host = exchange_header(self, MHD_HTTP_HEADER_HOST);
    if (!host || guards_is_loopback_name(host))
        rk_text_add(address, rk_text_get(&owner->address));
    else if (!guards_say_site(&owner->guards, host, address))
        rk_text_printf(address, "http://%s", host);
}

bool access_log_in(exchange *self)
{
    const guards *rules = &self->server->guards;
    const char *token = NULL;
    if (!INPUT_OBJECT(self, "token") || !member_required(self, "token") ||
        !member_text(self, "token", &token))
        return false;
    if (!*rules->token)
        return reply_nothing(self);
    if (!guards_accept_token(rules, token))
        return refuse_token(self);

    rk_text cookie = {0};
    guards_add_cookie(rules, &cookie);
    rk_text_add(&cookie, COOKIE_RULES);
    bool made = cookie.failed ? rk_out_of_memory(&self->problem) : reply_nothing(self);
    reply_header(self, MHD_HTTP_HEADER_SET_COOKIE, rk_text_get(&cookie));
    rk_text_free(&cookie);
    return made;
}
