/* The board controller: turns picks, drags and keys on a view into intents, and says how each
 * square should be drawn. It knows no toolkit, no host and no rules.
 *
 * Wherever a square is passed, RK_NO_SQUARE means "off the board". */
#ifndef COMMON_BOARD_H
#define COMMON_BOARD_H

#include <rookery/support/text.h>
#include <rookery/view.h>

/* Anyone may read it. Only the functions below change it. Start with `{0}` and board_start(). */
typedef struct board_controller {
    const rk_view *view; /* borrowed */
    rk_side bottom;
    bool show_moves;

    rk_square picked;
    bool held;     /* the button is still down on the picked piece */
    bool dragging; /* and the pointer has left its square since */
    bool repicked; /* it was picked before this press, so a plain click lets it go */
    rk_square hover;
    rk_square asked_about; /* a piece that was clicked and cannot be picked, but has help */

    bool focused; /* the board has the keyboard, and shows its cursor */
    rk_square cursor;

    /* The moves that differ only in their choice of piece, most valuable first. While there are
     * any, the front end offers them. */
    const rk_legal_move *options[RK_MAX_PIECE_KINDS];
    uint32_t option_count;
    uint32_t option; /* the one that Enter would take */
} board_controller;

typedef enum board_intent_kind {
    BOARD_NO_INTENT,   /* nothing happened that calls for words */
    BOARD_PICKED,      /* a piece was picked up, let go or asked about */
    BOARD_MOVE,        /* send `move`, which may be refused; a square where one is asked for */
    BOARD_EMPTY,       /* nothing stands on `square` */
    BOARD_ENEMY,       /* the piece on `square` is the other side's */
    BOARD_NOT_PLAYABLE /* nobody may move in this view */
} board_intent_kind;

typedef struct board_intent {
    board_intent_kind kind;
    rk_square square;
    char move[RK_MOVE_TEXT_SIZE];
} board_intent;

typedef enum board_key {
    BOARD_KEY_TAB, /* takes or gives up the focus */
    BOARD_KEY_UP,  /* arrows go as on the screen; the first one only takes the focus */
    BOARD_KEY_DOWN,
    BOARD_KEY_LEFT,
    BOARD_KEY_RIGHT,
    BOARD_KEY_SELECT, /* Enter or Space */
    BOARD_KEY_ESCAPE
} board_key;

/* What to draw over a view, beside its own marks. */
typedef struct board_overlay {
    rk_squares picked, cursor;
    rk_squares dots;    /* the picked piece can go here, and takes nothing on this square */
    rk_squares rings;   /* some move of the picked piece takes this one */
    rk_squares strikes; /* those dots from which it takes a piece that stands elsewhere */
    rk_squares prey;    /* those rings that it takes so */
    rk_squares target;  /* the reachable square under the pointer or the cursor */
    rk_squares doomed;  /* exactly what the move to `target` takes */
} board_overlay;

/* Shows a new game, with its own side at the bottom. Only the focus and show_moves carry over. */
void board_start(board_controller *board, const rk_view *view);

/* Shows another view of the same game. The old view must last until this returns. What is picked
 * stays picked if the position is the same. The board turns when the view's `bottom` changes. */
void board_show(board_controller *board, const rk_view *view);

void board_set_show_moves(board_controller *board, bool show_moves);
void board_set_focus(board_controller *board, bool focused);
void board_flip(board_controller *board);

/* The pointer. A click is a press and a release on one square. A press cancels an open choice. */
board_intent board_press(board_controller *board, rk_square square);
board_intent board_release(board_controller *board, rk_square square);
void board_hover(board_controller *board, rk_square square);

/* While a choice is open, the arrows and Tab go through its options. */
board_intent board_type(board_controller *board, board_key key);

/* Takes options[index]. */
board_intent board_choose(board_controller *board, uint32_t index);

/* Cancels the choice, if one is open, and puts the picked piece down. */
void board_let_go(board_controller *board);

/* The picked piece's action on its own square, or NULL; a pass is none. No click or key plays it: a
 * front end offers it by its title, and calls board_act_on_the_spot(). */
const rk_legal_move *board_spot_move(const board_controller *board);
board_intent board_act_on_the_spot(board_controller *board);

/* Of the piece that stands there, as its side calls it. */
const char *board_piece_title(const rk_view *view, rk_square square);

/* The name, the help and the note of the piece that is picked or asked about; what it takes from
 * each of its strikes, as "d6 d7 × d5"; and the title of that action. Each may add nothing. */
void board_say_picked(rk_text *text, const board_controller *board);
void board_say_strikes(rk_text *text, const board_controller *board);
void board_say_spot_move(rk_text *text, const board_controller *board);

/* The card's feedback, but for the answer to a wrong try once the learner has gone on to another:
 * picked a piece, or been refused. */
const char *board_feedback(const board_controller *board, const rk_problem *refusal);

board_overlay board_overlay_of(const board_controller *board);

/* What the picked piece takes elsewhere by going to a square. */
rk_squares board_prey_of(const board_controller *board, rk_square strike);

/* Row 0 is the top of the screen and column 0 its left. */
typedef struct board_place {
    int row, column;
} board_place;

rk_square board_square_at(const board_controller *board, int row, int column);
board_place board_place_of(const board_controller *board, rk_square square);

/* The coordinates to write beside the board. */
const char *board_row_label(const board_controller *board, int row);
const char *board_column_label(const board_controller *board, int column);

/* Light and dark alternate from a light corner at White's right hand. */
bool board_is_light(const board_controller *board, rk_square square);

#endif
