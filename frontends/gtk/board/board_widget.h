/* The board: draws a controller and its view, and feeds it the pointer and the keys. It takes any
 * room that it is given, and centres the largest board with square squares in it. */
#ifndef GTK_BOARD_BOARD_WIDGET_H
#define GTK_BOARD_BOARD_WIDGET_H

#include "piece_art.h"

#include <common/board.h>

/* Never hears BOARD_NO_INTENT. It may replace the view, and then calls board_widget_show(). */
typedef void board_listener(void *context, board_intent intent);

/* The controller has been started. It and its view must last while the widget is in a window. */
GtkWidget *board_widget_new(board_controller *board, piece_art *art, board_listener *listener,
                            void *context);

/* An end that is off the board is RK_NO_SQUARE. It may replace the view, as a board_listener may.
 */
typedef void board_shape_listener(void *context, rk_shape shape);

/* Lets shapes be drawn in analysis. With the pencil, the primary button and a finger draw too. */
void board_widget_allow_shapes(GtkWidget *widget, board_shape_listener *listener);
void board_widget_set_pencil(GtkWidget *widget, bool pencil);

/* To be called after any change to the controller or its view. Pieces that have moved since the
 * last call slide to their squares. */
void board_widget_show(GtkWidget *widget, const rk_voice *voice);

/* The size of the largest board that fits in this room. */
GtkRequisition board_widget_size_within(GtkWidget *widget, int width, int height);

/* The square at a point of the widget, or RK_NO_SQUARE. */
rk_square board_widget_square_at(GtkWidget *widget, double x, double y);

/* What is done to a board that is being set up. Any of these may replace the view, and then calls
 * board_widget_show(). None is NULL. */
typedef struct board_editing {
    /* A press and a release on one square, or Enter or Space on the cursor. */
    void (*select)(void *context, rk_square square);
    /* A piece was dragged to another square, or to RK_NO_SQUARE off the board. */
    void (*drop)(void *context, rk_square from, rk_square to);
    /* A secondary click, or Delete or Backspace on the cursor. */
    void (*secondary)(void *context, rk_square square);
    /* A key on the cursor that types a character, such as a piece's letter. True if it was used. */
    bool (*type)(void *context, rk_square square, gunichar character);
} board_editing;

/* A board on which any piece can be dragged, nothing is picked and nothing slides. Of the view it
 * needs only `files`, `ranks`, `pieces`, `look`, `squares` and `bottom`. */
GtkWidget *board_widget_new_for_editing(board_controller *board, piece_art *art,
                                        const board_editing *editing, void *context);

#endif
