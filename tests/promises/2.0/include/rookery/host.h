/* What the host does for a front end. Every function runs on the main thread.
 *
 * A returned `char *` is the caller's, to be released with free(); it is NULL when out of memory.
 * A view, form, list or draft that goes back to the host is the host's own, not a copy.
 */
#ifndef ROOKERY_HOST_H
#define ROOKERY_HOST_H

#include <rookery/view.h>

/* One game, its players and its saving. */
typedef struct rk_session rk_session;

/* Open. */
typedef enum rk_session_flag {
    RK_SESSION_UNSTORED = 1 << 0, /* never saved */
    RK_SESSION_PACED = 1 << 1,    /* the computer moves no faster than a person can follow */

    /* For a server. A change that cannot be stored is not made, and fails with the store's problem.
     * Scripts go only by their listed names, and no engine's command is taken. Resuming says
     * nothing, and leaves the profile's last game as it was. */
    RK_SESSION_REMOTE = 1 << 2,

    /* For a game that someone else referees: no draw ends it while there is a legal move. */
    RK_SESSION_PLAYS_ON = 1 << 3,

    /* For a person who is not the owner: no action leads out of the session's profile. */
    RK_SESSION_CONFINED = 1 << 4
} rk_session_flag;

/* PGN text: a file, or bytes in memory. It is only ever read. */
typedef struct rk_pgn_source {
    uint32_t size;
    const char *path; /* or NULL for `bytes` */
    const char *name; /* what messages call the bytes, or NULL */
    const void *bytes;
    size_t length;
    const char *encoding; /* if the text is not UTF-8; NULL for the setting files.encoding */
} rk_pgn_source;

/* A new game. What is NULL comes from `like` if that is given, and otherwise from the settings. */
typedef struct rk_game_request {
    uint32_t size;
    uint32_t flags; /* of rk_session_flag */
    const rk_session *like;
    const char *variant, *opponent, *colour, *difficulty, *personality, *profile;
    const char *white, *black; /* "human", "LEVEL[:PERSONALITY]" or, unless remote, "uci:COMMAND" */
    const char *peer;          /* with the opponent "remote", the profile to challenge; or NULL */
    const char *clock;         /* "none" or "MINUTES+SECONDS" */
    const rk_value *start;     /* the rules' start options; one that is left out is the usual */
    uint32_t start_count;
    const char *fen;      /* NULL for the start position */
    const uint64_t *seed; /* NULL for any */

    /* A recorded game to go on from, in place of `variant` and `fen`. It never counts in the
     * record. Unless the request names a player, it is between two people. */
    const rk_pgn_source *pgn;
    uint32_t pgn_game; /* from 1; 0 for the first */
} rk_game_request;

#define RK_LATEST_PLY UINT32_MAX

/* An action to take. What does not apply is NULL or 0. */
typedef struct rk_act {
    uint32_t size;
    const char *name;    /* of an action in the view's menu or in a list, or of a card's button */
    const char *subject; /* the id of a list's row; for the action "move", the move */
    const rk_value *values; /* a form's; a field that is left out keeps the value that it shows */
    uint32_t value_count;
    const rk_pgn_source *pgn; /* that a row of the list "pgn-games" came from, unless --pgn's */

    /* The position that the person is looking at, or RK_LATEST_PLY. It becomes the one to show
     * next. */
    uint32_t ply;

    /* Set by the host: the session that takes this one's place on the board, or NULL. The caller
     * owns it, and closes the old one. */
    rk_session *opened;

    /* Set by the action "variation", which adds the move that is its subject after the node whose
     * id is the value "parent", in any mode, and never changes the game's own moves. */
    uint32_t node;
} rk_act;

typedef struct rk_form_request {
    uint32_t size;
    const char *name;
    uint32_t ply;           /* as in rk_act */
    const rk_value *values; /* entered so far; one that no longer fits gives way to the default */
    uint32_t value_count;
    bool themed;         /* the board has a light and a dark look, sounds, and large text */
    bool coloured;       /* it can show the colours of ui.board, as a themed one can */
    const char *subject; /* as in rk_act */
} rk_form_request;

typedef struct rk_list_request {
    uint32_t size;
    const char *name;          /* of an action of kind RK_ACTION_LIST: "games", "lessons" */
    const rk_session *session; /* the one on the board, or NULL */
    const char *profile;       /* NULL for that of the session, or else of the settings */
    const char *after;         /* a list's `next`, or NULL for the first page */
    uint32_t limit;            /* rows on a page, for lists that can be long; 0 for all */
    const rk_pgn_source *pgn;  /* for "pgn-games"; NULL for that of --pgn */
    bool remote; /* for a server's client, who learns no script's folder or engine's command */
    const rk_value *values; /* of the list's `filters`; one that is left out has its default */
    uint32_t value_count;
    uint32_t ply; /* as in rk_act: a filter may ask for the position that the session shows */
    const char *subject; /* as in rk_act */
} rk_list_request;

