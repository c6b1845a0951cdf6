/* What a tutor shows on and beside a board. */
#ifndef ROOKERY_CARD_H
#define ROOKERY_CARD_H

#include <rookery/base.h>

typedef enum rk_tone { RK_TONE_PLAIN, RK_TONE_GOOD, RK_TONE_BAD } rk_tone;

typedef struct rk_arrow {
    rk_square from, to;
    rk_tone tone;
} rk_arrow;

typedef enum rk_shape_colour {
    RK_SHAPE_GREEN,
    RK_SHAPE_RED,
    RK_SHAPE_YELLOW,
    RK_SHAPE_BLUE
} rk_shape_colour;

#define RK_SHAPE_LETTERS "GRYB" /* by rk_shape_colour */

/* What a person has drawn: an arrow, or a circle if both squares are the same. */
typedef struct rk_shape {
    rk_square from, to;
    rk_shape_colour colour;
} rk_shape;

typedef enum rk_verdict {
    RK_UNJUDGED,
    RK_BEST,
    RK_GOOD,
    RK_INACCURACY,
    RK_MISTAKE,
    RK_BLUNDER
} rk_verdict;

typedef enum rk_button_role {
    RK_BUTTON_PLAIN,
    RK_BUTTON_MAIN,  /* the way on: at most one */
    RK_BUTTON_ANSWER /* one of the answers to a question; its title may be a sentence */
} rk_button_role;

typedef struct rk_button {
    const char *name; /* what to send back to press it: one word, such as "next" or "2" */
    const char *title;
    rk_button_role role;
} rk_button;

#endif
