/* Where games and profiles are kept. Every function runs on the main thread.
 *
 * Problems: "not_found", "stale_revision", "store_unavailable" (locked, full or read-only: worth
 * trying again) and "bad_store" (no store, damaged or newer: it is left untouched). A store
 * that cannot be written is still read, and so is all that is whole in a damaged one. */
#ifndef ROOKERY_STORE_H
#define ROOKERY_STORE_H

#include <rookery/plugin.h>

typedef enum rk_origin { RK_ORIGIN_PLAYED, RK_ORIGIN_SET_UP, RK_ORIGIN_IMPORTED } rk_origin;

/* A person has no level, and a personality only in a game between different boards, where it says
 * whose seat that is. An external engine has its "uci:COMMAND" as its level. */
typedef struct rk_stored_player {
    const char *level;
    const char *personality;
} rk_stored_player;

/* What a game is found by. The host makes it from the game, so a store may drop one at any time,
 * and does when the game changes. Texts are compared byte for byte. */
typedef struct rk_game_entry {
    int64_t method; /* stands for the way in which it was made */
    const char *words;
    const char *players[2]; /* by rk_side; each is one line, or empty */
    const uint64_t *keys; /* of its positions, in order; a store may keep only their low 40 bits */
    uint32_t key_count;
} rk_game_entry;

/* Which entries are wanted. An empty text asks for nothing. */
typedef struct rk_criteria {
    const char *words;   /* with a space between; each must be a part of the entry's `words` */
    const char *players; /* with a line end after each */

    /* By rk_side, a bit for each rk_result. For one of the sides, the player must be among
     * `players` and the result among these. */
    uint32_t results[2];

    const char *variant; /* if given, the entry must also have `key` */
    uint64_t key;
} rk_criteria;

typedef struct rk_move_count {
    uint64_t key;      /* of the position after the move */
    uint32_t games[4]; /* by rk_result */
} rk_move_count;

/* No text is NULL: one that does not apply is empty. */
typedef struct rk_stored_game {
    uint32_t size;
    const char *id;
    int64_t revision; /* from 1 */
    const char *profile;
    const char *variant;
    rk_stored_player players[2]; /* by rk_side */
    rk_origin origin;
    bool coin_tossed;
    uint64_t seed;
    const char *start_fen;
    const char *tags; /* the host's own text */

    /* The moves and all that hangs on them, in the host's own text, which only ever grows at its
     * end. The members below sum it up. */
    const char *record;
    uint32_t ply; /* how many moves lead to where play stands */
    rk_result result;
    const char *reason;
    bool blank;               /* nothing has been played in it, and it is no import */
    int64_t created, updated; /* seconds since 1970 */

    /* What each side's scripts remember, which only load() gives and only save() takes. Here NULL
     * is allowed, and leaves it as it is. */
    const char *memory[2];

    const rk_game_entry *entry; /* or NULL; only restore() and index_games() take it */

    /* Set by the store: falls as a list goes on. A query that gives it goes on after this game. */
    int64_t cursor;
} rk_stored_game;

/* The finished games of one pairing, counted. Only games of RK_ORIGIN_PLAYED count, and none
 * between two computers. */
typedef struct rk_record_row {
    uint32_t size;
    const char *variant;
    rk_stored_player players[2];
    uint64_t white_wins, black_wins, draws;
} rk_record_row;

typedef struct rk_games_query {
    uint32_t size;
    const char *profile;
    int64_t after;  /* a cursor, or 0 for the start */
    uint32_t limit; /* 0 for all */
    bool whole;     /* for a backup: with the blank games, and with each `record` */
    bool records;   /* with each `record`, which otherwise may be empty */

    /* Or NULL. With these, only the games whose entries meet them; never for a `whole` list. */
    const rk_criteria *criteria;
} rk_games_query;

/* An imported puzzle, which every profile shares. Its texts are the host's. */
typedef struct rk_stored_puzzle {
    const char *id, *fen, *moves;
    const char *themes; /* with a space between */
    int32_t rating;     /* not negative */
    int64_t cursor;     /* set by the store: above 0, and rising as a list goes on */
} rk_stored_puzzle;

/* Two ratings are in one band if they are equal when divided by this. */
enum { RK_PUZZLE_BAND = 100 };

typedef struct rk_puzzles_query {
    uint32_t size;
    const char *variant;
    const char *id; /* or NULL; with it, only that puzzle */

    /* Or NULL. With it, only those in the band of `rating` that have the theme; any has the empty
     * one. Then `after` may be any number that is not negative, and stands for some place. */
    const char *theme;
    int32_t rating;

    int64_t after;  /* a cursor, or 0 for the start */
    uint32_t limit; /* at least 1 */
} rk_puzzles_query;

/* What a visitor is shown lasts until it returns. It must not call the store. */
typedef void rk_game_visitor(void *context, const rk_stored_game *game);
typedef void rk_record_visitor(void *context, const rk_record_row *row);
typedef void rk_puzzle_visitor(void *context, const rk_stored_puzzle *puzzle);
typedef void rk_profile_visitor(void *context, const char *profile, uint64_t games);
typedef void rk_value_visitor(void *context, const char *value);
typedef void rk_named_value_visitor(void *context, const char *profile, const char *name,
                                    const char *value);

typedef struct rk_connection rk_connection;

typedef struct rk_store rk_store;
struct rk_store {
    rk_component component;

    /* Makes the store, and its folder, if there is none. With a NULL path it writes nothing, and
     * keeps games in memory. Release the result with close(). */
    rk_connection *(*open)(const rk_store *self, const char *path, rk_problem *problem);
    void (*close)(rk_connection *connection);

