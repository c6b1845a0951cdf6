#include "window.h"

#include "actions.h"
#include "board/board_widget.h"
#include "buttons.h"
#include "common/clock.h"
#include "common/study.h"
#include "dialogs/dialogs.h"
#include "layout.h"
#include "menu.h"
#include "panel/panel.h"
#include "player_bar.h"
#include "speaker.h"
#include "study/evaluation_bar.h"
#include "study/steps.h"

enum { WIDTH = 1080, HEIGHT = 720 };

typedef struct window_parts {
    GActionMap *actions;
    AdwToastOverlay *toasts;
    AdwToast *toast; /* the one being shown, or NULL */
    AdwWindowTitle *title;
    GtkWidget *menu, *board, *bar, *layout;
    button_rows buttons;
    player_bar top, bottom;
    guint next_tick; /* the timer of a running clock, or 0 */
    guint prompting; /* the source that is about to open the view's prompt, or 0 */
    side_panel panel;
    speaker *speaker;
    bool large_text;
} window_parts;

static gboolean show_clocks(void *context)
{
    window *self = context;
    window_parts *parts = self->parts;
    const game_table *table = &self->table;
    int64_t now = rk_now_milliseconds();
    player_bar_show_clock(&parts->top, table, rk_other(table->board.bottom), now);
    player_bar_show_clock(&parts->bottom, table, table->board.bottom, now);
    g_clear_handle_id(&parts->next_tick, g_source_remove);
    int wait = clock_next_change(&table->view->clock, now);
    if (wait >= 0)
        parts->next_tick = g_timeout_add((guint)wait, show_clocks, self);
    return G_SOURCE_REMOVE;
}

static void follow_theme(rk_host *host)
{
    const char *theme = host->setting(host, "ui.theme");
    AdwColorScheme scheme = g_str_equal(theme, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                            : g_str_equal(theme, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                          : ADW_COLOR_SCHEME_DEFAULT;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
}

/* Scaling the desktop's resolution for fonts reaches every dialog and menu too. */
static void follow_text_size(window *self)
{
    enum { USUAL_DPI = 96 * 1024, LARGE_PERCENT = 140 };
    bool large = g_str_equal(self->host->setting(self->host, "ui.large_text"), "true");
    if (large == self->parts->large_text)
        return;
    self->parts->large_text = large;
    GtkSettings *desktop = gtk_settings_get_default();
    gtk_settings_reset_property(desktop, "gtk-xft-dpi");
    int dpi;
    g_object_get(desktop, "gtk-xft-dpi", &dpi, NULL);
    if (large)
        g_object_set(desktop, "gtk-xft-dpi", (dpi > 0 ? dpi : USUAL_DPI) * LARGE_PERCENT / 100,
                     NULL);
}

/* By now the dialog that began the game has closed. */
static gboolean follow_prompt(void *context)
{
    window *self = context;
    const rk_action *prompt = table_take_prompt(&self->table);
    if (prompt)
        action_take(self, prompt);
    self->parts->prompting = 0;
    return G_SOURCE_REMOVE;
}

static void show_subtitle(AdwWindowTitle *title, const game_table *table)
{
    const char *caption = table->view->caption;
    rk_text text = {0};
    say_profile(&text, table->view, table->voice);
    rk_text_printf(&text, "%s%s", text.length > 0 && *caption ? " · " : "", caption);
    adw_window_title_set_subtitle(title, rk_text_get(&text));
    rk_text_free(&text);
}

void window_show(window *self)
{
    window_parts *parts = self->parts;
    const game_table *table = &self->table;
    follow_theme(self->host);
    follow_text_size(self);
    speaker_follow(parts->speaker, table->view);
    g_autofree char *title = g_strconcat(table->view->variant_title, " – Rookery", NULL);
    gtk_window_set_title(self->toplevel, title);
    adw_window_title_set_title(parts->title, table->view->variant_title);
    show_subtitle(parts->title, table);
    window_name(parts->menu, "tooltip-text", RK_TR(table->voice, "Main menu"));
    actions_show(parts->actions, self);
    buttons_show(&parts->buttons, self);
    board_widget_show(parts->board, table->voice);
    player_bar_show(&parts->top, self, rk_other(table->board.bottom));
    player_bar_show(&parts->bottom, self, table->board.bottom);
    show_clocks(self);
    panel_show(&parts->panel, self);
    evaluation_bar_show(parts->bar, table);
    layout_favour_panel(parts->layout, panel_is_for_study(table->view));
    if (*table->view->prompt && !parts->prompting)
        parts->prompting = g_idle_add(follow_prompt, self);
}

static void on_toast_dismissed(AdwToast *toast, window_parts *parts)
{
    if (parts->toast == toast)
        g_clear_weak_pointer(&parts->toast);
}

void window_say(window *self, const char *text)
{
    /* A toast's own title is markup, and is cut off at one line. */
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "max-width-chars", 60, NULL);
    window_parts *parts = self->parts;
    /* Left in the queue, an older message would come back after this one. */
    if (parts->toast)
        adw_toast_dismiss(parts->toast);
    AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, NULL);
    g_set_weak_pointer(&parts->toast, toast);
    g_signal_connect(toast, "dismissed", G_CALLBACK(on_toast_dismissed), parts);
    adw_toast_overlay_add_toast(parts->toasts, toast);
}

void window_send(window *self, const char *name, const char *subject)
{
    table_act(&self->table, name, subject, NULL, 0);
    window_show(self);
}

void window_act(window *self, const char *name)
{
    window_send(self, name, NULL);
}

void window_add_keys(GtkWindow *frame, const char *keys, GtkPropagationPhase phase,
                     GtkShortcutAction *action)
{
    g_autofree char *any = g_strdelimit(g_strdup(keys), " ", '|');
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, phase);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(any), action));
    gtk_widget_add_controller(GTK_WIDGET(frame), controller);
}