typedef struct rk_file_request {
    uint32_t size;
    const char *name; /* of an action of kind RK_ACTION_FILE: "svg", "html" */
    uint32_t ply;     /* as in rk_act */
    rk_side bottom;   /* as the board is turned now */
} rk_file_request;

/* A text for a board to save. */
typedef struct rk_file {
    char name[64];          /* to suggest: "position.svg". It is plain ASCII, and names no folder */
    const char *media_type; /* "image/svg+xml"; static */
    char *text;             /* UTF-8, for the caller to free() */
} rk_file;

/* What it is shown lasts until it returns. It must not call the host. */
typedef void rk_choice_visitor(void *context, const rk_choice *choice);

typedef void rk_session_listener(void *context, rk_session *session);

typedef struct rk_host rk_host;
struct rk_host {
    uint32_t size;
    const char *version;
    const char *data_folder; /* where the program's own files are: pieces/, icons/, locale/ */
    bool plain, json;        /* --plain and --json */
    bool variant_given;      /* game.variant is from the command line, and no mere preference */
    bool sharing;            /* the command is `share` */

    /* The optional table of that name, or NULL. <rookery/analysis.h>, <rookery/draft.h>,
     * <rookery/json.h> and <rookery/people.h> each have one that is always there. */
    const void *(*extension)(rk_host *host, const char *name);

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

    /* The file of a face's `picture`, or NULL for any other text. It lasts as long as the host. */
    const char *(*picture)(rk_host *host, const char *name);

    /* The colours for a value of ui.board, or for any other text the usual ones. They are static.
     */
    const rk_board_theme *(*board_theme)(const char *name);

    /* The event loop */

    /* The front end polls this descriptor, and calls dispatch() whenever it is readable. */
    int (*event_descriptor)(rk_host *host);

    /* Lands the computer's moves and calls listeners. It never waits. */
    void (*dispatch)(rk_host *host);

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

    /* A session that is a lesson, at the step where the profile left it. A NULL `id` is the next
     * of the course. It has an id, but is no stored game: only the progress is kept. Its buttons
     * may lead on to other lessons. `rookery learn` makes launch_session() give one.
     * The id "puzzles/GAME/THEME/ID", of which the end may be left out, sets puzzles instead. */
    rk_session *(*lesson_session)(rk_host *host, const char *id, const char *profile,
                                  uint32_t flags, rk_problem *problem);

    /* What a board opens, unasked, before the game that was launched: the form of a first start,
     * or the list of a PGN file's games. NULL if there is nothing. It is a static action with only
     * its name and kind. */
    const rk_action *(*first_action)(rk_session *session);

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

    /* Fills in `file`, in the voice of `problem`. Over HTTP it is
     * GET /v1/games/{id}/files/{name}?ply=N&bottom=black, as an attachment. */
    bool (*file)(rk_session *session, const rk_file_request *request, rk_file *file,
                 rk_problem *problem);

    /* Changing a session */

    /* The one way to change a session. It checks that the action is open now, takes it, and stores
     * the change before it returns. Otherwise it says why not, and changes nothing; an action that
     * does not exist here is "not_found". It never asks the action's `confirm`: the board does. */
    bool (*act)(rk_session *session, rk_act *act, rk_problem *problem);

    /* The three that follow are short for act(). */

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

    /* Forms and lists */

    /* Each is in the voice of `problem`, or NULL. Release it with free_form() or free_list(), which
     * accept NULL. */
    const rk_form *(*form)(rk_session *session, const rk_form_request *request,
                           rk_problem *problem);
    void (*free_form)(const rk_form *form);
    const rk_list *(*list)(rk_host *host, const rk_list_request *request, rk_problem *problem);
    void (*free_list)(const rk_list *list);

    /* Deletes a stored game that need not be open. */
    bool (*delete_game)(rk_host *host, const char *id, rk_problem *problem);

    /* Notes: texts of a front end's own, which the store keeps for the profile of the settings.
     * A name starts with a word of the front end's and a slash. note() gives a copy for the caller
     * to free(), or NULL if there is none. */
    char *(*note)(rk_host *host, const char *name);
    bool (*keep_note)(rk_host *host, const char *name, const char *text, rk_problem *problem);
};

#endif
