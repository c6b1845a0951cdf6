/* Where puzzles come from: a profile's mistakes, the game's bundled and mined files, and imports.
 * The files are read whenever they are wanted, and never before. No visitor may call the store. */
#ifndef HOST_SAVING_PUZZLES_SOURCES_H
#define HOST_SAVING_PUZZLES_SOURCES_H

#include "saving/puzzles/history.h"

/* A file that is not there, and a row that is bad, have no puzzle. */
void puzzles_in_files(const rk_rules *rules, puzzle_visitor *visit, void *context);

/* Adds their themes to the record. */
void puzzle_themes_in_files(const rk_rules *rules, puzzle_record *known);

bool has_puzzle_file(const rk_rules *rules);

/* One page of the imported ones. The query lacks only its size and variant. Its `after` moves on,
 * and becomes 0 after the last page. */
bool puzzles_imported(const puzzle_solver *solver, rk_puzzles_query *query, puzzle_visitor *visit,
                      void *context, rk_problem *problem);

/* Leaves the id of `found` empty if there is none, which is no failure. */
bool puzzle_find_imported(const puzzle_solver *solver, const char *id, puzzle *found,
                          rk_problem *problem);

/* Among all of them. Fails with "not_found". */
bool puzzle_find(const puzzle_solver *solver, const char *id, puzzle *found, rk_problem *problem);

#endif
