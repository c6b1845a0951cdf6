/* A session's moves and notes as the steps of a lesson file. */
#ifndef HOST_MODES_AUTHOR_STEPS_H
#define HOST_MODES_AUTHOR_STEPS_H

#include "session/mode.h"

/* The session shows moves of its record. */
typedef struct step_writer {
    rk_text *file;
    const rk_session *session;
    const rk_voice *voice; /* of the words that the teacher has left out */
} step_writer;

/* Adds "key: words" as one line, whatever the words hold. Blank ones add nothing. */
void write_entry(rk_text *file, const char *key, const char *words);

/* How many moves of the side to move follow on the board after `ply`. */
uint32_t own_moves_after(const rk_session *session, uint32_t ply);

/* Each is about the position after `ply` moves. Without `words`, its comment is the text. */
void write_sight(const step_writer *self, uint32_t ply, const char *words);
void write_task(const step_writer *self, uint32_t ply, uint32_t own_moves, const char *words);

/* Asks for the best move of a short search, or any as good. The position has a legal move. */
bool write_best_move_task(const step_writer *self, uint32_t ply, const char *words,
                          rk_problem *problem);

/* For each annotated move of one side. */
void write_annotated_moves(const step_writer *self, rk_side side);

#endif
