/* Optional, for rules: a game that builds on another. Its plugin is loaded once that game is, and
 * the host asks for this table before any other. */
#ifndef ROOKERY_INHERIT_H
#define ROOKERY_INHERIT_H

#include <rookery/rules.h>

#define RK_BASE_EXTENSION "base/1"

typedef struct rk_base_extension {
    const char *game; /* the name of the base's rules: "chess" */

    /* The vtable that offers this. What it leaves zero, the host copies from the base: all but its
     * size, kind, name, title, extension() and `pgn_names`. */
    rk_rules *rules;
    const rk_rules **base; /* where the host puts the base's rules, before init() */

    /* For a game that has the base's positions and moves, and only ends otherwise; or NULL. It is
     * then played by the base's search, which asks at every node whether one of the new endings has
     * come. If so, or if the base would end the game, outcome() decides. */
    bool (*has_ended)(const rk_rules *rules, const rk_position *position);

    /* With has_ended(): centipawns for White, added to that search's evaluation. May be NULL. */
    int32_t (*bonus)(const rk_rules *rules, const rk_position *position);
} rk_base_extension;

#endif
