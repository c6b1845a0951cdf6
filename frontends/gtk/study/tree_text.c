#include "study/tree_text.h"

#include <string.h>

/* A paragraph is laid out as a whole, so none may grow without end. */
enum { LONGEST_PARAGRAPH = 1200 };

/* In bytes. After a longer comment, the main line starts a new paragraph. */
enum { LONGEST_ASIDE = 48 };

typedef struct writer {
    tree_text text;
    uint8_t indent;
    guint paragraph; /* where the last one starts */
    bool in_bracket; /* one has just been opened */
} writer;

static void put(writer *self, const char *text, tree_letter style)
{
    style.indent = self->indent;
    for (; *text; text = g_utf8_next_char(text)) {
        style.character = g_utf8_get_char(text);
        g_array_append_val(self->text.letters, style);
    }
}

static void end_paragraph(writer *self)
{
    if (self->text.letters->len > self->paragraph)
        put(self, "\n", (tree_letter){0});
    self->paragraph = self->text.letters->len;
}

static void put_space(writer *self)
{
    if (self->text.letters->len > self->paragraph && !self->in_bracket)
        put(self, "\u2002", (tree_letter){0}); /* wide enough for the highlight */
    self->in_bracket = false;
}

static void put_comment(writer *self, const char *comment)
{
    if (!*comment)
        return;
    put_space(self);
    put(self, comment, (tree_letter){.ink = INK_COMMENT});
}

static void put_move(writer *self, const rk_view *view, const rk_view_node *node)
{
    bool main = node->depth == 0;
    move_signs signs = signs_of(view, &node->move, main ? node->ply : 0);
    tree_letter style = {.ink = (uint8_t)signs.ink, .bold = main, .unbroken = true};
    put_space(self);
    tree_place place = {.node = node->id, .start = (int)self->text.letters->len};
    if (node->numbered) {
        put(self, node->label, (tree_letter){.ink = INK_FAINT, .unbroken = true});
        put(self, "\u202f", (tree_letter){.ink = INK_FAINT, .unbroken = true});
    }
    put(self, node->move.written, style);
    put(self, signs.text, style);
    place.end = (int)self->text.letters->len;
    g_array_append_val(self->text.places, place);
}

static void put_node(writer *self, const rk_view *view, const rk_view_node *node)
{
    bool overlong = self->text.letters->len - self->paragraph > LONGEST_PARAGRAPH;
    if (node->opens && node->depth > DEEPEST_INDENT) {
        put_space(self);
        put(self, "(", (tree_letter){.ink = INK_FAINT});
        self->in_bracket = true;
    } else if (node->opens || (overlong && node->numbered)) {
        end_paragraph(self);
    }
    self->indent = (uint8_t)MIN(node->depth, DEEPEST_INDENT);
    put_comment(self, node->intro);
    put_move(self, view, node);
    put_comment(self, node->move.comment);
    if (node->depth == 0 && strlen(node->move.comment) > LONGEST_ASIDE)
        end_paragraph(self);
    for (uint32_t closed = 0; closed < node->closes; closed++) {
        if (node->depth - closed > DEEPEST_INDENT)
            put(self, ")", (tree_letter){.ink = INK_FAINT});
        else
            end_paragraph(self);
    }
}

tree_text tree_text_of(const rk_view *view)
{
    writer self = {.text = {g_array_new(FALSE, FALSE, sizeof(tree_letter)),
                            g_array_new(FALSE, FALSE, sizeof(tree_place))}};
    if (!view->tree)
        return self.text;
    put_comment(&self, view->tree->comment);
    end_paragraph(&self);
    for (uint32_t i = 0; i < view->tree->node_count; i++)
        put_node(&self, view, &view->tree->nodes[i]);
    if (*view->result_title) {
        end_paragraph(&self);
        self.indent = 0;
        put(&self, view->result_title, (tree_letter){.bold = true});
    }
    return self.text;
}

void tree_text_free(tree_text *text)
{
    g_clear_pointer(&text->letters, g_array_unref);
    g_clear_pointer(&text->places, g_array_unref);
}
