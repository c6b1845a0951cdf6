#include "study/steps.h"

#include "common/study.h"

/* The board's cursor, a typed text and a menu keep their own keys. */
static bool keys_are_free(const window *owner)
{
    const game_table *table = &owner->table;
    GtkWidget *focus = gtk_window_get_focus(owner->toplevel);
    if (table->board.focused || table->board.picked != RK_NO_SQUARE ||
        table->view->card.kind == RK_CARD_LESSON)
        return false;
    if (focus && GTK_IS_EDITABLE(focus))
        return !*gtk_editable_get_text(GTK_EDITABLE(focus));
    return !focus || !gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
}

static const char *step_for(guint key)
{
    switch (key) {
    case GDK_KEY_Left:
        return "back";
    case GDK_KEY_Right:
        return "next";
    case GDK_KEY_Home:
        return "first";
    case GDK_KEY_End:
        return "last";
    default:
        return NULL;
    }
}

static gboolean on_key(window *owner, guint key, guint code G_GNUC_UNUSED, GdkModifierType held)
{
    if ((held & gtk_accelerator_get_default_mod_mask()) || !keys_are_free(owner))
        return FALSE;
    if (step_for(key))
        table_look(&owner->table, step_for(key));
    else if (owner->table.view->tree && (key == GDK_KEY_Up || key == GDK_KEY_Down))
        table_go_to_fork(&owner->table, key == GDK_KEY_Up ? -1 : 1);
    else
        return FALSE;
    window_show(owner);
    return TRUE;
}

/* Not in play, where a slip of the finger would take the position away. */
static gboolean on_wheel(window *owner, double across G_GNUC_UNUSED, double down)
{
    const rk_view *view = owner->table.view;
    if (down == 0 || !(view->analysing || view->card.kind == RK_CARD_REVIEW))
        return FALSE;
    table_look(&owner->table, down < 0 ? "back" : "next");
    window_show(owner);
    return TRUE;
}

void steps_connect(window *owner, GtkWidget *board)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), owner);
    gtk_widget_add_controller(GTK_WIDGET(owner->toplevel), keys);

    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), owner);
    gtk_widget_add_controller(board, wheel);
}
