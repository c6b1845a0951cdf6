/* What a personality can be asked, and what it is told of the clocks. Plain data, which is copied.
 */
#ifndef HOST_SEATS_LUA_QUESTION_H
#define HOST_SEATS_LUA_QUESTION_H

#include <rookery/rules.h>

typedef enum question_kind {
    ASK_MOVE,
    ASK_DRAW,   /* `accept_draw`, after a plain search has scored the position */
    ASK_FINISH, /* `finish`: the game is over */
    ASK_BOOK    /* only how large its book is in this game */
} question_kind;

/* All zero asks for a move. */
typedef struct seat_question {
    question_kind kind;
    rk_side side; /* the player's own, with ASK_DRAW and ASK_FINISH */

    /* With ASK_FINISH. */
    rk_result result;
    char reason[48], opponent[128];
} seat_question;

typedef struct script_clocks {
    bool timed;
    int64_t left[2], increment; /* in milliseconds, by rk_side */
} script_clocks;

typedef enum draw_answer { DRAW_AS_USUAL, DRAW_ACCEPTED, DRAW_DECLINED } draw_answer;

/* What a personality has answered, beside a move. */
typedef struct script_answer {
    bool resigns;                  /* there is a move all the same, for where nobody can resign */
    bool has_finish, lacks_finish; /* neither, if the personality could not be loaded */
    draw_answer draw;
    uint32_t book_size; /* in moves, of both sides */
} script_answer;

#endif
