/* The signs that follow a move, such as "?!", and the inks in which moves are written. */
#ifndef GTK_STUDY_SIGNS_H
#define GTK_STUDY_SIGNS_H

#include <rookery/view.h>

typedef enum move_ink {
    INK_PLAIN,
    INK_FAINT, /* numbers and brackets */
    INK_COMMENT,
    INK_GOOD,
    INK_DUBIOUS,
    INK_MISTAKE,
    INK_BLUNDER,
    INK_COUNT
} move_ink;

/* 0xRRGGBBAA, for a light ground or a dark one. INK_PLAIN has none. */
uint32_t ink_colour(move_ink ink, bool dark);

typedef struct move_signs {
    const char *text;
    move_ink ink;
} move_signs;

/* signs_after() with their ink. */
move_signs signs_of(const rk_view *view, const rk_view_move *move, uint32_t ply);

/* Of the move that led to the position shown. */
move_signs signs_of_last_move(const rk_view *view);

#endif
