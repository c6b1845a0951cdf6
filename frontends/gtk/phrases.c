#include "phrases.h"

typedef struct phrase {
    const char *property, *text;
} phrase;

static void translate(GtkWidget *widget, const phrase *bound, const rk_voice *voice)
{
    const char *words = RK_TR(voice, bound->text);
    if (bound->property)
        g_object_set(widget, bound->property, words, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                   -1);
}

void phrase_bind(window *self, GtkWidget *widget, const char *property, const char *text)
{
    phrase bound = {property, text};
    g_object_set_data_full(G_OBJECT(widget), "phrase", g_memdup2(&bound, sizeof bound), g_free);
    translate(widget, &bound, self->table.voice);
}

void phrases_show(GtkWidget *widget, const rk_voice *voice)
{
    const phrase *bound = g_object_get_data(G_OBJECT(widget), "phrase");
    if (bound)
        translate(widget, bound, voice);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        phrases_show(child, voice);
}
