/* What the host does for a front end. Every function runs on the main thread.
 *
 * A returned `char *` is the caller's, to be released with free(); it is NULL when out of memory.
 * A view, draft, summary or record line that goes back to the host is the host's own, not a copy.
 */
#ifndef ROOKERY_HOST_H
#define ROOKERY_HOST_H

#include <rookery/draft.h>
#include <rookery/search.h>
#include <rookery/store.h>
#include <rookery/view.h>

/* One game, its players and its saving. */
typedef struct rk_session rk_session;

/* Open. */
typedef enum rk_session_flag {
    RK_SESSION_UNSTORED = 1 << 0, /* never saved */
    RK_SESSION_PACED = 1 << 1,    /* the computer moves no faster than a person can follow */

    /* For a server. A change that cannot be stored is not made, and fails with the store's problem.
     * Scripts go only by their listed names. Resuming says nothing, and leaves the profile's last
     * game as it was. */
    RK_SESSION_REMOTE = 1 << 2,

    /* For a game that someone else referees: no draw ends it while there is a legal move. */
    RK_SESSION_PLAYS_ON = 1 << 3
} rk_session_flag;

/* PGN text in any encoding: a file, or bytes in memory. It is only ever read. */
typedef struct rk_pgn_source {
    uint32_t size;
    const char *path; /* or NULL for `bytes` */
    const char *name; /* what messages call the bytes, or NULL */
    const void *bytes;
    size_t length;
} rk_pgn_source;

/* One game of a PGN source, as a list shows it. */
typedef struct rk_pgn_entry {
    uint32_t size;
    uint32_t number;           /* from 1 */
    uint64_t line;             /* on which it begins */
    const char *title;         /* "White - Black, Event, Date, 1-0", safe to show */
    const rk_problem *problem; /* why it cannot be opened, or NULL */
} rk_pgn_entry;

/* A new game. What is NULL comes from `like` if that is given, and otherwise from the settings. */
typedef struct rk_game_request {
    uint32_t size;
    uint32_t flags; /* of rk_session_flag */
    const rk_session *like;
    const char *variant, *opponent, *colour, *difficulty, *personality, *profile;
    const char *white, *black; /* "human" or "LEVEL[:PERSONALITY]" */
    const char *fen;           /* NULL for the start position */
    const uint64_t *seed;      /* NULL for any */

    /* A recorded game to go on from, in place of `variant` and `fen`. It never counts in the
     * record. Unless the request names a player, it is between two people. */
    const rk_pgn_source *pgn;
    uint32_t pgn_game; /* from 1; 0 for the first */
} rk_game_request;

/* One value that a setting can take. */
typedef struct rk_choice {
    uint32_t size;
    const char *name;
    const char *title;
    const char *description; /* or empty */
} rk_choice;

/* One line of the record. */
typedef struct rk_record_line {
    uint32_t size;
    const char *variant;
    bool computer;                        /* otherwise it is two people */
    const char *difficulty, *personality; /* empty between two people */
    rk_side colour;                       /* the person's; White between two people */
    uint64_t wins, losses, draws;         /* for `colour` */
    const char *variant_title;
    const char *opponent_title; /* "Computer (easy)", "Two players" */
} rk_record_line;

/* One line of the list of stored games. */
typedef struct rk_game_summary {
    uint32_t size;
    const rk_stored_game *game;
    const char *variant_title;
    const char *names[2];     /* by rk_side */
    const char *result_title; /* "1-0", "½-½", "unfinished" */
} rk_game_summary;

/* One line of the list of lessons. */
typedef struct rk_lesson_summary {
    uint32_t size;
    const char *id;
    const char *variant, *variant_title;
    const char *chapter, *title;
    uint32_t steps, steps_done;
    bool finished; /* at some time */
    bool next;     /* the one with which the course goes on */
} rk_lesson_summary;

/* Slow work on a worker thread. It ends with its last call to a listener, or with cancel(). */
typedef struct rk_job rk_job;

/* What the searches of one game have learnt: a hash table of its own, and the scripts' memory. */
typedef struct rk_engine rk_engine;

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
    uint32_t line_count;
} rk_analysis;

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

/* What a visitor is shown lasts until it returns. Of the host, it may call only what writes JSON.
 */
