/* Several people at one host: who calls, what they reach, and the links that let them in. */
#ifndef ROOKERY_PEOPLE_H
#define ROOKERY_PEOPLE_H

#include <rookery/host.h>

#define RK_PEOPLE_EXTENSION "people/1"

/* With their terminators. */
enum { RK_TOKEN_SIZE = 27, RK_PROFILE_SIZE = 256, RK_ID_SIZE = 40 };

#define RK_TOKEN_ALPHABET "0123456789abcdefghjkmnpqrstvwxyz"

/* The last three are guests, who reach one game and its rematches, and nothing else. */
typedef enum rk_caller_kind {
    RK_CALLER_OWNER,   /* reaches everything */
    RK_CALLER_PROFILE, /* reaches that profile's games and progress */
    RK_CALLER_INVITER, /* sits where the game's own profile does */
    RK_CALLER_FRIEND,  /* sits on the other side */
    RK_CALLER_WATCHER
} rk_caller_kind;

typedef struct rk_caller {
    rk_caller_kind kind;
    char profile[RK_PROFILE_SIZE]; /* their own; for a guest, the game's */
    char game[RK_ID_SIZE];         /* a guest's first game */
    bool lent;                     /* a guest whom that profile invited, and not the owner */
} rk_caller;

/* A secret address, which is made anew whenever it is asked for. */
typedef struct rk_link {
    const char *name;  /* for programs: "white", "watcher", or a profile's */
    const char *title; /* whom it is for */
    const char *token;
    const char *url;

    /* Its QR code, row by row and with no margin: '1' is dark, and '0' light. */
    const char *code;
    uint32_t code_size;

    /* The same as lines of half blocks, margin and all, to be written light on dark. */
    const char *code_text;
} rk_link;

/* A snapshot. A board shows it and keeps it nowhere. */
typedef struct rk_links {
    uint32_t size;
    const char *name, *title;
    const char *note;    /* to stand below them */
    const char *address; /* of the server, where a token can also be typed */
    const rk_link *links;
    uint32_t link_count; /* several are cards, to be printed and cut apart */
} rk_links;

typedef struct rk_links_request {
    uint32_t size;

    /* Of an action of kind RK_ACTION_LINK. Or "seats", which gives the tokens of both sides and of
     * the watchers, once, to whoever has just made the game. */
    const char *name;
    const char *subject; /* as in rk_act */
    const char *address; /* at which the caller reached the server; NULL for the announced one */
} rk_links_request;

typedef void rk_id_visitor(void *context, const char *id);
typedef void rk_people_listener(void *context);

typedef struct rk_people_extension {
    /* In the voice of `problem`, or NULL. Release them with free_links(), which accepts NULL. */
    const rk_links *(*links)(rk_session *session, const rk_links_request *request,
                             rk_problem *problem);
    void (*free_links)(const rk_links *links);

    /* The rest are for a server. */

    /* Tells all who share the store that a server answers at that address, until the host ends. */
    void (*announce)(rk_host *host, const char *address);

    /* A random secret that means nothing to the host. */
    bool (*make_token)(char token[RK_TOKEN_SIZE], rk_problem *problem);

    /* As rk_link's `code_text`, for the caller to free(). */
    char *(*code_text)(const char *text);

    /* Fails with "unauthorized" unless a link with that token was made and is not revoked. */
    bool (*identify)(rk_host *host, const char *token, rk_caller *caller, rk_problem *problem);

    /* As rk_host's resume_session() and delete_game(). What the caller does not reach is
     * "not_found", and the session lets in only the actions that are theirs to take. */
    rk_session *(*resume)(rk_host *host, const rk_caller *caller, const char *id, uint32_t flags,
                          rk_problem *problem);
    bool (*remove)(rk_host *host, const rk_caller *caller, const char *id, rk_problem *problem);

    /* A guest's latest rematch, or else their first game. */
    void (*latest_game)(rk_host *host, const rk_caller *guest, char id[RK_ID_SIZE]);

    /* A profile's unfinished games with other profiles, challenges too. `visit` may call the host.
     */
    bool (*tables)(rk_host *host, const char *profile, rk_id_visitor *visit, void *context,
                   rk_problem *problem);

    /* Sets the one listener, which dispatch() calls when those may have changed. */
    void (*listen)(rk_host *host, rk_people_listener *listener, void *context);
} rk_people_extension;

static inline const rk_people_extension *rk_people(rk_host *host)
{
    return (const rk_people_extension *)host->extension(host, RK_PEOPLE_EXTENSION);
}

#endif
