/* A CSV file of puzzles, into the store. */
#ifndef HOST_SAVING_PUZZLES_IMPORT_H
#define HOST_SAVING_PUZZLES_IMPORT_H

#include "saving/puzzles/history.h"

typedef struct import_count {
    int64_t stored, known, bad;
} import_count;

/* Reports each bad row, and goes on. Memory does not grow with the file, and what has been stored
 * stays if it is interrupted. */
bool puzzles_import(const puzzle_solver *solver, const char *path, import_count *count,
                    rk_problem *problem);

#endif
