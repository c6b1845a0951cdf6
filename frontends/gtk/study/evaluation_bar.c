#include "study/evaluation_bar.h"

enum { WIDTH = 14, GLIDE_MILLISECONDS = 250 };

void pen_take_side(cairo_t *pen, const rk_view *view, rk_side side)
{
    static const uint32_t plain[2] = {[RK_WHITE] = 0xf7f5f0, [RK_BLACK] = 0x3b4047};
    const uint32_t *own = view->look.side_colours;
    uint32_t colour = own[RK_WHITE] || own[RK_BLACK] ? own[side] : plain[side];
    cairo_set_source_rgb(pen, (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

static AdwAnimation *glide_of(void *bar)
{
    return g_object_get_data(bar, "glide");
}

static void draw(GtkDrawingArea *bar, cairo_t *pen, int width, int height, void *context)
{
    const game_table *table = context;
    rk_side bottom = table->board.bottom;
    double chances = adw_animation_get_value(glide_of(bar));
    pen_take_side(pen, table->view, bottom);
    cairo_paint(pen);
    pen_take_side(pen, table->view, rk_other(bottom));
    cairo_rectangle(pen, 0, 0, width, height * (bottom == RK_WHITE ? 1 - chances : chances));
    cairo_fill(pen);
    cairo_set_source_rgb(pen, 0.85, 0.55, 0.15);
    cairo_rectangle(pen, 0, height / 2.0 - 1, width, 2);
    cairo_fill(pen);
}

static void on_glide(double value G_GNUC_UNUSED, void *bar)
{
    gtk_widget_queue_draw(bar);
}

GtkWidget *evaluation_bar_new(window *owner)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "content-width", WIDTH, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(bar, "evaluation-bar");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bar), draw, &owner->table, NULL);
    AdwAnimation *glide = adw_timed_animation_new(
        bar, 0.5, 0.5, GLIDE_MILLISECONDS, adw_callback_animation_target_new(on_glide, bar, NULL));
    g_object_set_data_full(G_OBJECT(bar), "glide", glide, g_object_unref);
    return bar;
}

/* With no engine at work, a review's judgement of the position fills it. */
void evaluation_bar_show(GtkWidget *bar, const game_table *table)
{
    const rk_view *view = table->view;
    bool reviewed = view->card.kind == RK_CARD_REVIEW && view->judgement_count > 0;
    gtk_widget_set_visible(bar, view->engine.on || reviewed);
    if (!gtk_widget_get_visible(bar))
        return;
    double chances = view->engine.on
                         ? view->engine.chances
                         : view->judgements[CLAMP(view->ply, 1, view->judgement_count) - 1].chances;
    AdwAnimation *glide = glide_of(bar);
    if (chances != adw_timed_animation_get_value_to(ADW_TIMED_ANIMATION(glide))) {
        g_object_set(glide, "value-from", adw_animation_get_value(glide), "value-to", chances,
                     NULL);
        adw_animation_reset(glide);
        adw_animation_play(glide);
    }
    rk_text name = {0};
    RK_SAY(&name, table->voice, "{1}'s chances: {2}%", view->look.side_titles[RK_WHITE],
           rk_number((int64_t)(chances * 100 + 0.5)).text);
    window_name(bar, "tooltip-text", rk_text_get(&name));
    rk_text_free(&name);
    gtk_widget_queue_draw(bar);
}
