/* The puzzles that a profile's own mistakes have become, in the store's named values:
 *
 *     mistake/GAME/ID    "FEN|MOVES|PLAYED"    as in a puzzle, and then the move from the game */
#ifndef HOST_SAVING_PUZZLES_MISTAKES_H
#define HOST_SAVING_PUZZLES_MISTAKES_H

#include "saving/puzzles/history.h"

#define MISTAKE_PREFIX "mistake/"

/* The line has the better move. A position makes one puzzle, however often it went wrong. */
bool mistake_add(const puzzle_solver *solver, const puzzle_line *line, rk_move played,
                 rk_problem *problem);

/* In any order. The visitor must not call the store. */
bool mistakes_each(const puzzle_solver *solver, puzzle_visitor *visit, void *context,
                   rk_problem *problem);

#endif
