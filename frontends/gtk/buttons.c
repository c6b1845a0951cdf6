#include "buttons.h"

#include "actions.h"
#include "paragraphs.h"

enum { GAP = 6 };

button_rows buttons_new(void)
{
    static const char *const styles[PLACE_COUNT] = {[PLACE_WORDS] = "worded",
                                                    [PLACE_TUTOR] = "worded",
                                                    [PLACE_STUDY] = "switches",
                                                    [PLACE_CARD] = "tutor-buttons",
                                                    [PLACE_ANSWERS] = "answers"};
    button_rows rows = {.toolbar = gtk_center_box_new(),
                        .pencil =
                            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name",
                                         "document-edit-symbolic", "focus-on-click", FALSE, NULL)};
    for (button_place place = 0; place < PLACE_COUNT; place++) {
        rows.at[place] = gtk_box_new(place == PLACE_ANSWERS ? GTK_ORIENTATION_VERTICAL
                                                            : GTK_ORIENTATION_HORIZONTAL,
                                     styles[place] ? GAP : 0);
        if (styles[place])
            gtk_widget_add_css_class(rows.at[place], styles[place]);
    }
    gtk_center_box_set_start_widget(
        GTK_CENTER_BOX(rows.toolbar),
        window_box(GTK_ORIENTATION_HORIZONTAL, "start",
                   (GtkWidget *[]){rows.at[PLACE_PLAY], rows.at[PLACE_BESIDE_STEPS], NULL}));
    gtk_center_box_set_end_widget(GTK_CENTER_BOX(rows.toolbar), rows.at[PLACE_BOARD]);
    gtk_widget_add_css_class(rows.toolbar, "toolbar");
    rows.study = window_box(GTK_ORIENTATION_HORIZONTAL, "worded",
                            (GtkWidget *[]){rows.at[PLACE_STUDY], rows.pencil, NULL});
    gtk_box_set_spacing(GTK_BOX(rows.study), GAP);
    return rows;
}

static bool is_named(const rk_action *action, const char *one, const char *other)
{
    return g_str_equal(action->name, one) || g_str_equal(action->name, other);
}

/* The moves need the height, so the way back goes into the header bar, across from the library. */
static button_place place_in_analysis(const rk_action *action, const rk_view *view)
{
    if (action->group == RK_GROUP_GAMES)
        return g_str_equal(action->name, "games")                  ? PLACE_HEADER_END
               : action->pinned && action->kind == RK_ACTION_PLAIN ? PLACE_HEADER_START
                                                                   : PLACE_COUNT;
    if (is_named(action, "deeper", "engine-options") && view->engine.on)
        return PLACE_ENGINE;
    if (is_named(action, "engine", "explorer") ||
        (action->pinned && action->group == RK_GROUP_STUDY))
        return PLACE_STUDY;
    if (!action->pinned)
        return PLACE_COUNT;
    if (action->group == RK_GROUP_TUTOR || !action_icon(action))
        return PLACE_TUTOR;
    return action->group == RK_GROUP_PLAY ? PLACE_PLAY : PLACE_BOARD;
}

/* PLACE_HEADER_START stands for both ends. */
static button_place place_of(const rk_action *action, const rk_view *view)
{
    if (view->analysing || view->engine.on)
        return place_in_analysis(action, view);
    if (!action->pinned)
        return PLACE_COUNT;
    if (action->group == RK_GROUP_GAMES)
        return action->kind == RK_ACTION_PLAIN ? PLACE_WORDS : PLACE_HEADER_START;
    /* A lesson may ask for a pass too. On a row of its own, it would crowd a narrow window. */
    if (g_str_equal(action->name, "pass") && view->card.kind != RK_CARD_REVIEW)
        return view->card.kind == RK_CARD_LESSON ? PLACE_WORDS : PLACE_TUTOR;
    if (view->card.kind == RK_CARD_LESSON) /* its card has the buttons that matter there */
        return PLACE_COUNT;
    if (view->card.kind == RK_CARD_REVIEW &&
        action->group != RK_GROUP_BOARD) /* the moves need the height */
        return action->group == RK_GROUP_STUDY ? PLACE_BESIDE_STEPS : PLACE_COUNT;
    if (action->group == RK_GROUP_TUTOR || action->group == RK_GROUP_STUDY)
        return PLACE_TUTOR;
    if (!action_icon(action))
        return PLACE_WORDS;
    return action->group == RK_GROUP_PLAY ? PLACE_PLAY : PLACE_BOARD;
}

button_place take_place(const rk_action *action, const rk_view *view, bool taken[PLACE_COUNT])
{
    button_place place = place_of(action, view);
    if (place == PLACE_HEADER_START && taken[place])
        place = taken[PLACE_HEADER_END] ? PLACE_COUNT : PLACE_HEADER_END;
    if (place != PLACE_COUNT)
        taken[place] = true;
    return place;
}