void window_style(GtkWidget *widget, const char *style, bool wanted)
{
    (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
}

void window_name(GtkWidget *widget, const char *property, const char *name)
{
    if (property)
        g_object_set(widget, property, name, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

bool window_label(GtkWidget *label, const char *text)
{
    bool differs = !g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text);
    if (differs)
        gtk_label_set_text(GTK_LABEL(label), text);
    return differs;
}

GtkWidget *window_box(GtkOrientation orientation, const char *style, GtkWidget *const *children)
{
    GtkWidget *box = gtk_box_new(orientation, 0);
    gtk_widget_add_css_class(box, style);
    while (*children)
        gtk_box_append(GTK_BOX(box), *children++);
    return box;
}

void window_ask_for_move(window *self)
{
    gtk_widget_show(self->parts->panel.entry);
    gtk_widget_grab_focus(self->parts->panel.entry);
}

static void on_game_changed(void *self)
{
    window_show(self);
}

static void on_intent(void *context, board_intent intent)
{
    window *self = context;
    table_follow(&self->table, intent);
    window_show(self);
}

static void on_shape(void *context, rk_shape shape)
{
    window *self = context;
    table_draw_shape(&self->table, shape);
    window_show(self);
}

static void on_pencil(GtkToggleButton *pencil, GtkWidget *board)
{
    board_widget_set_pencil(board, gtk_toggle_button_get_active(pencil));
}

/* The first Tab goes to the board, past the header bar. */
static gboolean on_key(window *self, guint key)
{
    if (key != GDK_KEY_Tab || gtk_window_get_focus(self->toplevel))
        return FALSE;
    gtk_window_set_focus_visible(self->toplevel, TRUE);
    return gtk_widget_child_focus(self->parts->board, GTK_DIR_TAB_FORWARD);
}

static void load_style(const char *data_folder)
{
    GdkDisplay *display = gdk_display_get_default();
    g_autofree char *sheet = g_build_filename(data_folder, "gtk", "window.css", NULL);
    g_autofree char *icons = g_build_filename(data_folder, "icons", NULL);
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_path(style, sheet);
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    gtk_icon_theme_add_search_path(gtk_icon_theme_get_for_display(display), icons);
    gtk_window_set_default_icon_name("rookery");
}

static GtkWidget *header_new(window *self)
{
    GtkWidget *header = adw_header_bar_new();
    self->parts->title = ADW_WINDOW_TITLE(adw_window_title_new("", ""));
    adw_header_bar_set_title_widget(ADW_HEADER_BAR(header), GTK_WIDGET(self->parts->title));
    adw_header_bar_pack_start(ADW_HEADER_BAR(header), self->parts->buttons.at[PLACE_HEADER_START]);
    self->parts->menu = menu_button_new(self);
    adw_header_bar_pack_end(ADW_HEADER_BAR(header), self->parts->menu);
    adw_header_bar_pack_end(ADW_HEADER_BAR(header), self->parts->buttons.at[PLACE_HEADER_END]);
    return header;
}

static GtkWidget *content_new(window *self)
{
    window_parts *parts = self->parts;
    parts->board = board_widget_new(&self->table.board, self->art, on_intent, self);
    parts->top = player_bar_new();
    parts->bottom = player_bar_new();
    parts->buttons = buttons_new();
    parts->panel = panel_new(self, &parts->buttons);
    parts->toasts = ADW_TOAST_OVERLAY(adw_toast_overlay_new());
    parts->bar = evaluation_bar_new(self);
    parts->layout = layout_new(parts->top.widget, parts->board, parts->bottom.widget, parts->bar,
                               parts->panel.widget);
    adw_toast_overlay_set_child(parts->toasts, parts->layout);
    board_widget_allow_shapes(parts->board, on_shape);
    g_signal_connect(parts->buttons.pencil, "toggled", G_CALLBACK(on_pencil), parts->board);
    steps_connect(self, parts->board);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), header_new(self));
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(parts->toasts));
    gtk_widget_add_css_class(column, "game");
    return column;
}

static void build(window *self)
{
    load_style(self->host->data_folder);
    self->art = piece_art_new(self->host);
    self->toplevel = GTK_WINDOW(adw_window_new());
    self->parts = g_new0(window_parts, 1);
    self->parts->speaker = speaker_new(self->host);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    gtk_widget_insert_action_group(GTK_WIDGET(self->toplevel), "win", G_ACTION_GROUP(actions));
    self->parts->actions = G_ACTION_MAP(actions);
    adw_window_set_content(ADW_WINDOW(self->toplevel), content_new(self));
    gtk_window_set_default_size(self->toplevel, WIDTH, HEIGHT);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toplevel), keys);
}

bool window_open(window *self, rk_host *host, rk_problem *problem)
{
    *self = (window){.host = host};
    if (!table_open(&self->table, host, RK_SESSION_PACED, problem))
        return false;
    self->table.themed = true;
    build(self);
    table_listen(&self->table, on_game_changed, self);
    window_show(self);
    gtk_window_present(self->toplevel);
    const rk_action *first = host->first_action(self->table.session);
    if (first)
        action_take(self, first);
    gtk_window_set_focus(self->toplevel, NULL);
    return true;
}

void window_close(window *self)
{
    g_clear_handle_id(&self->parts->next_tick, g_source_remove);
    g_clear_handle_id(&self->parts->prompting, g_source_remove);
    if (self->parts->toast)
        adw_toast_dismiss(self->parts->toast);
    gtk_window_destroy(self->toplevel);
    piece_art_unref(self->art);
    speaker_free(self->parts->speaker);
    g_free(self->parts);
    table_close(&self->table);
}
