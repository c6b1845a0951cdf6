#include "access.h"

#include "input.h"
#include "reply.h"

#include <rookery/support/words.h>

#define COOKIE "rookery_token"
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

bool access_check_token(exchange *self)
{
    const guards *rules = &self->server->guards;
    if (!*rules->token)
        return true;
    const char *header = exchange_header(self, MHD_HTTP_HEADER_AUTHORIZATION);
    const char *cookie = MHD_lookup_connection_value(self->connection, MHD_COOKIE_KIND, COOKIE);
    if (guards_accept_authorization(rules, header) || guards_accept_cookie(rules, cookie))
        return true;
    if (header)
        return refuse_token(self);
    return RK_FAIL(&self->problem, "unauthorized",
                   "This server needs its token. Send it as \"Authorization: Bearer TOKEN\".");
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
    rk_text_add(&cookie, COOKIE "=");
    guards_add_cookie(rules, &cookie);
    rk_text_add(&cookie, COOKIE_RULES);
    bool made = cookie.failed ? rk_out_of_memory(&self->problem) : reply_nothing(self);
    reply_header(self, MHD_HTTP_HEADER_SET_COOKIE, rk_text_get(&cookie));
    rk_text_free(&cookie);
    return made;
}
