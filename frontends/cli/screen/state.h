/* What the parts of the full screen that act on input share. */
#ifndef ROOKERY_SCREEN_STATE_H
#define ROOKERY_SCREEN_STATE_H

#include "actions.h"
#include "dialog.h"
#include "draw.h"

#include <common/table.h>

/* An action on its way. It outlasts the view or list that offered it. */
typedef struct chosen_action {
    rk_text name, label;
    rk_text subject; /* or empty */
    rk_action_kind kind;
    list_fate fate;
} chosen_action;

enum { MOST_LISTS_BEHIND = 4 };

struct screen {
    game_table table;
    dialog dialog;
    dialog question;                  /* in its place, until the chosen action is confirmed */
    dialog behind[MOST_LISTS_BEHIND]; /* the lists that led to the dialog, and come back after it */
    int behind_count;
    chosen_action chosen;
    card_scroll scroll;
    rk_text typed;

    /* As in a scene. */
    tree_scroll tree;
    int explored, line;
    rk_shape sketch;
    rk_shape_colour brush;
    bool drawing;

    bool done;

    /* As last drawn, which is what a click refers to. */
    canvas canvas;
    layout layout;
    bool fits;
};

static inline dialog *top_dialog(screen *self)
{
    return self->question.title ? &self->question : &self->dialog;
}

void screen_handle(screen *self, const event *input);

/* Opens what the view asks for, once no dialog is in the way. */
void screen_follow_prompt(screen *self);

/* A press, drag or release that is meant for the board. */
void screen_point(screen *self, const event *input);

#endif
