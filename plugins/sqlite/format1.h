/* The games of format 1, which kept the moves and the notes in two texts. */
#ifndef SQLITE_STORE_FORMAT1_H
#define SQLITE_STORE_FORMAT1_H

#include <sqlite3.h>

/* Gives SQL the function format1_record(moves, annotations, result, reason), which joins those
 * columns into a game's record. Returns a status of SQLite's. */
int format1_define_record(sqlite3 *database);

#endif
