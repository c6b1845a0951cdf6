/* Reads PGN a game at a time, so that memory does not grow with the file. */
#ifndef HOST_RECORD_PGN_READ_H
#define HOST_RECORD_PGN_READ_H

#include "base/app.h"
#include "record/record.h"

typedef struct pgn_game {
    uint32_t number; /* from 1 */
    uint64_t line;
    record record;    /* with its head at the end */
    rk_result result; /* as recorded */

    rk_text notices;      /* what was mended or assumed, a line for each */
    const char *encoding; /* of a source that has turned out not to be UTF-8, or NULL */

    bool bad; /* then only the number, the line and the tags hold */
    rk_problem problem;
} pgn_game;

typedef struct pgn_reader pgn_reader;

/* That of a file that is not UTF-8, and whose source names none. */
const char *pgn_usual_encoding(const app *owner, const rk_voice *voice);

/* The reader speaks in the problem's voice. */
pgn_reader *pgn_reader_open(const app *owner, const rk_pgn_source *source, rk_problem *problem);

/* Before the first game: those without a Variant tag are of these rules, and a variation that
 * cannot be played spoils its game. */
void pgn_reader_expect(pgn_reader *self, const rk_rules *rules);

/* The next game, which lasts until the next call and whose parts the caller may take. NULL at the
 * end, or where the text cannot be read. */
pgn_game *pgn_reader_next(pgn_reader *self);

/* Game `number`, which has not been passed yet, or NULL. Those before it are not played through. */
pgn_game *pgn_reader_seek(pgn_reader *self, uint32_t number);

/* The lines that have begun with PGN_OWN_LINE_PREFIX so far, without it. */
const rk_text *pgn_reader_own_lines(const pgn_reader *self);

/* Whether the text could not be read to its end. */
bool pgn_reader_failed(const pgn_reader *self);

/* After a NULL game: false if the text could not be read to its end, or held no game. */
bool pgn_reader_ended_well(const pgn_reader *self, rk_problem *problem);

/* Game `number` if it is there and good, or else NULL. */
pgn_game *pgn_reader_require(pgn_reader *self, uint32_t number, rk_problem *problem);

/* After each game of a command's pass through a file: now and then, shows a progress line. */
void pgn_reader_show_progress(const pgn_reader *self);

/* Prints a game's notices on standard error. */
void pgn_report_notices(const pgn_game *recorded);

/* Accepts NULL. */
void pgn_reader_close(pgn_reader *self);

#endif