    /* Stores the game only if its stored revision is still `seen`, and makes it the latest of its
     * profile. Once this returns, no crash loses it. With 0 it is not stored yet. Otherwise
     * `record` is only what to append, and beside it only `revision`, `updated`, `memory`, the
     * summary and `tags` that are not empty change, at a cost that does not grow with the game. A
     * blank game that nobody has touched for a week may be removed. */
    bool (*save)(rk_connection *connection, const rk_stored_game *game, int64_t seen,
                 rk_problem *problem);

    /* Stores whole games from elsewhere in one transaction, each only if its stored revision is its
     * entry of `seen`. A new one becomes the earliest of its profile, and a replaced one keeps its
     * place. `taken` is how many were added or replaced. */
    bool (*restore)(rk_connection *connection, const rk_stored_game *const *games,
                    const int64_t *seen, uint32_t count, uint32_t *taken, rk_problem *problem);

    /* Makes a game the latest of its profile, and changes nothing else. */
    bool (*touch)(rk_connection *connection, const char *id, rk_problem *problem);

    bool (*load)(rk_connection *connection, const char *id, rk_game_visitor *visit, void *context,
                 rk_problem *problem);

    /* Cheap enough to ask before every use of a game. */
    bool (*revision)(rk_connection *connection, const char *id, int64_t *revision,
                     rk_problem *problem);

    bool (*remove)(rk_connection *connection, const char *id, rk_problem *problem);

    /* A profile's games, the latest first, as they were at one moment. With a NULL profile, all
     * the games of one profile after another, whatever the cursor and the limit. */
    bool (*list)(rk_connection *connection, const rk_games_query *query, rk_game_visitor *visit,
                 void *context, rk_problem *problem);

    bool (*record)(rk_connection *connection, const char *profile, rk_record_visitor *visit,
                   void *context, rk_problem *problem);

    /* A profile's named values. One that was never set is not visited, and that is no failure.
     * Setting NULL removes one. */
    bool (*get_value)(rk_connection *connection, const char *profile, const char *name,
                      rk_value_visitor *visit, void *context, rk_problem *problem);
    bool (*set_value)(rk_connection *connection, const char *profile, const char *name,
                      const char *value, rk_problem *problem);

    /* The values whose names begin with `prefix`, of a profile or with NULL of every profile, by
     * falling name, at a cost that does not grow with the number of others. */
    bool (*list_values)(rk_connection *connection, const char *profile, const char *prefix,
                        rk_named_value_visitor *visit, void *context, rk_problem *problem);

    /* Whether damage has been met so far, and if so how many games, of any profile, it has cost. */
    bool (*damaged)(rk_connection *connection, int64_t *lost_games);

    /* The program is about to end, so what is still to be saved may wait longer for a lock. Fails
     * if the store turns out to be damaged, and no call has said so yet. */
    bool (*wind_up)(rk_connection *connection, rk_problem *problem);

    /* A number, never 0, that stays the same only while no other connection changes anything.
     * It is far cheaper than revision(). */
    uint64_t (*edition)(rk_connection *connection);

    /* A descriptor that becomes readable once another connection's change can be read, and perhaps
     * at other times; or -1. The caller then calls hear(), which tells whether a hold may have
     * changed, and never reads or closes it. */
    int (*watch)(rk_connection *connection);
    bool (*hear)(rk_connection *connection);

    /* Holds a name, or lets go of it. Any number of connections may hold one, each until it closes
     * or its process dies. */
    void (*hold)(rk_connection *connection, const char *name, bool held);
    bool (*held_elsewhere)(rk_connection *connection, const char *name);

    /* Milliseconds, above 0, on a clock that all who hold something agree on. */
    int64_t (*now)(rk_connection *connection);

    /* Those that have a game or a value, by falling name, with how many of their games are not
     * blank. */
    bool (*list_profiles)(rk_connection *connection, rk_profile_visitor *visit, void *context,
                          rk_problem *problem);

    /* Gives all that one has to a name that has nothing, in one transaction. */
    bool (*rename_profile)(rk_connection *connection, const char *from, const char *to,
                           rk_problem *problem);

    /* Up to `limit` of a profile's games of one variant that have no entry of that method, with
     * their records, in any order. */
    bool (*list_unindexed)(rk_connection *connection, const char *profile, const char *variant,
                           int64_t method, uint32_t limit, rk_game_visitor *visit, void *context,
                           rk_problem *problem);

    /* Stores the `entry` of each game whose `revision` is still that. Beside those two, it reads
     * only `id` and `variant`. `taken` is how many it stored. */
    bool (*index_games)(rk_connection *connection, const rk_stored_game *games, uint32_t count,
                        uint32_t *taken, rk_problem *problem);

    /* Counts each game that meets the criteria, which have a variant, under the move whose key
     * follows the first occurrence of theirs. */
    bool (*count_moves)(rk_connection *connection, const char *profile, const rk_criteria *criteria,
                        rk_move_count *moves, uint32_t count, rk_problem *problem);

    /* Stores, in one transaction, those whose ids are new to the variant. `taken` is how many. */
    bool (*add_puzzles)(rk_connection *connection, const char *variant,
                        const rk_stored_puzzle *puzzles, uint32_t count, uint32_t *taken,
                        rk_problem *problem);

    /* In the order in which they were added, at a cost that does not grow with their number. */
    bool (*list_puzzles)(rk_connection *connection, const rk_puzzles_query *query,
                         rk_puzzle_visitor *visit, void *context, rk_problem *problem);

    /* Between these two, each write is still whole and seen by others at once, but need not wait
     * for the disk. Only once sync() has succeeded does no crash lose any. They do not nest. */
    void (*defer_sync)(rk_connection *connection);
    bool (*sync)(rk_connection *connection, rk_problem *problem);
};

#endif