typedef void rk_choice_visitor(void *context, const rk_choice *choice);
typedef void rk_record_line_visitor(void *context, const rk_record_line *line);
typedef void rk_summary_visitor(void *context, const rk_game_summary *summary);
typedef void rk_lesson_summary_visitor(void *context, const rk_lesson_summary *lesson);
typedef void rk_pgn_visitor(void *context, const rk_pgn_entry *entry);

/* Open. */
typedef enum rk_question { RK_ASK_HINT, RK_ASK_REVIEW } rk_question;

/* Called once, from dispatch(), with one of the two. It may call the host. */
typedef void rk_answer_listener(void *context, const char *json, const rk_problem *problem);

typedef void rk_session_listener(void *context, rk_session *session);

#define RK_LATEST_PLY UINT32_MAX

/* The answer to the welcome that asks for the course. */
#define RK_WELCOME_LEARN "learn"

typedef struct rk_host rk_host;
struct rk_host {
    uint32_t size;
    const char *version;
    const char *data_folder; /* where the program's own files are: pieces/, icons/, locale/ */
    bool plain, json;        /* --plain and --json */

    /* Languages and settings */

    /* The voice for a language ("ko", "ko-KR"), or NULL if there is none for it.
     * Given NULL, the voice that ui.language chooses now. */
    const rk_voice *(*voice)(rk_host *host, const char *language);

    /* The value in force of a setting such as "ui.show_moves", in its one canonical spelling,
     * or NULL if there is no such setting. It lasts until that setting changes. */
    const char *(*setting)(rk_host *host, const char *key);

    /* Changes a setting now, and in the user's file, whose other lines stay as they are. If only
     * the writing fails, the problem is "not_written" and the value holds for this run. */
    bool (*change_setting)(rk_host *host, const char *key, const char *value, rk_problem *problem);

    /* The values that a setting can take, in the order for a menu. Unless `variant` is NULL,
     * only those that go with that game. */
    void (*choices)(rk_host *host, const char *key, const char *variant, const rk_voice *voice,
                    rk_choice_visitor *visit, void *context);

    /* The event loop */

    /* The front end polls this descriptor, and calls dispatch() whenever it is readable. */
    int (*event_descriptor)(rk_host *host);

    /* Lands the computer's moves and calls listeners. It never waits. */
    void (*dispatch)(rk_host *host);

    /* How many jobs and computers' turns wait for a worker. */
    uint32_t (*backlog)(rk_host *host);

    /* Makes a last try at closed games and progress that could not be saved, and tells of the rest
     * on standard error. The host does it after run(); this is for ending by a signal instead. */
    void (*finish_saving)(rk_host *host);

    /* Opening and closing sessions */

    /* Each of these gives a session to be released with close_session(), or NULL. If it is the
     * computer's turn, it is already thinking.
     * launch_session() gives the game that the command line asks for, or else the last one. */
    rk_session *(*launch_session)(rk_host *host, uint32_t flags, rk_problem *problem);
    rk_session *(*new_session)(rk_host *host, const rk_game_request *request, rk_problem *problem);
    rk_session *(*resume_session)(rk_host *host, const char *id, uint32_t flags,
                                  rk_problem *problem);

    /* Whether the command line names a game, so that launch_session() is not just the last one. */
    bool (*launch_names_game)(rk_host *host);

    /* After launch_session(): the source of --pgn if it holds several games and --game named none,
     * or else NULL. The session is then the first readable game, which is stored only once it is
     * played on, and the front end offers the choice. The source lasts as long as the host. */
    const rk_pgn_source *(*launch_choice)(rk_host *host);

    /* A session that is a lesson, at the step where the profile left it. A NULL `id` is the next
     * of the course. It has an id, but is no stored game: only the progress is kept. Its buttons
     * may lead on to other lessons. `rookery learn` makes launch_session() give one. */
    rk_session *(*lesson_session)(rk_host *host, const char *id, const char *profile,
                                  uint32_t flags, rk_problem *problem);

    /* The question to ask before this game if it is a first start, or else NULL. Each answer's
     * name is the value of ai.difficulty that suits it, or RK_WELCOME_LEARN. */
    const char *(*welcome)(rk_session *session, const rk_voice *voice, rk_choice_visitor *visit,
                           void *context);

    /* Stops the computer without waiting for it. The game stays stored. Accepts NULL. */
    void (*close_session)(rk_session *session);

