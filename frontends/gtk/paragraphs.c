#include "paragraphs.h"

enum { GREATEST_HEIGHT = 440 };

/* A scrolled window asks for the height of its text at this width, whatever its own is. */
enum { LINE_CHARACTERS = 28 };

GtkWidget *paragraph_label_new(const char *style, GtkAccessibleRole role)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "accessible-role", role, "xalign", 0.0, "wrap",
                                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), LINE_CHARACTERS);
    gtk_widget_add_css_class(label, style);
    return label;
}

void paragraph_show(GtkWidget *label, const char *text)
{
    g_object_set(label, "label", text, "visible", *text != '\0', NULL);
}

GtkWidget *paragraph_scroller_new(GtkWidget *column)
{
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE,
                                       "vscroll-policy", GTK_SCROLL_NATURAL, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                        GREATEST_HEIGHT, NULL);
}
