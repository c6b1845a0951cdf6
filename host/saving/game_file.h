/* All that is kept of a game: who played it, and its record. From the store's form and to it, and
 * to PGN. */
#ifndef HOST_SAVING_GAME_FILE_H
#define HOST_SAVING_GAME_FILE_H

#include "base/app.h"
#include "record/record.h"
#include "seats/players.h"

#include <rookery/people.h>

enum { GAME_ID_SIZE = RK_ID_SIZE, MADE_ID_LENGTH = 10 };

/* What is settled before the first move. */
typedef struct game_setup {
    const rk_rules *rules;
    rk_position start;
    time_control control;
    rk_stored_player players[2];
    const char *profile;
    const char *peer; /* the profile that a new game challenges, which is not stored; or NULL */
    rk_origin origin;
    bool coin_tossed;
    bool even_match; /* which is not stored: see session/even_match.h */
    uint64_t seed;
    char *texts; /* holds the names above */
} game_setup;

/* Moves the borrowed names into one block of the setup's own, which setup_free() releases. */
bool setup_keep_texts(game_setup *self, rk_problem *problem);
void setup_free(game_setup *self);

typedef struct game_file {
    char id[GAME_ID_SIZE]; /* empty if it is never stored */
    int64_t revision, created;
    game_setup setup;
    record record;
    char *memory[2]; /* each side's engine.memory, or NULL */
} game_file;

/* Random characters that are hard to mistake for one another. */
void make_id(char id[GAME_ID_SIZE]);

/* The same game gets the same id, so that opening or importing a file again adds nothing. */
const char *id_from_content(const rk_stored_game *stored, arena *memory);

/* Into a zeroed file, which is safe to free either way. The problem is not NULL. */
bool game_file_read(game_file *self, const app *owner, const rk_stored_game *stored,
                    rk_problem *problem);
bool game_file_load(game_file *self, app *owner, const char *id, rk_problem *problem);
void game_file_free(game_file *self);

/* Never NULL. */
const char *game_file_memory(const game_file *self, rk_side side);

/* The game as the store keeps it, with its texts in `memory`. Its record is `edits`, or if that is
 * NULL the whole. */
rk_stored_game game_file_as_stored(const game_file *self, const char *edits, arena *memory);

/* `kept` is its record, or a copy with more notes. `label` is as in pgn_heading. */
void game_file_write_pgn(rk_text *pgn, const game_file *self, const record *kept,
                         const char *label);

/* As name_player(), but two people go by the names in an imported game's tags. */
void name_tagged_player(rk_text *name, const rk_rules *rules, const rk_stored_player players[2],
                        const char *tags, rk_side side, const rk_voice *voice);

/* For programs: "played", "set_up", "imported" */
const char *origin_name(rk_origin origin);

#endif