    /* Showing a session */

    /* Sets the one listener, which dispatch() calls when it has changed what a view would show.
     * A listener may call the host, and may close the session. */
    void (*listen)(rk_session *session, rk_session_listener *listener, void *context);

    /* The game as it stood after `ply` moves. Release it with free_view(), which accepts NULL.
     * Returns NULL when out of memory. */
    const rk_view *(*view)(rk_session *session, uint32_t ply, const rk_voice *voice);
    void (*free_view)(const rk_view *view);

    /* A number that changes whenever a view of the session would. */
    uint64_t (*stamp)(const rk_session *session);

    /* Who is to move in the latest position, without the cost of a view. */
    rk_side (*turn)(const rk_session *session);

    /* With the findings of a review, while one is open. */
    char *(*pgn)(rk_session *session);

    /* Changing a session */

    /* Plays a person's move, as typed or as from-to, and stores it before it returns. */
    bool (*play)(rk_session *session, const char *move, rk_problem *problem);

    /* Goes back to a person's previous turn, also while the computer thinks. */
    bool (*undo)(rk_session *session, rk_problem *problem);

    /* Presses a button of the card, or takes up an offer, in the view after `*ply` moves, and sets
     * `*ply` to the position to show next (RK_LATEST_PLY for the latest). It fails with "not_found"
     * if that view has no such button. Slow work goes on behind a busy card, and the listener hears
     * of its progress.
     *
     * The tutor answers in the voice of `problem`, and its sentences stay in that language. In a
     * view in another, the card's own words follow the view, and it has a button that asks again.
     *
     * A game also takes "coach-on" and "coach-off" at any time, in place of ui.coach. That setting
     * does not hold for a remote session, or with --json. */
    bool (*press)(rk_session *session, const char *button, uint32_t *ply, rk_problem *problem);

    /* Takes over what another process has stored, and is cheap if that is nothing. It fails with
     * "not_found" once the game is deleted. dispatch() does it for a session with a listener. */
    bool (*refresh)(rk_session *session, rk_problem *problem);

    /* Setting up a position */

    /* A draft in the voice of `problem`, or NULL if the FEN is malformed or the edit is not on the
     * board. Release it with free_draft(), which accepts NULL. */
    const rk_draft *(*draft)(rk_host *host, const rk_draft_request *request, rk_problem *problem);
    void (*free_draft)(const rk_draft *draft);

    /* Lists */

    /* A NULL profile, here or in the query, is the one in the settings. */
    bool (*record)(rk_host *host, const char *profile, rk_record_line_visitor *visit, void *context,
                   rk_problem *problem);
    bool (*games)(rk_host *host, const rk_games_query *query, rk_summary_visitor *visit,
                  void *context, rk_problem *problem);
    bool (*delete_game)(rk_host *host, const char *id, rk_problem *problem);

    /* The lessons in their order, with a profile's progress. */
    bool (*lessons)(rk_host *host, const char *profile, const rk_voice *voice,
                    rk_lesson_summary_visitor *visit, void *context, rk_problem *problem);

    /* Lists up to `limit` games (0 for all), from number `first` on. A bad game is an entry with a
     * problem; this fails only if the source cannot be read or holds no game. */
    bool (*pgn_games)(rk_host *host, const rk_pgn_source *source, uint32_t first, uint32_t limit,
                      rk_pgn_visitor *visit, void *context, rk_problem *problem);

    /* Jobs */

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
     * accepts NULL and one that a job still has. clear_engine() readies it for another game. */
    rk_engine *(*new_engine)(rk_session *session, size_t hash_bytes, rk_problem *problem);
    void (*clear_engine)(rk_engine *engine);
    void (*free_engine)(rk_engine *engine);

    /* JSON */

    /* A state or a problem as one line of JSON, with no line end. */
    char *(*state_json)(const rk_view *view);
    char *(*problem_json)(const rk_problem *problem);

    /* A state with the member "view", which is all that a board draws. */
    char *(*view_json)(const rk_view *view);

    /* One object of what `games --json` or `stats --json` lists. */
    char *(*summary_json)(const rk_game_summary *summary);
    char *(*record_line_json)(const rk_record_line *line);

    /* One object of what `learn --list --json` lists. */
    char *(*lesson_json)(const rk_lesson_summary *lesson);
};

#endif
