#include "study/tree_buffer.h"

#include "board/layers.h"

#include <adwaita.h>
#include <string.h>

typedef struct tags {
    GtkTextTag *inks[INK_COUNT], *indents[DEEPEST_INDENT + 1], *bold, *unbroken;
} tags;

static tags *tags_of(GtkTextBuffer *buffer)
{
    return g_object_get_data(G_OBJECT(buffer), "tags");
}

static void follow_theme(GtkTextBuffer *buffer)
{
    bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    for (move_ink ink = INK_FAINT; ink < INK_COUNT; ink++) {
        GdkRGBA colour = colour_of(ink_colour(ink, dark));
        g_object_set(tags_of(buffer)->inks[ink], "foreground-rgba", &colour, NULL);
    }
}

void tree_buffer_prepare(GtkTextBuffer *buffer)
{
    tags *all = g_new0(tags, 1);
    g_object_set_data_full(G_OBJECT(buffer), "tags", all, g_free);
    for (move_ink ink = INK_FAINT; ink < INK_COUNT; ink++)
        all->inks[ink] = gtk_text_buffer_create_tag(buffer, NULL, NULL);
    for (int depth = 1; depth <= DEEPEST_INDENT; depth++)
        all->indents[depth] = gtk_text_buffer_create_tag(
            buffer, NULL, "left-margin", TREE_MARGIN + depth * TREE_INDENT, "scale", 0.94, NULL);
    all->bold = gtk_text_buffer_create_tag(buffer, NULL, "weight", PANGO_WEIGHT_BOLD, NULL);
    all->unbroken = gtk_text_buffer_create_tag(buffer, NULL, "allow-breaks", FALSE, NULL);
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    follow_theme(buffer);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_theme), buffer, G_CONNECT_SWAPPED);
}

/* A letter has at most one tag of each kind. */
typedef enum tag_kind { TAG_INK, TAG_INDENT, TAG_BOLD, TAG_UNBROKEN, TAG_KIND_COUNT } tag_kind;

static GtkTextTag *tag_of(const tags *all, const tree_letter *letter, tag_kind kind)
{
    GtkTextTag *const by_kind[TAG_KIND_COUNT] = {
        all->inks[letter->ink], all->indents[letter->indent], letter->bold ? all->bold : NULL,
        letter->unbroken ? all->unbroken : NULL};
    return by_kind[kind];
}

static void apply_tags(GtkTextBuffer *buffer, const tree_letter *letters, int start, int end,
                       tag_kind kind)
{
    const tags *all = tags_of(buffer);
    for (int next; start < end; start = next) {
        GtkTextTag *tag = tag_of(all, &letters[start], kind);
        for (next = start + 1; next < end && tag_of(all, &letters[next], kind) == tag;)
            next++;
        if (!tag)
            continue;
        GtkTextIter from, to;
        gtk_text_buffer_get_iter_at_offset(buffer, &from, start);
        to = from;
        gtk_text_iter_forward_chars(&to, next - start);
        gtk_text_buffer_apply_tag(buffer, tag, &from, &to);
    }
}

static bool same_letter(const GArray *one, guint here, const GArray *other, guint there)
{
    return memcmp(&g_array_index(one, tree_letter, here), &g_array_index(other, tree_letter, there),
                  sizeof(tree_letter)) == 0;
}

void tree_buffer_change(GtkTextBuffer *buffer, const GArray *old, const GArray *letters)
{
    guint start = 0, old_end = old->len, end = letters->len;
    while (start < MIN(old_end, end) && same_letter(old, start, letters, start))
        start++;
    while (start < MIN(old_end, end) && same_letter(old, old_end - 1, letters, end - 1))
        old_end--, end--;

    g_autoptr(GString) text = g_string_new("");
    for (guint i = start; i < end; i++)
        g_string_append_unichar(text, g_array_index(letters, tree_letter, i).character);
    GtkTextIter from, to;
    gtk_text_buffer_get_iter_at_offset(buffer, &from, (int)start);
    gtk_text_buffer_get_iter_at_offset(buffer, &to, (int)old_end);
    gtk_text_buffer_delete(buffer, &from, &to);
    gtk_text_buffer_insert(buffer, &to, text->str, (int)text->len);
    gtk_text_buffer_get_iter_at_offset(buffer, &from, (int)start);
    gtk_text_buffer_remove_all_tags(buffer, &from, &to);
    for (tag_kind kind = 0; kind < TAG_KIND_COUNT; kind++)
        apply_tags(buffer, (const tree_letter *)(void *)letters->data, (int)start, (int)end, kind);
}
