/* The state of the board widget, and what its parts offer one another. */
#ifndef GTK_BOARD_PARTS_H
#define GTK_BOARD_PARTS_H

#include "board_widget.h"

#include <rookery/support/grid.h>

/* Moments are on the monotonic clock, and 0 is long ago. */
typedef struct square_animation {
    rk_square origin; /* of the piece that slides here */
    gint64 slide_start;
    rk_view_square lost; /* the piece that fades from here */
    gint64 fade_start;
} square_animation;

typedef struct board_animation {
    char *variant; /* these three are of the position last shown */
    rk_side bottom;
    rk_view_square shown[RK_MAX_SQUARES]; /* only `kind` and `side` last */
    square_animation squares[RK_MAX_SQUARES];
    gint64 last_start;
    guint tick; /* 0 while nothing moves */
} board_animation;

typedef struct board_hand {
    rk_square pressed; /* where the button went down, while it is down */
    rk_square lifted;  /* the piece that follows the pointer */
    rk_square dropped; /* the piece whose drop is being reported */
    graphene_point_t point;
} board_hand;

G_DECLARE_FINAL_TYPE(BoardWidget, board_widget, BOARD, WIDGET, GtkWidget)

struct _BoardWidget { // NOLINT(bugprone-reserved-identifier): GObject's macros name it
    GtkWidget parent;
    board_controller *board;
    piece_art *art;
    board_listener *listener;       /* NULL while editing */
    const board_editing *editing;   /* NULL while playing */
    board_shape_listener *on_shape; /* or NULL */
    void *context;

    graphene_rect_t area; /* of the squares */
    float side;           /* of one square: a whole number, which keeps edges sharp */
    float rim;            /* around the area, for the labels of a board of points */
    board_hand hand;
    board_animation animation;
    rk_shape sketch; /* the shape being drawn; from RK_NO_SQUARE if there is none */
    bool pencil;

    /* These draw nothing. They hold the focus, and are what a screen reader sees. */
    GtkWidget *grid;
    GtkWidget *cells[RK_MAX_SQUARES]; /* row by row, as on the screen */
    int rows, columns;
    GtkWidget *options[RK_MAX_PIECE_KINDS];
};

/* board_widget.c */
graphene_rect_t board_bounds_of(const BoardWidget *self, rk_square square);
/* The squares with their rim. */
graphene_rect_t board_outline(const BoardWidget *self);
/* Catches up with a change to the controller. */
void board_refresh(BoardWidget *self);

/* cells.c */
void cells_create(BoardWidget *self);
void cells_destroy(BoardWidget *self);
void cells_update(BoardWidget *self);
void cells_allocate(BoardWidget *self);
bool cells_grab_focus(BoardWidget *self);

/* input.c */
void input_connect(BoardWidget *self);

/* sketch.c */
void sketch_follow(BoardWidget *self, rk_square square);
void sketch_drop(BoardWidget *self);
/* Whether the key began, ended or dropped a shape. */
bool sketch_type(BoardWidget *self, guint key);

/* animation.c */
void animation_follow_view(BoardWidget *self);
/* From 0 to 1, eased. */
float animation_progress(gint64 start, gint64 now);

/* chooser.c. The index `option_count` stands for the button that cancels. */
bool chooser_runs_upwards(const BoardWidget *self);
graphene_rect_t chooser_bounds_of(const BoardWidget *self, uint32_t index);
/* `option_count` where there is no option. */
uint32_t chooser_option_at(const BoardWidget *self, const graphene_point_t *point);

#endif
