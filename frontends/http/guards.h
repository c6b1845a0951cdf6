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
} guards;

/* Fails with "bad_config" if the settings would be unsafe, or could never match. */
bool guards_check(const guards *self, rk_problem *problem);

/* Whether a Host header names this server, and not a stranger's name that was pointed at it. */
bool guards_know_host(const guards *self, const char *host);

bool guards_list_origin(const guards *self, const char *origin);

/* Whether an origin is that of the server's own pages. Accepts a NULL host. */
bool guards_is_own_origin(const char *origin, const char *host);

/* Each takes a time that does not depend on how much of the token is right, and accepts NULL. */
bool guards_accept_token(const guards *self, const char *given);
bool guards_accept_authorization(const guards *self, const char *header);
bool guards_accept_cookie(const guards *self, const char *cookie);

/* Adds the value of the cookie that guards_accept_cookie() accepts. */
void guards_add_cookie(const guards *self, rk_text *cookie);

#endif
