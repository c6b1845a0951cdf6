#include "access.h"

#include "input.h"
#include "reply.h"

#include <rookery/support/words.h>

#include <strings.h>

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

bool access_check_caller(exchange *self)
{
    const guards *rules = &self->server->guards;
    const char *token = guards_bearer_token(exchange_header(self, MHD_HTTP_HEADER_AUTHORIZATION));
    if (token)
        return guards_accept_token(rules, token) || refuse_token(self);
    credentials found = {.rules = rules};
    MHD_get_connection_values(self->connection, MHD_HEADER_KIND, read_header, &found);
    if (*rules->token)
        return found.has_cookie ||
               RK_FAIL(&self->problem, "unauthorized",
                       "This server needs its token. Send it as \"Authorization: Bearer TOKEN\".");
    return (self->client->own_user && !found.forwarded) ||
           RK_FAIL(&self->problem, "forbidden",
                   "This server lets in only the user who started it, and through no proxy. To "
                   "let in others, set http.token.");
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
