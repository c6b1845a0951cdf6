/* Optional, for rules: how a game looks and is spoken of, where that is not as in chess. Titles are
 * English, and are translated by the rules' catalog. */
#ifndef ROOKERY_LOOK_H
#define ROOKERY_LOOK_H

#include <rookery/rules.h>

#define RK_LOOK_EXTENSION "look/1"

/* A straight line on the board, from the middle of one square to that of another. */
typedef struct rk_segment {
    rk_square from, to;
} rk_segment;

/* One way to draw the pieces. Its pictures are found beside the plugin, as
 * GAME/STYLE/white-PIECE.svg and black-PIECE.svg, by the names of the rules, the style and the
 * kind. Each is square, and is drawn as large as a square is. */
typedef struct rk_piece_style {
    const char *name, *title;
    const char *const *glyphs[2]; /* by rk_side and kind, for a terminal: one or two cells wide */
} rk_piece_style;

/* What is zero or NULL is as in chess. */
typedef struct rk_look_extension {
    bool points;             /* pieces stand where the lines cross, and not on chequered squares */
    const rk_segment *lines; /* beside those of the files and ranks */
    uint32_t line_count;
    const char *side_titles[2]; /* by rk_side: "Cho" */
    uint32_t side_colours[2];   /* 0xRRGGBB, of their glyphs on a light ground */

    /* By kind, where Black's piece has another title; or NULL. If it differs only in translation,
     * put a context before a bar: "Han|soldier" is shown in English as "soldier". */
    const char *const *black_titles;

    const rk_piece_style *styles; /* the usual one first */
    uint32_t style_count;

    /* Where points can decide the game: a side's, which boards then always show. */
    double (*score)(const rk_rules *rules, const rk_position *position, rk_side side);
} rk_look_extension;

/* How people write this game in one language. The rules' read_move() reads it in every language.
 * PGN, JSON and scripts keep to the rules' own notations. */
#define RK_LOCAL_NOTATION_EXTENSION "local-notation/1"

typedef struct rk_local_notation_extension {
    const char *language; /* "ko" */
    void (*write_move)(const rk_rules *rules, const rk_position *position, rk_move move,
                       char text[RK_MOVE_TEXT_SIZE]);

    /* A square is named by the two labels, each of at most four bytes. */
    const char *const *file_labels, *const *rank_labels;
    bool rank_first;
} rk_local_notation_extension;

#endif
