/* Files of puzzles in the columns of lichess's CSV: the bundled ones, mined ones and imports. They
 * are read also as a spreadsheet saves them again. Any thread. */
#ifndef HOST_SAVING_PUZZLES_CSV_H
#define HOST_SAVING_PUZZLES_CSV_H

#include "saving/puzzles/puzzle.h"

#define PUZZLE_CSV_HEADER \
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"

/* Adds a row, with its line end. */
void puzzle_csv_write(rk_text *text, const puzzle *written);

typedef struct puzzle_csv_reader {
    /* With rules, a row is bad unless its moves can be played. NULL trusts them, and is faster. */
    const rk_rules *rules;

    bool (*take)(void *context, const puzzle *read, rk_problem *problem); /* false ends it all */
    void (*refuse)(void *context, const rk_problem *why); /* a bad row, by its line; or NULL */
    void *context;
    double *share; /* or NULL; about how far into the file it is */
} puzzle_csv_reader;

/* A `refuse` that prints on standard error. */
void puzzle_csv_complain(void *context, const rk_problem *why);

/* Holds one row at a time. The path "-" is standard input. */
bool puzzle_csv_read(const char *path, const puzzle_csv_reader *reader, rk_problem *problem);

/* A game's file, puzzles/GAME.csv, among the program's data or the user's. Release it with
 * free(). NULL when out of memory. */
char *puzzle_csv_bundled_path(const char *variant);
char *puzzle_csv_mined_path(const char *variant);

#endif
