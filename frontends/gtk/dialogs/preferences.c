/* Each change holds at once, and is written to the person's file by the host. */
#include "dialogs/dialogs.h"
#include "dialogs/option_rows.h"

#include <string.h>

enum { WIDTH = 460 };

typedef struct preferences {
    dialog base;
    option_rows defaults;
} preferences;

void theme_follow_setting(rk_host *host)
{
    const char *theme = host->setting(host, "ui.theme");
    AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;
    if (strcmp(theme, "auto") != 0)
        scheme =
            strcmp(theme, "dark") == 0 ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
}

static const char *in_force(const dialog *self, const char *key)
{
    return self->owner->host->setting(self->owner->host, key);
}

static bool change(dialog *self, const char *key, const char *value)
{
    return strcmp(in_force(self, key), value) == 0 ||
           dialog_follow(self, table_change_setting(&self->owner->table, key, value));
}

static void on_chosen(void *context, AdwComboRow *row)
{
    dialog *self = context;
    change(self, choice_row_key(row), choice_row_value(row));
    theme_follow_setting(self->owner->host);
}

/* Another game may have ruled out the level or the personality, so all rows are kept. */
static void on_default_chosen(void *context, AdwComboRow *row)
{
    preferences *self = context;
    const char *values[OPTION_COUNT];
    option_rows_read(&self->defaults, values);
    bool all = row == self->defaults.rows[OPTION_VARIANT];
    for (game_option each = 0; each < OPTION_COUNT; each++)
        if (values[each] && (all || row == self->defaults.rows[each]))
            change(&self->base, option_key(each), values[each]);
}

static void fill(preferences *self);

static gboolean fill_again(GtkWidget *frame, GdkFrameClock *clock, void *context)
{
    (void)clock;
    preferences *self = context;
    gtk_window_set_focus(GTK_WINDOW(frame), NULL);
    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->base.body)));)
        gtk_box_remove(self->base.body, old);
    fill(self);
    return G_SOURCE_REMOVE;
}

/* The row cannot be replaced while it calls, so that waits for the next frame. */
static void on_language_chosen(void *context, AdwComboRow *row)
{
    preferences *self = context;
    on_chosen(self, row);
    gtk_widget_add_tick_callback(GTK_WIDGET(self->base.frame), fill_again, self, NULL);
}

static AdwComboRow *add_choice(dialog *self, GtkListBox *list, const char *key, const char *title,
                               choice_listener *listener)
{
    AdwComboRow *row = choice_row_new(key, title, listener, self);
    choice_row_fill(row, &self->owner->table, NULL, in_force(self, key));
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

static void on_switched(GtkSwitch *toggle, GParamSpec *property, dialog *self)
{
    (void)property;
    change(self, g_object_get_data(G_OBJECT(toggle), "key"),
           gtk_switch_get_active(toggle) ? "true" : "false");
}

static void add_switch(dialog *self, GtkListBox *list, const char *key, const char *title,
                       const char *subtitle)
{
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active",
                                     strcmp(in_force(self, key), "true") == 0, NULL);
    g_object_set_data_full(G_OBJECT(toggle), "key", g_strdup(key), g_free);
    g_signal_connect(toggle, "notify::active", G_CALLBACK(on_switched), self);
    GtkWidget *row = dialog_row_new(title, subtitle);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), toggle);
    g_object_set(row, "use-underline", TRUE, "activatable-widget", toggle, NULL);
    gtk_list_box_append(list, row);
}

static void fill(preferences *self)
{
    dialog *base = &self->base;
    const rk_voice *voice = base->owner->table.voice;
    gtk_window_set_title(base->frame, RK_TR(voice, "Preferences"));
    GtkListBox *list = dialog_add_list(base, NULL);
    AdwComboRow *language =
        add_choice(base, list, "ui.language", RK_TR(voice, "_Language"), on_language_chosen);
    add_choice(base, list, "ui.theme", RK_TR(voice, "_Theme"), on_chosen);
    add_switch(base, list, "ui.show_moves", RK_TR(voice, "_Show legal moves"), "");
    add_switch(base, list, "ui.coach", RK_TR(voice, "Coac_h"),
               RK_TR(voice, "Warns of a blunder, and offers to take it back."));
    add_switch(base, list, "persistence.enabled", RK_TR(voice, "_Keep games and the record"),
               RK_TR(voice, "A change holds from the next start."));

    const char *values[OPTION_COUNT];
    for (game_option each = 0; each < OPTION_COUNT; each++)
        values[each] = in_force(base, option_key(each));
    option_rows_add(&self->defaults, base, RK_TR(voice, "Defaults for new games"), values,
                    on_default_chosen);
    gtk_window_set_focus(base->frame, GTK_WIDGET(language));
}

void dialog_preferences(window *owner)
{
    preferences *self = dialog_create(owner, sizeof *self, "", WIDTH, -1);
    fill(self);
    gtk_window_present(self->base.frame);
}
