#include "guards.h"

#include <rookery/support/words.h>

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS ", \t"

enum { NAME_SIZE = 256, LOOPBACK_NETWORK = 127 };

typedef struct span {
    const char *start;
    size_t length;
} span;

static bool span_is(span part, const char *text)
{
    return strlen(text) == part.length && strncasecmp(part.start, text, part.length) == 0;
}

/* Steps through a list of origins. A slash at the end of one is left out. */
static bool next_origin(const char **list, span *origin)
{
    const char *start = *list + strspn(*list, SEPARATORS);
    size_t length = strcspn(start, SEPARATORS);
    *list = start + length;
    *origin = (span){start, length - (length > 1 && start[length - 1] == '/')};
    return length > 0;
}

/* What follows "scheme://", or nothing. */
static span authority_of(span origin)
{
    const char *mark = memmem(origin.start, origin.length, "://", 3);
    if (!mark || mark == origin.start)
        return (span){"", 0};
    return (span){mark + 3, origin.length - (size_t)(mark + 3 - origin.start)};
}

/* The name in "name:80" or "[::1]:80". Is false if the text has another shape. */
static bool read_name(span authority, char name[NAME_SIZE])
{
    char text[NAME_SIZE] = "";
    if (authority.length >= sizeof text)
        return false;
    memcpy(text, authority.start, authority.length);
    bool bracketed = text[0] == '[';
    const char *start = text + bracketed;
    size_t length = strcspn(start, bracketed ? "]" : ":/*@");
    if (length == 0 || (bracketed && start[length] != ']'))
        return false;
    const char *rest = start + length + bracketed;
    if (*rest == ':')
        rest += 1 + strspn(rest + 1, "0123456789");
    memcpy(name, start, length);
    name[length] = '\0';
    return *rest == '\0';
}

static bool refuse_origin(span origin, rk_problem *problem)
{
    rk_text text = {0};
    rk_text_add_bytes(&text, origin.start, origin.length);
    RK_FAIL(
        problem, "bad_config",
        "http.allow_origins cannot hold \"{1}\". Write each site like https://example.org:8443.",
        rk_text_get(&text));
    rk_text_free(&text);
    return false;
}

bool guards_check(const guards *self, rk_problem *problem)
{
    if (!self->loopback && !*self->token)
        return RK_FAIL(problem, "bad_config",
                       "Other computers can reach {1}, so http.token must be set.", self->host);
    span origin;
    char name[NAME_SIZE];
    for (const char *list = self->origins; next_origin(&list, &origin);)
        if (!read_name(authority_of(origin), name))
            return refuse_origin(origin, problem);
    return true;
}

/* An address, unlike a name, cannot be pointed elsewhere. */
static bool is_own_address(const guards *self, const char *name)
{
    struct in_addr four;
    struct in6_addr six;
    if (inet_pton(AF_INET, name, &four) == 1)
        return !self->loopback || ntohl(four.s_addr) >> 24 == LOOPBACK_NETWORK;
    return inet_pton(AF_INET6, name, &six) == 1 && (!self->loopback || IN6_IS_ADDR_LOOPBACK(&six));
}

static bool is_machine(const guards *self, const char *name)
{
    size_t length = strlen(self->machine);
    return !self->loopback && length > 0 && strncasecmp(name, self->machine, length) == 0 &&
           (name[length] == '\0' || strcasecmp(name + length, ".local") == 0);
}

/* A listed site may be a proxy in front of the server. */
static bool is_listed_site(const guards *self, const char *name)
{
    span origin;
    char listed[NAME_SIZE];
    for (const char *list = self->origins; next_origin(&list, &origin);)
        if (read_name(authority_of(origin), listed) && strcasecmp(listed, name) == 0)
            return true;
    return false;
}

bool guards_know_host(const guards *self, const char *host)
{
    char name[NAME_SIZE];
    return read_name((span){host, strlen(host)}, name) &&
           (strcasecmp(name, self->host) == 0 || strcasecmp(name, "localhost") == 0 ||
            is_own_address(self, name) || is_machine(self, name) || is_listed_site(self, name));
}

bool guards_is_loopback_name(const char *host)
{
    char name[NAME_SIZE];
    return read_name((span){host, strlen(host)}, name) &&
           (strcasecmp(name, "localhost") == 0 ||
            is_own_address(&(guards){.loopback = true}, name));
}

bool guards_say_site(const guards *self, const char *host, rk_text *site)
{
    span origin;
    for (const char *list = self->origins; next_origin(&list, &origin);)
        if (span_is(authority_of(origin), host)) {
            rk_text_add_bytes(site, origin.start, origin.length);
            return true;
        }
    return false;
}

bool guards_list_origin(const guards *self, const char *origin)
{
    span listed;
    for (const char *list = self->origins; next_origin(&list, &listed);)
        if (span_is(listed, origin))
            return true;
    return false;
}

bool guards_is_own_origin(const char *origin, const char *host)
{
    static const char scheme[] = "http://";
    return host && strncmp(origin, scheme, strlen(scheme)) == 0 &&
           strcasecmp(origin + strlen(scheme), host) == 0;
}

/* Always reads all that was given, and nothing but its length decides for how long. */
static bool is_secret(const char *secret, const char *given)
{
    size_t length = strlen(secret);
    if (!given || length == 0)
        return false;
    size_t given_length = strlen(given);
    volatile size_t difference = length ^ given_length;
    for (size_t i = 0; i < given_length; i++)
        difference |= (unsigned char)(given[i] ^ secret[i % length]);
    return difference == 0;
}

bool guards_accept_token(const guards *self, const char *given)
{
    return is_secret(self->token, given);
}

const char *guards_bearer_token(const char *header)
{
    static const char scheme[] = "Bearer";
    size_t length = header ? strcspn(header, " ") : 0;
    if (!header || !span_is((span){header, length}, scheme))
        return NULL;
    return header + length + strspn(header + length, " ");
}

bool guards_is_proxy_header(const char *name)
{
    static const char family[] = "X-Forwarded-";
    return strcasecmp(name, "Forwarded") == 0 || strncasecmp(name, family, strlen(family)) == 0;
}

/* In hexadecimal, since a token may hold what a cookie cannot. */
void guards_add_cookie(const guards *self, rk_text *cookie)
{
    rk_text_add(cookie, "rookery_token=");
    for (const char *each = self->token; *each; each++)
        rk_text_printf(cookie, "%02x", (unsigned char)*each);
}

/* A browser puts a semicolon between cookies and allows none within one, even in quotes. */
bool guards_accept_cookies(const guards *self, const char *header)
{
    if (!header || !*self->token)
        return false;
    rk_text expected = {0};
    guards_add_cookie(self, &expected);
    char *cookies = expected.failed ? NULL : strdup(header);
    bool accepted = false;
    for (char *rest = cookies, *each; (each = strsep(&rest, ";")) != NULL;)
        accepted |= is_secret(rk_text_get(&expected), each + strspn(each, " \t"));
    free(cookies);
    rk_text_free(&expected);
    return accepted;
}
