/* The host's searches and advice, as jobs. Every function runs on the main thread. */
#ifndef ROOKERY_ANALYSIS_H
#define ROOKERY_ANALYSIS_H

#include <rookery/host.h>
#include <rookery/search.h>

/* Slow work on a worker thread. It ends with its last call to a listener, or with cancel(). */
typedef struct rk_job rk_job;

/* What the searches of one game have learnt: a hash table of its own, and the scripts' memory. */
typedef struct rk_engine rk_engine;

/* A rating in this range, in digits, is the name of a level. */
enum { RK_LEAST_RATING = 400, RK_MOST_RATING = 2800 };

typedef struct rk_analysis_line {
    int32_t score; /* as in <rookery/search.h> */
    const char *uci, *san;
    const char *pv; /* RK_NOTATION_UCI from this move on, a space between each */
} rk_analysis_line;

typedef struct rk_analysis {
    uint32_t size;
    uint32_t depth, furthest_ply, milliseconds; /* as in rk_search_report */
    uint64_t nodes;
    const rk_analysis_line *lines; /* best first; none once the game is over */
    uint32_t line_count;           /* no more than were asked for */
    int32_t final_score; /* of a game that is over: 0, or ±RK_SCORE_WIN for the side to move */
} rk_analysis;

/* The clock of the side to move, in milliseconds. */
typedef struct rk_clock {
    uint32_t time; /* left when its turn began; 0 where no clock runs */
    uint32_t increment;
    uint32_t moves_to_go; /* until it gets more time; 0 for the rest of the game */
    uint32_t overhead;    /* what each move loses on its way to the clock */
} rk_clock;

/* A search of a session's latest position. A limit of 0 is none, but one limit must be given. */
typedef struct rk_analysis_request {
    uint32_t size;
    uint32_t depth, milliseconds;
    uint64_t nodes;
    uint32_t lines;    /* at least 1 */
    uint32_t threads;  /* 0 for ai.threads */
    bool decisive;     /* end early on a forced move or a proven win */
    const char *moves; /* the only first moves to look at, a space between each; NULL for all */
    const char *personality; /* whose evaluation to use; NULL for the native one */
    rk_engine *engine;       /* one for this game that no other job has, or NULL */

    /* The level and the personality choose a move as in a game, within the limits, and that is the
     * one line. Without this, `level` is ignored. With neither script, it changes nothing. */
    bool play;
    const char *level; /* NULL for full strength */

    /* [worker thread] Is given the listener's context after each finished depth, and ends the
     * search by returning false. It may be NULL, and may still be called just after cancel(). */
    bool (*progress)(void *context, const rk_analysis *analysis);

    rk_clock clock; /* a limit too: the search takes this move's share of it */
    uint32_t spent; /* the milliseconds of that share, or of `milliseconds`, that are gone */
} rk_analysis_request;

/* Called once, from dispatch(), with one of the two. It may call the host. */
typedef void rk_analysis_listener(void *context, const rk_analysis *analysis,
                                  const rk_problem *problem);

typedef struct rk_perft_line {
    char uci[RK_MOVE_TEXT_SIZE];
    uint64_t sequences; /* that begin with this move */
} rk_perft_line;

/* Called once, from dispatch(), with a line for each legal move. It may call the host. */
typedef void rk_perft_listener(void *context, const rk_perft_line *lines, uint32_t line_count);

/* Open. */
typedef enum rk_question { RK_ASK_HINT, RK_ASK_REVIEW } rk_question;

/* Called once, from dispatch(), with one of the two. It may call the host. */
typedef void rk_answer_listener(void *context, const char *json, const rk_problem *problem);

#define RK_JOBS_EXTENSION "jobs/1"

typedef struct rk_jobs_extension {
    /* How many jobs and computers' turns wait for a worker. */
    uint32_t (*backlog)(rk_host *host);

    /* The job works on a copy, so the session may change or close. The listener's problem is in
     * the voice of `problem`. */
    rk_job *(*analyse)(rk_session *session, const rk_analysis_request *request,
                       rk_analysis_listener *listener, void *context, rk_problem *problem);

    /* A whole hint or review, as the command of that name prints it with --json, in the voice of
     * `problem`. It works on a copy, and changes no view. */
    rk_job *(*ask)(rk_session *session, rk_question question, rk_answer_listener *listener,
                   void *context, rk_problem *problem);

    /* Counts the move sequences of `depth` plies, at least 1, from the latest position. */
    rk_job *(*perft)(rk_session *session, uint32_t depth, rk_perft_listener *listener,
                     void *context, rk_problem *problem);

    /* Ends an analysis early, without waiting for it. Its listener is given the best so far. */
    void (*conclude)(rk_job *analysis);

    /* Stops a job without waiting for it. Its listener is not called again. Accepts NULL. */
    void (*cancel)(rk_job *job);

    /* An engine for any session of this session's variant. Release it with free_engine(), which
     * accepts NULL and one that a job still has. clear_engine() readies it for another game.
     * `network` is a value of ai.network. If its file is refused, the problem says so, and the
     * engine plays without it. */
    rk_engine *(*new_engine)(rk_session *session, size_t hash_bytes, const char *network,
                             rk_problem *problem);
    void (*clear_engine)(rk_engine *engine);
    void (*free_engine)(rk_engine *engine);
} rk_jobs_extension;

static inline const rk_jobs_extension *rk_jobs(rk_host *host)
{
    return (const rk_jobs_extension *)host->extension(host, RK_JOBS_EXTENSION);
}

#endif
