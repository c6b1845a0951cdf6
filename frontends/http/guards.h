/* Whom the server answers, judged from the text of a request's headers. */
#ifndef HTTP_GUARDS_H
#define HTTP_GUARDS_H

#include <rookery/support/text.h>

typedef struct guards {
    const char *host;    /* http.host */
    const char *machine; /* this computer's name */
    const char *origins; /* http.allow_origins */
    const char *token;   /* empty for none */
    bool loopback;       /* only this computer can connect */
    bool trusts_user;    /* who runs the server is its owner, even with a token */
} guards;

/* Fails with "bad_config" if the settings would be unsafe, or could never match. */
bool guards_check(const guards *self, rk_problem *problem);

/* Whether a Host header names this server, and not a stranger's name that was pointed at it. */
bool guards_know_host(const guards *self, const char *host);

bool guards_list_origin(const guards *self, const char *origin);

/* Whether an origin is that of the server's own pages. Accepts a NULL host. */
bool guards_is_own_origin(const char *origin, const char *host);

/* Whether a Host header names the computer that sent it. */
bool guards_is_loopback_name(const char *host);

/* Adds the listed site of that name, if there is one. */
bool guards_say_site(const guards *self, const char *host, rk_text *site);

/* Whether a header of that name shows that a proxy has passed the request on. */
bool guards_is_proxy_header(const char *name);

/* The token in an Authorization header, or NULL if it is of another scheme. Accepts NULL. */
const char *guards_bearer_token(const char *header);

/* Each takes a time that does not depend on how much of the token is right, and accepts NULL. */
bool guards_accept_token(const guards *self, const char *given);
bool guards_accept_cookies(const guards *self, const char *header);

/* Adds the NAME=VALUE that guards_accept_cookies() looks for. */
void guards_add_cookie(const guards *self, rk_text *cookie);

#endif
