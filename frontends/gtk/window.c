#include "window.h"

#include "actions.h"

typedef struct window_parts {
    AdwToastOverlay *toasts;
} window_parts;

void window_show(window *self)
{
    gtk_window_set_title(self->toplevel, self->table.view->variant_title);
}

void window_say(window *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_toast_overlay_add_toast(self->parts->toasts, adw_toast_new(markup));
}

bool window_open(window *self, rk_host *host, rk_problem *problem)
{
    *self = (window){.host = host};
    if (!table_open(&self->table, host, RK_SESSION_PACED, problem))
        return false;
    self->parts = g_new0(window_parts, 1);
    self->toplevel = GTK_WINDOW(adw_window_new());
    self->parts->toasts = ADW_TOAST_OVERLAY(adw_toast_overlay_new());
    adw_window_set_content(ADW_WINDOW(self->toplevel), GTK_WIDGET(self->parts->toasts));
    gtk_window_set_default_size(self->toplevel, 940, 720);
    actions_install(self);
    window_show(self);
    gtk_window_present(self->toplevel);
    return true;
}

void window_close(window *self)
{
    gtk_window_destroy(self->toplevel);
    g_free(self->parts);
    table_close(&self->table);
}
