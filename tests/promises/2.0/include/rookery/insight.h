/* Optional, for rules: what the pieces are doing to each other.
 *
 * Every function may be called from any thread, for either side, whoever is to move. A side that
 * is not to move is treated as if it were. Gains are counted in the pieces' `points`. */
#ifndef ROOKERY_INSIGHT_H
#define ROOKERY_INSIGHT_H

#include <rookery/rules.h>

#define RK_INSIGHT_EXTENSION "insight/1"

enum { RK_MAX_MOTIFS = 64 };

/* A target is a king, or a piece that the attacker takes with gain once the way is clear. */
typedef enum rk_motif_kind {
    /* The attacker has several targets, and cannot itself be taken without loss. */
    RK_MOTIF_FORK,
    /* If the enemy on `through` left the line, it would expose its king or a greater piece. */
    RK_MOTIF_PIN,
    /* The enemy on `through` is threatened, and has a lesser piece behind it. */
    RK_MOTIF_SKEWER,
    /* The attacker's friend on `through` can leave the line, and so uncover the target. */
    RK_MOTIF_DISCOVERED_ATTACK,
    /* The attacker can take the target, and nothing could take back. */
    RK_MOTIF_LOOSE_PIECE,
    /* A king behind its own pieces is mated along its home rank if the attacker goes to `through`;
     * with no `through`, it is mated already. */
    RK_MOTIF_BACK_RANK
} rk_motif_kind;

/* A pattern that is on the board. Only a search can tell whether it wins anything. */
typedef struct rk_motif {
    rk_motif_kind kind;
    rk_square attacker;
    rk_square through; /* or RK_NO_SQUARE */
    rk_squares targets;
} rk_motif;

/* No member is NULL. */
typedef struct rk_insight_extension {
    /* Where pieces take by landing on an enemy: every square that the piece on `from` bears on,
     * even if it is pinned. Otherwise: the enemies that it could take. None from an empty square.
     */
    rk_squares (*attacks)(const rk_rules *rules, const rk_position *position, rk_square from);

    /* The pieces of `side` whose attacks include `square`. */
    rk_squares (*attackers)(const rk_rules *rules, const rk_position *position, rk_square square,
                            rk_side side);

    /* Where pieces take by landing: all that `side` attacks. Otherwise: where it can move. */
    rk_squares (*control)(const rk_rules *rules, const rk_position *position, rk_side side);

    /* The enemies that `side` could legally take with gain, and a king that it attacks. */
    rk_squares (*threats)(const rk_rules *rules, const rk_position *position, rk_side side);

    /* How many legal moves `side` has. */
    uint32_t (*mobility)(const rk_rules *rules, const rk_position *position, rk_side side);

    /* From 1 with full armies to 0 with only kings and pawns. */
    double (*phase)(const rk_rules *rules, const rk_position *position);

    /* Lists the motifs in which `side` is the attacker, and returns how many. */
    size_t (*motifs)(const rk_rules *rules, const rk_position *position, rk_side side,
                     rk_motif motifs[RK_MAX_MOTIFS]);
} rk_insight_extension;

#endif
