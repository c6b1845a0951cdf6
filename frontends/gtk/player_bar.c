#include "player_bar.h"

#include "board/piece_art.h"
#include "phrases.h"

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

player_bar player_bar_new(window *owner)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    player_bar bar = {.widget = row};
    bar.badge = add(row, gtk_image_new(), "badge");
    bar.name = add(row, gtk_label_new(NULL), "heading");
    bar.turn = add(row, picture_new(ADW_TYPE_BIN), "turn");
    bar.spinner = add(row, gtk_spinner_new(), "accent");
    gtk_box_append(GTK_BOX(row), g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, NULL));
    bar.captured = add(row, picture_new(GTK_TYPE_FIXED), "captured");
    bar.lead = add(row, gtk_label_new(NULL), "lead");

    gtk_label_set_ellipsize(GTK_LABEL(bar.name), PANGO_ELLIPSIZE_END);
    phrase_bind(owner, bar.turn, "tooltip-text", RK_N("To move"));
    gtk_widget_add_css_class(row, "player");
    return bar;
}

static void name_captured(GtkWidget *row, const game_table *table, const rk_view_player *player)
{
    rk_text names = {0};
    rk_text spoken = {0};
    for (uint32_t i = 0; i < player->captured_count; i++)
        rk_text_printf(&names, "%s%s", i ? ", " : "",
                       table->view->pieces[player->captured[i]].title);
    RK_SAY(&spoken, table->voice, "Captured: {1}", rk_text_get(&names));
    gtk_widget_set_tooltip_text(row, rk_text_get(&spoken));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   rk_text_get(&spoken), -1);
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
    name_captured(row, &owner->table, player);
}

void player_bar_show(const player_bar *bar, const window *owner, rk_side side)
{
    const rk_view *view = owner->table.view;
    const rk_view_player *player = &view->players[side];
    bool thinking = player->to_move && view->ply == view->move_count && view->thinking;
    g_autofree char *lead = g_strdup_printf("%+d", player->lead);

    gtk_widget_set_visible(bar->widget, view->card.kind != RK_CARD_LESSON);
    gtk_image_set_from_icon_name(
        GTK_IMAGE(bar->badge), player->computer ? "computer-symbolic" : "avatar-default-symbolic");
    gtk_widget_set_css_classes(
        bar->badge, (const char *[]){"badge", side == RK_WHITE ? "white" : "black", NULL});
    gtk_label_set_text(GTK_LABEL(bar->name), player->name);
    gtk_widget_set_visible(bar->turn, player->to_move && !thinking);
    g_object_set(bar->spinner, "visible", thinking, "spinning", thinking, NULL);
    g_object_set(bar->lead, "visible", player->lead > 0, "label", lead, NULL);
    show_captured(bar->captured, owner, side);
}
