/* Which pieces slide and fade, and the clock that runs only while some do. */
#include "parts.h"

#include <common/motion.h>

#include <string.h>

enum { DURATION = 190 * G_TIME_SPAN_MILLISECOND };

float animation_progress(gint64 start, gint64 now)
{
    if (now - start >= DURATION)
        return 1;
    float left = 1 - (float)(now - start) / DURATION;
    return 1 - left * left * left;
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                     void *data G_GNUC_UNUSED)
{
    board_animation *animation = &BOARD_WIDGET(widget)->animation;
    gtk_widget_queue_draw(widget);
    if (g_get_monotonic_time() - animation->last_start < DURATION)
        return G_SOURCE_CONTINUE;
    animation->tick = 0;
    return G_SOURCE_REMOVE;
}

/* Squares that stay as they were keep their animation, so a quick reply cuts no move short. */
static void start(BoardWidget *self)
{
    board_animation *animation = &self->animation;
    board_motion motion = board_motion_between(RK_GRID(self->board->view), animation->shown,
                                               self->board->view->squares);
    if (!motion.changed)
        return;

    gint64 now = animation->last_start = g_get_monotonic_time();
    while (motion.changed) {
        rk_square square = rk_take_first(&motion.changed);
        bool slides = rk_has(motion.arrived, square) && motion.origin[square] != self->hand.dropped;
        animation->squares[square] = (square_animation){
            .origin = motion.origin[square],
            .slide_start = slides ? now : 0,
            .lost = animation->shown[square],
            .fade_start = rk_has(motion.vanished, square) ? now : 0,
        };
    }
    if (!animation->tick)
        animation->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
}

static bool may_animate(GtkWidget *widget)
{
    gboolean enabled = FALSE;
    g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &enabled, NULL);
    return enabled && gtk_widget_get_mapped(widget);
}

void animation_follow_view(BoardWidget *self)
{
    board_animation *animation = &self->animation;
    const rk_view *view = self->board->view;
    bool same_board = g_strcmp0(animation->variant, view->variant) == 0 &&
                      animation->bottom == self->board->bottom;
    if (same_board && may_animate(GTK_WIDGET(self)))
        start(self);
    else
        memset(animation->squares, 0, sizeof animation->squares);

    g_free(animation->variant);
    animation->variant = g_strdup(view->variant);
    animation->bottom = self->board->bottom;
    memcpy(animation->shown, view->squares, sizeof animation->shown);
}
