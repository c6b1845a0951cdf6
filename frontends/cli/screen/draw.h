/* Draws any view. Nothing here reads input or calls the host. */
#ifndef ROOKERY_SCREEN_DRAW_H
#define ROOKERY_SCREEN_DRAW_H

#include "keys.h"
#include "layout.h"

#include <common/board.h>
#include <rookery/support/text.h>

/* How far the card is scrolled, and what it said then. Drawing keeps it up to date. */
typedef struct card_scroll {
    int first;
    rk_text text, feedback;
} card_scroll;

/* The tree as it was last laid out, and how far it is scrolled. Its owner frees `places`. */
typedef struct node_place node_place;
typedef struct tree_scroll {
    uint64_t edition;
    uint32_t judged;
    int width, rows;
    node_place *places;
    uint32_t node;
    int first, height;
} tree_scroll;

/* All that one frame shows. */
typedef struct scene {
    const board_controller *board; /* and through it, the view */
    const rk_voice *voice;
    const rk_problem *refusal; /* its detail is empty if there is none */
    const char *typed;
    int64_t now; /* by rk_now_milliseconds() */
    card_scroll *scroll;
    const rk_view_style *style;
    tree_scroll *tree;
    int *explored;   /* the first of the explorer's moves in sight; drawing keeps it in bounds */
    int line;        /* the engine's line that was chosen */
    rk_shape sketch; /* what is being drawn, unless `from` is RK_NO_SQUARE */
    rk_shape_colour brush;
    bool drawing; /* the cursor and the left button draw, and move no piece */
} scene;

/* It turns at each beat while the computer thinks, or the tutor works. */
enum { BEAT_MS = 120 };
const char *spinner_of(const canvas *on, const scene *shown);

void draw_board(const canvas *on, const grid *squares, const scene *shown);

/* What draw_board() draws between the labels, where pieces stand on points. */
void draw_points(const canvas *on, const grid *points, const scene *shown);

/* One line: the name, the pieces taken, the points or the lead, and the clock. */
void draw_player(const canvas *on, area line, const scene *shown, rk_side side);

/* The pieces that a move can choose between, over the board. */
void draw_chooser(canvas *on, area window, const grid *squares, const scene *shown);

void draw_moves(canvas *on, area place, const rk_view *view);

typedef struct move_signs {
    const char *text;
    ink pen;
} move_signs;

/* signs_after() with their ink. */
move_signs signs_of(const rk_view *view, const rk_view_move *move, uint32_t ply);

void draw_tree(canvas *on, area place, const scene *shown);

/* Cuts its rows off the top of `place`: no more than `room`, if the lines themselves allow. */
void draw_engine(canvas *on, area *place, const scene *shown, int room);
void draw_evaluation(const canvas *on, area bar, const board_controller *board);

void draw_explorer(canvas *on, area place, const scene *shown);

/* Cuts the last column off a window onto so many rows, for the signs that there are more. */
void draw_scrolling(canvas *on, area *window, target_kind kind, int first, int rows);

/* Fills a bar from below with one side's share, and the rest with the other's. */
void draw_share(const canvas *on, area bar, rk_side below, double share);

void draw_graph(canvas *on, area place, const rk_view *view);

/* The rows in which the card would not have to scroll. */
int card_rows(canvas *on, int width, const scene *shown);
void draw_card(canvas *on, area place, const scene *shown);

/* The game's title, and the steps through its moves. */
void draw_heading(canvas *on, area line, const rk_view *view);

/* Cuts the rows for the actions off the bottom of `place`. */
void draw_commands(canvas *on, area *place, const scene *shown, bool roomy);

/* The moves, the card, the notes, the prompt and the commands. Returns the cell where typing goes
 * on. */
area draw_panel(canvas *on, area place, const scene *shown);

#endif
