/* Keeps an open game and its copy in the store in step: all retries and conflicts are here.
 * Main thread only. */
#ifndef HOST_SAVING_SAVER_H
#define HOST_SAVING_SAVER_H

#include "record/edit.h"
#include "saving/game_file.h"
#include "saving/unsaved.h"

typedef enum saving_policy {
    SAVE_NEVER,
    SAVE_OR_WARN,  /* play goes on while the store fails, and the changes wait */
    SAVE_OR_REFUSE /* a change that the store will not take is not made */
} saving_policy;

/* What has happened to the game, other than by its owner's change. */
typedef enum saver_event {
    SAVER_TROUBLE,    /* `trouble` or `deleted` has changed, or what waits among the unsaved */
    SAVER_KEPT_APART, /* it was changed elsewhere while unsaved, and goes on under a new id */
    SAVER_BEHIND,     /* a twin has stored a change, which saver_refresh() will bring */
    SAVER_TAKEN_BACK, /* a gathered move was refused */
    SAVER_RELOADED,   /* the record is now the store's */
    SAVER_MOVED_ON    /* the same, and it still has the moves that it had */
} saver_event;

/* Must not close the saver. */
typedef void saver_listener(void *context, saver_event event);

typedef struct saver {
    unsaved_item waiting; /* first: a game that is closed unsaved waits there */
    app *app;
    struct saver *next, **link; /* among the open ones, the latest first */
    struct saver *same_bucket;  /* see saver_next_twin() */
    game_file file;
    saving_policy policy;

    int64_t stored_revision; /* behind the file's while saving fails; 0 before the first save */
    rk_text edits;           /* that the store lacks */
    bool memory_changed[2];  /* since the last save */
    bool tags_changed;
    char *trouble;    /* why saving fails, or NULL */
    bool deleted;     /* from the store */
    uint64_t edition; /* of the store when they last agreed; 0 for none */
    event_timer retry;
    struct gathered_save *gathered; /* its move among those, or NULL */

    saver_listener *listener;
    void *context;
} saver;

/* Takes over the setup and the record, also if it fails. Nothing is stored yet. */
saver *saver_new(app *owner, game_setup *setup, record *kept, saving_policy policy,
                 rk_problem *problem);

/* A stored game, or one that still waits to be. Here and above, a game between different boards is
 * never played on unsaved. */
saver *saver_open(app *owner, const char *id, saving_policy policy, rk_problem *problem);

/* What is unsaved goes on waiting for the store. Accepts NULL. */
void saver_close(saver *self);

/* Stores what the store lacks. It fails only as the policy refuses, or with "stale_revision" after
 * the record was taken from the store. */
bool saver_save(saver *self, rk_problem *problem);

/* Applies a move, another edit or both, and saves. If it fails, the change was not made. */
bool saver_change(saver *self, const edit *edits, size_t count, rk_problem *problem);

/* The same for a computer's move, with what its scripts remember after it, unless that is NULL. */
bool saver_change_remembering(saver *self, const edit *edits, size_t count, const char *memory,
                              rk_problem *problem);

/* For saving/gathered.c: what a save is given; that it was made; and that it was not. */
rk_stored_game saver_as_stored(const saver *self, arena *memory);
void saver_note_saved(saver *self);
void saver_take_back(saver *self, checkpoint *before, size_t length, rk_problem *cause);

/* Makes it the profile's last game. */
void saver_put_last(saver *self);

/* Takes over what another process has stored. Fails with "not_found" once the game is deleted. */
bool saver_refresh(saver *self, rk_problem *problem);

/* Whether the store has a copy that another process could change. */
bool saver_follows_store(const saver *self);

/* Twins have one game open in this process. Gives the first after NULL, and NULL after the last. */
saver *saver_next_twin(const saver *self, const saver *after);

/* For a game that is not stored yet. */
void saver_set_id(saver *self, const char *id);

/* Stores one tag anew. If it fails, the tag is as it was. */
bool saver_retag(saver *self, const char *name, const char *value, rk_problem *problem);

/* Goes on as another stored game, and tells nobody. If it fails, nothing has changed. */
bool saver_become(saver *self, const char *id, rk_problem *problem);

/* Goes on by itself, with only the moves that were played, and tells nobody. */
void saver_detach(saver *self);

/* Sets, or with NULL clears, the cause that a view warns of. */
void saver_set_trouble(saver *self, const char *trouble);

/* Where the game is open, it can be played on unsaved, unless the policy refuses that. */
bool stored_game_delete(app *owner, const char *id, rk_problem *problem);

/* The id of the profile's last game if that is unfinished and `suits`, which may be NULL. */
typedef bool game_filter(void *context, const rk_stored_game *stored);
bool find_last_game(app *owner, const char *profile, game_filter *suits, void *context,
                    char id[GAME_ID_SIZE], rk_problem *problem);

#endif
