/* What the host has, as programs read it: one line of JSON with no line end, for the caller to
 * free(). It is NULL when out of memory. A view or a list must be one that the host made. */
#ifndef ROOKERY_JSON_H
#define ROOKERY_JSON_H

#include <rookery/people.h>

#define RK_JSON_EXTENSION "json/1"

typedef struct rk_json_extension {
    char *(*state)(const rk_view *view);

    /* A state with the member "view", which is all that a board draws. */
    char *(*view)(const rk_view *view);

    /* The nodes of the session's game as an array, or with an id other than 0 that one alone. If it
     * is NULL, the problem says why. */
    char *(*tree)(rk_session *session, uint32_t node, rk_problem *problem);

    char *(*problem)(const rk_problem *problem);

    /* As <rookery/menu.h> has them: each member under its own name, and each enum as the last word
     * of its name in lower case. */
    char *(*form)(const rk_form *form);
    char *(*list)(const rk_list *list);
    char *(*links)(const rk_links *links);

    /* A list's rows as an array of what `games`, `stats` or `learn --list` print with --json.
     * A row of "pgn-games" has its number, line, title and problem. */
    char *(*rows)(const rk_list *list);

    /* What one of the host's voices has in a catalog: the translations, by their English. */
    char *(*catalog)(const rk_voice *voice, const char *domain);
} rk_json_extension;

static inline const rk_json_extension *rk_json(rk_host *host)
{
    return (const rk_json_extension *)host->extension(host, RK_JSON_EXTENSION);
}

#endif
