#include "paragraphs.h"

#include <string.h>

enum { GREATEST_HEIGHT = 440 };

/* A scrolled window asks for the height of its text at this width, whatever its own is. */
enum { LINE_CHARACTERS = 28 };

/* In characters. A longer word may be broken, so that it cannot widen the panel. */
enum { LONGEST_WHOLE_WORD = 10 };

GtkWidget *paragraph_label_new(const char *style, GtkAccessibleRole role)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "accessible-role", role, "xalign", 0.0, "wrap",
                                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), LINE_CHARACTERS);
    gtk_widget_add_css_class(label, style);
    return label;
}

/* Pango would break a Korean word between any two syllables. */
static PangoAttrList *whole_words(const char *text)
{
    PangoAttrList *words = pango_attr_list_new();
    for (const char *word = text; *word; word += strspn(word, " \n")) {
        size_t length = strcspn(word, " \n");
        if (g_utf8_strlen(word, (gssize)length) <= LONGEST_WHOLE_WORD) {
            PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);
            whole->start_index = (guint)(word - text);
            whole->end_index = whole->start_index + (guint)length;
            pango_attr_list_insert(words, whole);
        }
        word += length;
    }
    return words;
}

void paragraph_show(GtkWidget *label, const char *text)
{
    gtk_widget_set_visible(label, *text != '\0');
    if (g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        return;
    g_autoptr(PangoAttrList) words = whole_words(text);
    g_object_set(label, "label", text, "attributes", words, NULL);
}

GtkWidget *paragraph_scroller_new(GtkWidget *column)
{
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE,
                                       "vscroll-policy", GTK_SCROLL_NATURAL, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                        GREATEST_HEIGHT, NULL);
}