/* The button's own texts are replaced as the window follows. */
static void on_sender(GObject *button, window *owner)
{
    g_auto(GStrv) words = g_strdupv(g_object_get_data(button, "sends"));
    window_send(owner, words[0], words[1]);
}

void button_sends(GtkWidget *button, window *owner, const char *name, const char *subject)
{
    if (!g_object_get_data(G_OBJECT(button), "sends"))
        g_signal_connect(button, "clicked", G_CALLBACK(on_sender), owner);
    g_object_set_data_full(G_OBJECT(button), "sends",
                           g_strdupv((char *[]){(char *)name, (char *)subject, NULL}),
                           (GDestroyNotify)g_strfreev);
}

static GtkWidget *button_new(button_place place)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
    if (place >= PLACE_WORDS) {
        GtkWidget *label = paragraph_label_new("button-words", GTK_ACCESSIBLE_ROLE_LABEL);
        if (place != PLACE_ANSWERS)
            g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
        g_object_set(button, "child", label, "hexpand", TRUE, NULL);
    }
    return button;
}

/* The widgets are kept from one view to the next, so that the keyboard stays where it is.
 * `last` has the one that each row has been filled to. */
static GtkWidget *show_next(const button_rows *rows, GtkWidget **last, button_place place,
                            const char *words)
{
    GtkWidget *button = last[place] ? gtk_widget_get_next_sibling(last[place])
                                    : gtk_widget_get_first_child(rows->at[place]);
    if (!button) {
        button = button_new(place);
        gtk_box_append(GTK_BOX(rows->at[place]), button);
    }
    window_name(button,
                place < PLACE_ENGINE  ? "label"
                : place < PLACE_WORDS ? "tooltip-text"
                                      : NULL,
                words);
    if (place >= PLACE_WORDS)
        paragraph_show(gtk_button_get_child(GTK_BUTTON(button)), words);
    gtk_widget_show(button);
    return last[place] = button;
}

static GtkWidget *show_action(const button_rows *rows, GtkWidget **last, button_place place,
                              const rk_action *action)
{
    bool small = place == PLACE_TUTOR || place == PLACE_STUDY || place == PLACE_EXPLORER;
    GtkWidget *button = show_next(rows, last, place, small ? action->label : action->title);
    if (small)
        gtk_widget_set_tooltip_text(button, action->help);
    if (place >= PLACE_ENGINE && place <= PLACE_BOARD)
        gtk_button_set_icon_name(GTK_BUTTON(button), action_icon(action));
    window_style(button, "suggested-action", action->main);
    g_autofree char *name = g_strconcat("win.", action->name, NULL);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), name);
    return button;
}

static void show_pinned(const button_rows *rows, GtkWidget **last, const rk_view *view,
                        const rk_action *action, bool taken[PLACE_COUNT])
{
    button_place place = take_place(action, view, taken);
    if (place == PLACE_COUNT)
        return;
    window_style(show_action(rows, last, place, action), "on",
                 (view->engine.on && g_str_equal(action->name, "engine")) ||
                     (view->explorer.shown && g_str_equal(action->name, "explorer")));
}

void buttons_show(const button_rows *rows, window *owner)
{
    const rk_view *view = owner->table.view;
    GtkWidget *last[PLACE_COUNT] = {0};
    bool taken[PLACE_COUNT] = {0};
    g_autoptr(GArray) actions = actions_now(owner);
    for (guint i = 0; i < actions->len; i++)
        show_pinned(rows, last, view, &g_array_index(actions, rk_action, i), taken);
    for (uint32_t i = 0; i < view->explorer.action_count; i++)
        show_action(rows, last, PLACE_EXPLORER, &view->explorer.actions[i]);
    for (uint32_t i = 0; i < view->card.button_count; i++) {
        const rk_button *each = &view->card.buttons[i];
        GtkWidget *button = show_next(
            rows, last, each->role == RK_BUTTON_ANSWER ? PLACE_ANSWERS : PLACE_CARD, each->title);
        button_sends(button, owner, each->name, NULL);
        window_style(button, "suggested-action", each->role == RK_BUTTON_MAIN);
    }
    for (button_place place = 0; place < PLACE_COUNT; place++) {
        gtk_widget_set_visible(rows->at[place], last[place] != NULL);
        for (GtkWidget *spare = last[place]; spare && (spare = gtk_widget_get_next_sibling(spare));)
            gtk_widget_hide(spare);
    }
    gtk_widget_set_visible(rows->toolbar, last[PLACE_PLAY] || last[PLACE_BOARD]);
    gtk_widget_set_visible(rows->study, view->analysing);
    window_name(rows->pencil, "tooltip-text", RK_TR(owner->table.voice, "Draw arrows and circles"));
}
