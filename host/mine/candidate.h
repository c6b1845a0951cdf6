/* Makes a puzzle of a position: proves it, rates it and names its themes. */
#ifndef HOST_MINE_CANDIDATE_H
#define HOST_MINE_CANDIDATE_H

#include "mine/probe.h"
#include "saving/puzzles/puzzle.h"

#include <rookery/tutor.h>

/* Whether `answer` only takes the piece with which the opponent has just taken. */
bool candidate_takes_back(const rk_rules *rules, const puzzle_line *line, rk_move answer);

/* Whether searches of that size find a puzzle after the line's lead. The adviser may be NULL. The
 * last theme is the phase of the game. */
bool candidate_make(const probe *with, const rk_adviser *adviser, puzzle_line line, uint64_t nodes,
                    puzzle *made);

#endif
