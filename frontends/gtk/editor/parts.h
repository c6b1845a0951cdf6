/* What the parts of the editor share. */
#ifndef GTK_EDITOR_PARTS_H
#define GTK_EDITOR_PARTS_H

#include "board/board_widget.h"
#include "window.h"

typedef struct editor_tool {
    rk_side side;
    int32_t kind; /* RK_NO_PIECE for the eraser */
} editor_tool;

typedef struct editor {
    window *owner;
    rk_host *host;
    const rk_voice *voice;
    const rk_draft *draft;
    board_controller board;
    editor_tool tool;
    GPtrArray *variants;   /* their names, in the order of the selector */
    GHashTable *set_aside; /* by variant, the FEN that was left for another game */
    bool showing;          /* the widgets are being set, so their signals are not the user's */

    GtkWindow *toplevel;
    GtkWidget *board_widget, *status, *play, *copy, *fen;
    GtkWidget *palettes[2]; /* above and below the board */
    GtkWidget *turns[2];    /* by rk_side */
    GtkWidget *switches[RK_MAX_SWITCHES];
} editor;

/* editor.c: each of these changes the draft and shows it, or shows why it cannot. */
void editor_edit(editor *self, rk_draft_request edit);
void editor_load(editor *self, const char *fen); /* NULL for a start position */
void editor_follow_typing(editor *self, const char *fen);
void editor_change_game(editor *self, const char *variant);
void editor_use(editor *self, editor_tool tool, rk_square square);

void editor_flip(editor *self);
void editor_play(editor *self);
void editor_analyse(editor *self);
void editor_copy(editor *self);

/* layout.c: makes the dialog around `board_widget`. */
void editor_lay_out(editor *self);

/* controls.c */
GtkWidget *editor_game_selector_new(editor *self);
GtkWidget *editor_controls_new(editor *self);
GtkWidget *editor_fen_row_new(editor *self);
void editor_controls_show(editor *self);

/* palette.c */
void editor_palettes_fill(editor *self);
void editor_accept_palette_drops(editor *self);

#endif
