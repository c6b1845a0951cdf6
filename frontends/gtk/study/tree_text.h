/* A game's tree as running text: the main line in bold, and each variation indented below it. */
#ifndef GTK_STUDY_TREE_TEXT_H
#define GTK_STUDY_TREE_TEXT_H

#include "study/signs.h"

#include <glib.h>

/* Variations that lie deeper than this run on, in brackets. */
enum { DEEPEST_INDENT = 3 };

/* It has no padding, so letters can be compared as bytes. */
typedef struct tree_letter {
    gunichar character;
    uint8_t ink, indent;
    bool bold, unbroken;
} tree_letter;

/* Where a move stands, with its number, among the letters. */
typedef struct tree_place {
    uint32_t node;
    int start, end;
} tree_place;

typedef struct tree_text {
    GArray *letters; /* of tree_letter */
    GArray *places;  /* of tree_place, in the order of the tree's nodes */
} tree_text;

/* Of a view with no tree, it is empty. */
tree_text tree_text_of(const rk_view *view);
void tree_text_free(tree_text *text);

#endif
