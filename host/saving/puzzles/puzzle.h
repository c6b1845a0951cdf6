/* A puzzle, in the texts that lichess's CSV has for one. Any thread. */
#ifndef HOST_SAVING_PUZZLES_PUZZLE_H
#define HOST_SAVING_PUZZLES_PUZZLE_H

#include "base/game.h"

enum {
    PUZZLE_ID_SIZE = 32,
    PUZZLE_MAX_PLIES = 64,
    PUZZLE_MOVES_SIZE = 512,
    PUZZLE_THEMES_SIZE = 256,
    PUZZLE_THEME_SIZE = 32,
    PUZZLE_MAX_RATING = 4000
};

/* In place of the opponent's move, where none led to the puzzle. */
#define PUZZLE_NO_LEAD "0000"

typedef struct puzzle {
    char id[PUZZLE_ID_SIZE];
    char fen[RK_FEN_SIZE];         /* before the opponent's move */
    char moves[PUZZLE_MOVES_SIZE]; /* that move and then the solution, from-to, with spaces */
    int32_t rating;
    char themes[PUZZLE_THEMES_SIZE]; /* with a space between */

    /* Of one that was a mistake in a game: that move. It has no rating, and any good move solves
     * it. Otherwise empty. */
    char played[RK_MOVE_TEXT_SIZE];
} puzzle;

typedef void puzzle_visitor(void *context, const puzzle *each);

/* The same as the rules know it. */
typedef struct puzzle_line {
    rk_position start;
    rk_move lead;                    /* the opponent's move, or RK_NO_MOVE */
    rk_position position;            /* after it */
    rk_move moves[PUZZLE_MAX_PLIES]; /* the solver has the first and the last */
    uint32_t count;
} puzzle_line;

/* Fails, and says why, unless the FEN can be played from and every move is legal. */
bool puzzle_read_line(const puzzle *self, const rk_rules *rules, puzzle_line *line,
                      rk_problem *problem);

/* Sets the FEN and the moves; `line->position` is not read. Is false if they do not fit. */
bool puzzle_write_line(puzzle *self, const rk_rules *rules, const puzzle_line *line);

/* Leaves out a theme that it has, that is not a name of letters and digits, or does not fit. */
void puzzle_add_theme(puzzle *self, const char *name);

/* Takes the next name from a text of themes. Is false at its end. */
bool themes_next(const char **themes, char name[PUZZLE_THEME_SIZE]);
bool themes_include(const char *themes, const char *name);

#endif
