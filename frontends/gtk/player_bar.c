#include "player_bar.h"

#include "board/piece_art.h"
#include "common/clock.h"

/* Pieces of one kind overlap. */
enum { PIECE_SIZE = 22, STEP_IN_KIND = 8, STEP_TO_KIND = 18 };

static GtkWidget *add(GtkWidget *row, GtkWidget *part, const char *style)
{
    gtk_widget_set_valign(part, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(part, style);
    gtk_box_append(GTK_BOX(row), part);
    return part;
}

static GtkWidget *picture_new(GType type)
{
    return g_object_new(type, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
}

/* Where the bar is short, the pieces are cut off before the clock is. */
static GtkWidget *add_clipped(GtkWidget *row, GtkWidget *part)
{
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", part, "hscrollbar-policy",
                                GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_NEVER,
                                "propagate-natural-width", TRUE, "focusable", FALSE, "valign",
                                GTK_ALIGN_CENTER, NULL));
    gtk_widget_add_css_class(part, "captured");
    return part;
}

/* A screen reader gets the clock's label, and not the figures that change all the time. */
static void add_clock(player_bar *bar)
{
    bar->clock = add(bar->widget,
                     g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_TIMER, NULL),
                     "clock");
    bar->alarm = add(bar->clock, gtk_image_new_from_icon_name("dialog-warning-symbolic"), "alarm");
    bar->time = add(bar->clock, g_object_new(GTK_TYPE_LABEL, "width-chars", 5, "xalign", 1.0, NULL),
                    "numeric");
    gtk_accessible_update_state(GTK_ACCESSIBLE(bar->alarm), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
    gtk_accessible_update_state(GTK_ACCESSIBLE(bar->time), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

player_bar player_bar_new(void)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    player_bar bar = {.widget = row};
    bar.badge = add(row, gtk_image_new(), "badge");
    bar.name = add(row, gtk_label_new(NULL), "heading");
    bar.rating = add(row, gtk_label_new(NULL), "dim-label");
    bar.away = add(row, gtk_label_new(NULL), "away");
    bar.side = add(row, gtk_label_new(NULL), "dim-label");
    bar.turn = add(row, picture_new(ADW_TYPE_BIN), "turn");
    bar.spinner = add(row, gtk_spinner_new(), "accent");
    gtk_box_append(GTK_BOX(row), g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, NULL));
    bar.captured = add_clipped(row, picture_new(GTK_TYPE_FIXED));
    bar.lead = add(row, gtk_label_new(NULL), "lead");
    add_clock(&bar);

    g_autoptr(GtkCssProvider) colours = bar.colours = gtk_css_provider_new();
    gtk_style_context_add_provider(gtk_widget_get_style_context(bar.badge),
                                   GTK_STYLE_PROVIDER(colours),
                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    gtk_label_set_ellipsize(GTK_LABEL(bar.name), PANGO_ELLIPSIZE_END);
    gtk_widget_add_css_class(row, "player");
    return bar;
}

static void name_captured(GtkWidget *row, const window *owner, rk_side side)
{
    const game_table *table = &owner->table;
    const rk_view_player *player = &table->view->players[side];
    rk_text names = {0};
    rk_text spoken = {0};
    for (uint32_t i = 0; i < player->captured_count; i++)
        rk_text_printf(
            &names, "%s%s", i ? ", " : "",
            piece_art_face(owner->art, table->view, player->captured[i], rk_other(side))->title);
    RK_SAY(&spoken, table->voice, "Captured: {1}", rk_text_get(&names));
    window_name(row, "tooltip-text", rk_text_get(&spoken));
    rk_text_free(&names);
    rk_text_free(&spoken);
}

static void show_captured(GtkWidget *row, const window *owner, rk_side side)
{
    const rk_view *view = owner->table.view;
    const rk_view_player *player = &view->players[side];
    for (GtkWidget *old; (old = gtk_widget_get_first_child(row));)
        gtk_fixed_remove(GTK_FIXED(row), old);
    int x = 0;
    for (uint32_t i = 0; i < player->captured_count; i++) {
        int32_t kind = player->captured[i];
        if (i > 0)
            x += kind == player->captured[i - 1] ? STEP_IN_KIND : STEP_TO_KIND;
        g_autoptr(GdkPaintable) art = piece_art_paintable(owner->art, view, kind, rk_other(side));
        GtkWidget *piece = g_object_new(GTK_TYPE_IMAGE, "paintable", art, "pixel-size", PIECE_SIZE,
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_fixed_put(GTK_FIXED(row), piece, x, 0);
    }
    gtk_widget_set_visible(row, player->captured_count > 0);
    name_captured(row, owner, side);
}

/* Sides that are not white and black have their own colours, and are named beside the player. */
static void show_side(const player_bar *bar, const rk_view *view, rk_side side)
{
    const rk_view_look *look = &view->look;
    bool coloured = look->side_colours[RK_WHITE] || look->side_colours[RK_BLACK];
    g_autofree char *style =
        g_strdup_printf(".coloured { background: #%06x; }", look->side_colours[side] & 0xffffffU);
    gtk_css_provider_load_from_data(bar->colours, style, -1);
    const char *plain = side == RK_WHITE ? "white" : "black";
    gtk_widget_set_css_classes(bar->badge,
                               (const char *[]){"badge", coloured ? "coloured" : plain, NULL});
    gtk_label_set_text(GTK_LABEL(bar->side), look->side_titles[side]);
    gtk_widget_set_visible(
        bar->side, coloured && !g_str_equal(look->side_titles[side], view->players[side].name));
}

static void show_lead(GtkWidget *label, const rk_view_player *player, const rk_voice *voice)
{
    rk_text text = {0};
    if (*player->score)
        RK_SAY(&text, voice, "{1} points", player->score);
    else if (player->lead > 0)
        rk_text_printf(&text, "%+d", player->lead);
    g_object_set(label, "visible", text.length > 0, "label", rk_text_get(&text), NULL);
    rk_text_free(&text);
}

void player_bar_show(const player_bar *bar, const window *owner, rk_side side)
{
    const rk_view *view = owner->table.view;
    const rk_view_player *player = &view->players[side];
    bool thinking = player->to_move && view->ply == view->move_count && view->thinking;

    gtk_widget_set_visible(bar->widget, view->card.kind != RK_CARD_LESSON);
    gtk_image_set_from_icon_name(
        GTK_IMAGE(bar->badge), player->computer ? "computer-symbolic" : "avatar-default-symbolic");
    show_side(bar, view, side);
    gtk_label_set_text(GTK_LABEL(bar->name), player->name);
    g_object_set(bar->rating, "label", player->rating, "visible", *player->rating != '\0', NULL);
    g_object_set(bar->away, "label", RK_TR(owner->table.voice, "Away"), "visible", player->away,
                 NULL);
    window_name(bar->turn, "tooltip-text", RK_TR(owner->table.voice, "To move"));
    gtk_widget_set_visible(bar->turn, player->to_move && !thinking);
    g_object_set(bar->spinner, "visible", thinking, "spinning", thinking, NULL);
    show_lead(bar->lead, player, owner->table.voice);
    show_captured(bar->captured, owner, side);
}

/* Of a running clock it names only the next whole minute, and in the last one the next ten seconds.
 */
static void say_clock(rk_text *text, const game_table *table, rk_side side, const clock_face *face)
{
    enum { MINUTE = 60000, LAST_STEP = 10000 };
    const char *name = table->view->players[side].name;
    int64_t step = face->left < MINUTE ? LAST_STEP : MINUTE;
    rk_view_clock rounded = {.left = {face->left - face->left % step + step}};
    if (face->running)
        RK_SAY(text, table->voice, "{1}: clock running, under {2}", name,
               clock_face_of(&rounded, RK_WHITE, 0).text);
    else
        RK_SAY(text, table->voice, "{1}: clock at {2}", name, face->text);
}

void player_bar_show_clock(const player_bar *bar, const game_table *table, rk_side side,
                           int64_t now)
{
    gtk_widget_set_visible(bar->clock, table->view->clock.shown);
    clock_face face = clock_face_of(&table->view->clock, side, now);
    gtk_label_set_text(GTK_LABEL(bar->time), face.text);
    gtk_widget_set_visible(bar->alarm, face.low);
    window_style(bar->clock, "running", face.running);
    window_style(bar->clock, "low", face.low);

    rk_text spoken = {0};
    say_clock(&spoken, table, side, &face);
    window_name(bar->clock, NULL, rk_text_get(&spoken));
    rk_text_free(&spoken);
}
