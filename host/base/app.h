/* The one instance of the host: everything that lives as long as the program. */
#ifndef HOST_BASE_APP_H
#define HOST_BASE_APP_H

#include "base/encoding.h"
#include "base/loader.h"
#include "base/networks.h"
#include "base/settings.h"
#include "base/voices.h"
#include "base/workers.h"

#include <rookery/frontend.h>
#include <rookery/shared_store.h>

/* The game that the command line asks for. What it does not give is NULL. */
typedef struct launch_options {
    const char *white, *black, *fen, *resume;
    bool new_game;

    bool learn;
    const char *lesson;

    rk_pgn_source pgn;                 /* its size is 0 without --pgn */
    uint32_t pgn_game;                 /* 0 without --game */
    rk_text piped_pgn;                 /* the source's bytes, if it cannot be read twice */
    char encoding[ENCODING_NAME_SIZE]; /* the source's, once another has been chosen */
    bool offers_choice;                /* among its games */
} launch_options;

/* The last game that was opened from PGN that is not UTF-8. See modes/reread.h. */
typedef struct reread_source {
    rk_text game_id, encoding;
    rk_text path, name, bytes; /* as in rk_pgn_source */
    uint32_t number;
    bool of_launch;
} reread_source;

enum { SAVER_BUCKETS = 1024 };

typedef struct app {
    rk_host host; /* first, so that the table leads back here */
    settings settings;
    char *settings_path;
    char *data_folder;
    voices voices;
    loader plugins;
    networks *networks;
    events events;
    workers workers;
    launch_options launch;
    reread_source reread;
    uint64_t random; /* from --seed, or else from the system */
    bool seeded;

    const rk_store *store;
    const rk_shared_store_extension *shared; /* if the store has that; or NULL */
    bool store_refused;                      /* a server's last save */
    rk_connection *connection;               /* NULL until the store has been opened */

    /* What the layers above keep for as long. */
    struct unsaved_queue *unsaved;
    struct saver *savers; /* the open ones */
    struct saver *savers_by_id[SAVER_BUCKETS];
    struct gathered_save *gathered; /* see saving/gathered.h */
    const rk_voice *gathering;      /* of a move that may be gathered now; or NULL */
    rk_session *sessions;           /* the open ones */
    void *holds;                    /* see saving/people/holds.h */
    bool serving;
    uint64_t people_changes;
    void (*on_people_changed)(struct app *self);
    struct store_watch *watch;
    struct courses *courses; /* NULL until a lesson is wanted */
    struct looks *looks;
    struct book_shelf *books;
    struct told_ending *endings;    /* see session/finish.h */
    struct openings *openings;      /* NULL until a name is wanted */
    struct last_explored *explored; /* or NULL */
    uint64_t library_changes;
    uint64_t last_stamp;
} app;

const rk_voice *app_voice(const app *self);

/* Who plays whom has changed, in a way that the store's edition does not tell. */
void people_changed(app *self);

/* Opens the store if it is not open yet. */
bool app_connect(app *self, rk_problem *problem);

const rk_rules *app_rules(const app *self, const char *variant, rk_problem *problem);

/* The search that plays a game, with the network that ai.network chooses; NULL if not even the
 * generic one is loaded. */
const rk_search *app_search(const app *self, const rk_rules *rules, rk_problem *problem);

/* The same for another value of that setting. */
const rk_search *app_search_with(const app *self, const rk_rules *rules, const char *wanted,
                                 rk_problem *problem);

/* A component's title in a language. */
const char *component_title(const rk_component *component, const rk_voice *voice);

/* Bits that no seed repeats. */
uint64_t system_random(void);

#endif
