#include "editor.h"

#include "parts.h"

#include <rookery/support/fen.h>

static void show_status(editor *self, const char *text, bool is_refusal)
{
    gtk_label_set_text(GTK_LABEL(self->status), text);
    gtk_widget_set_tooltip_text(self->status, is_refusal ? text : NULL);
    (is_refusal ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->status, "error");
}

static void show_draft(editor *self)
{
    board_widget_show(self->board_widget, self->voice);
    editor_controls_show(self);
    show_status(self, self->draft->view->status, !self->draft->playable);
    gtk_widget_set_sensitive(self->play, self->draft->playable);
    gtk_widget_set_sensitive(self->copy, true);
}

static void show_fen(editor *self)
{
    self->showing = true;
    gtk_editable_set_text(GTK_EDITABLE(self->fen), self->draft->view->fen);
    self->showing = false;
}

static bool replace_draft(editor *self, rk_draft_request request)
{
    const rk_draft *old = self->draft;
    rk_problem problem = {.voice = self->voice};
    request.size = sizeof request;
    if (!request.variant)
        request.variant = old->view->variant;
    const rk_draft *draft = rk_editor(self->host)->draft(self->host, &request, &problem);
    if (!draft) {
        show_status(self, problem.detail, true);
        return false;
    }

    self->draft = draft;
    if (g_str_equal(draft->view->variant, old->view->variant)) {
        board_show(&self->board, draft->view);
    } else {
        board_start(&self->board, draft->view);
        self->tool = (editor_tool){RK_WHITE, 0};
        editor_palettes_fill(self);
    }
    show_draft(self);
    rk_editor(self->host)->free_draft(old);
    return true;
}

void editor_edit(editor *self, rk_draft_request edit)
{
    edit.fen = self->draft->view->fen;
    if (replace_draft(self, edit))
        show_fen(self);
}

void editor_load(editor *self, const char *fen)
{
    if (replace_draft(self, (rk_draft_request){.fen = fen}))
        show_fen(self);
}

void editor_follow_typing(editor *self, const char *fen)
{
    if (!replace_draft(self, (rk_draft_request){.fen = fen})) {
        gtk_widget_set_sensitive(self->play, false);
        gtk_widget_set_sensitive(self->copy, false);
    }
}

void editor_change_game(editor *self, const char *variant)
{
    const rk_view *view = self->draft->view;
    g_hash_table_insert(self->set_aside, g_strdup(view->variant), g_strdup(view->fen));
    const char *fen = g_hash_table_lookup(self->set_aside, variant);
    if (replace_draft(self, (rk_draft_request){.variant = variant, .fen = fen}))
        show_fen(self);
}

void editor_use(editor *self, editor_tool tool, rk_square square)
{
    rk_edit edit = tool.kind == RK_NO_PIECE ? RK_EDIT_REMOVE : RK_EDIT_PUT;
    editor_edit(self, (rk_draft_request){
                          .edit = edit, .square = square, .side = tool.side, .kind = tool.kind});
}

void editor_flip(editor *self)
{
    board_flip(&self->board);
    board_widget_show(self->board_widget, self->voice);
    editor_palettes_fill(self);
}

static void close_if(editor *self, bool started)
{
    window *owner = self->owner;
    if (!started)
        show_status(self, owner->table.refusal.detail, true);
    table_clear_refusal(&owner->table);
    window_show(owner);
    if (started)
        gtk_window_close(self->toplevel);
}

void editor_play(editor *self)
{
    const rk_view *view = self->draft->view;
    close_if(self, table_set_up(&self->owner->table, view->variant, view->fen));
}

void editor_analyse(editor *self)
{
    game_table *table = &self->owner->table;
    rk_game_request request = {.variant = self->draft->view->variant,
                               .fen = self->draft->view->fen,
                               .white = "human",
                               .black = "human",
                               .clock = "none"};
    close_if(self, table_new_game(table, &request) && table_act(table, "analyse", NULL, NULL, 0));
}

void editor_copy(editor *self)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self->copy), self->draft->view->fen);
    if (self->draft->playable)
        show_status(self, RK_TR(self->voice, "The FEN is copied."), false);
}

static void remove_piece(void *context, rk_square square)
{
    editor_edit(context, (rk_draft_request){.edit = RK_EDIT_REMOVE, .square = square});
}

/* A second click takes back the first. */
static void select_square(void *context, rk_square square)
{
    editor *self = context;
    const rk_view_square *content = &self->draft->view->squares[square];
    if (content->kind == self->tool.kind && content->side == self->tool.side)
        remove_piece(self, square);
    else
        editor_use(self, self->tool, square);
}

static void drop_piece(void *context, rk_square from, rk_square to)
{
    rk_edit edit = to == RK_NO_SQUARE ? RK_EDIT_REMOVE : RK_EDIT_MOVE;
    editor_edit(context, (rk_draft_request){.edit = edit, .square = from, .to = to});
}

static bool type_piece(void *context, rk_square square, gunichar character)
{
    editor *self = context;
    const rk_view *view = self->draft->view;
    rk_side side = g_unichar_isupper(character) ? RK_WHITE : RK_BLACK;
    for (uint32_t kind = 0; kind < view->piece_count; kind++) {
        if (character == (gunichar)rk_letter_of(side, view->pieces[kind].letter)) {
            editor_use(self, (editor_tool){side, (int32_t)kind}, square);
            return true;
        }
    }
    return false;
}

static void free_editor(gpointer data)
{
    editor *self = data;
    rk_editor(self->host)->free_draft(self->draft);
    g_ptr_array_unref(self->variants);
    g_hash_table_unref(self->set_aside);
    g_free(self);
}

void editor_open(window *owner)
{
    static const board_editing editing = {select_square, drop_piece, remove_piece, type_piece};
    const game_table *table = &owner->table;
    rk_problem problem = {.voice = table->voice};
    rk_draft_request request = {sizeof request, .variant = table->view->variant,
                                .fen = table->view->fen};
    const rk_draft *draft = rk_editor(owner->host)->draft(owner->host, &request, &problem);
    if (!draft) {
        window_say(owner, problem.detail);
        return;
    }

    editor *self = g_new(editor, 1);
    *self = (editor){
        .owner = owner,
        .host = owner->host,
        .voice = table->voice,
        .draft = draft,
        .variants = g_ptr_array_new_with_free_func(g_free),
        .set_aside = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    board_start(&self->board, draft->view);
    if (self->board.bottom != table->board.bottom)
        board_flip(&self->board);
    self->board_widget = board_widget_new_for_editing(&self->board, owner->art, &editing, self);

    editor_lay_out(self);
    g_object_set_data_full(G_OBJECT(self->toplevel), "editor", self, free_editor);
    editor_palettes_fill(self);
    editor_accept_palette_drops(self);
    show_draft(self);
    show_fen(self);
    gtk_widget_grab_focus(self->board_widget);
    gtk_window_present(self->toplevel);
}
