/* A computer player: a level script and a personality script, run in a sandbox over the native
 * search. Nothing here touches a session, so it runs on any thread. */
#ifndef HOST_SEATS_LUA_OPPONENT_H
#define HOST_SEATS_LUA_OPPONENT_H

#include "seats/lua/question.h"
#include "seats/lua/reasons.h"
#include "seats/lua/script_kind.h"

#include <rookery/search.h>
#include <rookery/support/text.h>

#include <stdatomic.h>

/* What a caller asks of every search in a turn. All zero asks nothing. */
typedef struct search_orders {
    uint32_t most_depth;
    uint64_t most_nodes;
    const rk_move *first_moves;
    size_t first_move_count;
    bool decisive;   /* even an analysis ends early on a forced move or a proven win */
    bool cumulative; /* even a search to a depth uses all threads, and what earlier ones learnt */

    /* Called after each finished depth. Returning false ends that search. */
    bool (*progress)(void *context, const rk_search_report *report);
    void *context;
} search_orders;

/* Everything is borrowed for the call. */
typedef struct opponent_turn {
    const game *game; /* has a legal move */
    const rk_search *search;
    rk_searcher *searcher;
    const char *level_path, *personality_path;
    int32_t rating; /* that the level is told to play at; 0 for none */
    uint64_t seed;  /* of the game: with the same moves so far, the same choices are made */
    uint32_t threads;
    int32_t milliseconds;  /* in place of the level's time, unless 0 */
    int64_t cutoff;        /* in rk_now_milliseconds(), by which there must be a move; 0 for none */
    const rk_text *memory; /* engine.memory as the last reply left it; may be NULL or empty */
    const atomic_bool *stop; /* raised by another thread to end the turn at once; may be NULL */
    const char *log_path;    /* where `print` writes; NULL for nowhere */

    /* The terms of every loaded search, ending with NULL. Scripts may name those that this game's
     * search lacks. If it is NULL, they may name only this search's. */
    const char *const *all_terms;

    search_orders orders;

    seat_question question; /* with ASK_FINISH, the game need have no legal move */
    script_clocks clocks;
    const rk_text *journal;   /* engine.journal; may be NULL or empty */
    struct book_shelf *books; /* needed only if a book names a file */
    const char *encoding;     /* of such a file if it is not UTF-8; NULL for the setting */
} opponent_turn;

typedef struct opponent_reply {
    rk_move move; /* always legal */
    int32_t score;
    uint32_t depth, milliseconds;
    uint64_t nodes;
    rk_text memory, remark;
    reasons why;

    script_answer answer;
    bool journal_changed; /* never by a script that failed */
    rk_text journal;      /* if so */
} opponent_reply;

/* Reads both scripts afresh and picks a move. If a script fails, this fills the problem
 * ("script_error", with file and line) and is false, but the reply still has a move: the level's
 * own if the personality failed, and the plain search's if the level did.
 * A script that only the cutoff ends is not at fault, and is replaced in the same way.
 * With no level, the turn's `milliseconds` are the budget.
 * Only ASK_MOVE and ASK_DRAW give a move: to other questions there is just the `answer`.
 * Either way, release the reply with opponent_reply_free(). */
bool opponent_move(const opponent_turn *turn, opponent_reply *reply, rk_problem *problem);
void opponent_reply_free(opponent_reply *reply);

/* Searches with the weights, tables and `evaluate` of the turn's personality, if it has one, for at
 * most the turn's `milliseconds`; no level takes part. The report is the searcher's, or NULL if the
 * script failed. */
const rk_search_report *opponent_analyse(const opponent_turn *turn, uint32_t lines,
                                         rk_problem *problem);

/* The weights under a level that plays without the network. */
void weights_without_network(const rk_search *search, float weights[RK_MAX_TERMS]);

/* What a script says of itself, in its author's words. */
typedef struct script_info {
    char title[64]; /* its `name` */
    char description[256];
    char variants[256];   /* the games that it plays, a space between each; empty for all */
    int32_t order;        /* a level's place in a menu, weakest first */
    bool without_network; /* a level's */
    int32_t rating;       /* that a level claims in the game asked about, or 0 */
} script_info;

/* Runs a script's top level in the sandbox and checks the table that it returns. */
bool script_describe(const char *path, script_kind kind, script_info *info, rk_problem *problem);

/* The same, and a level's rating in `variant`, unless that is NULL. */
bool script_describe_in(const char *path, script_kind kind, const char *variant, script_info *info,
                        rk_problem *problem);

/* The rating that a level claims in a game; 0 if it claims none, or is broken. */
int32_t script_rating(const char *path, const char *variant);

bool script_plays(const script_info *info, const char *variant);

#endif
