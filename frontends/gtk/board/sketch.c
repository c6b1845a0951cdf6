/* Drawing arrows and circles: with the secondary button, the pencil, or a colour's letter. */
#include "parts.h"

#include <common/study.h>

#include <string.h>

static void begin(BoardWidget *self, rk_square square, rk_shape_colour colour)
{
    self->sketch = (rk_shape){square, square, colour};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sketch_drop(BoardWidget *self)
{
    begin(self, RK_NO_SQUARE, RK_SHAPE_GREEN);
}

static void finish(BoardWidget *self)
{
    rk_shape shape = self->sketch;
    sketch_drop(self);
    self->on_shape(self->context, shape);
}

void sketch_follow(BoardWidget *self, rk_square square)
{
    if (self->sketch.from == RK_NO_SQUARE || self->sketch.to == square)
        return;
    self->sketch.to = square;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static bool can_draw(const BoardWidget *self)
{
    return self->on_shape && self->board->view->analysing && self->board->picked == RK_NO_SQUARE;
}

static void on_press(BoardWidget *self, double x, double y, GtkGestureSingle *drag)
{
    guint button = gtk_gesture_single_get_current_button(drag);
    bool draws = can_draw(self) && (button == GDK_BUTTON_SECONDARY || self->pencil);
    gtk_gesture_set_state(GTK_GESTURE(drag),
                          draws ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
    if (draws)
        begin(self, board_widget_square_at(GTK_WIDGET(self), x, y),
              shape_colour_for(held & (GDK_SHIFT_MASK | GDK_CONTROL_MASK), held & GDK_ALT_MASK));
}

static void on_drag(BoardWidget *self, double x, double y, GtkGesture *drag)
{
    if (gtk_gesture_get_point(drag, NULL, &x, &y))
        sketch_follow(self, board_widget_square_at(GTK_WIDGET(self), x, y));
}

static void on_release(BoardWidget *self)
{
    if (self->sketch.from != RK_NO_SQUARE)
        finish(self);
}

bool sketch_type(BoardWidget *self, guint key)
{
    bool begun = self->sketch.from != RK_NO_SQUARE;
    if (begun && key == GDK_KEY_Escape) {
        sketch_drop(self);
        return true;
    }
    gunichar letter = g_unichar_toupper(gdk_keyval_to_unicode(key));
    const char *found = letter && letter <= 'Z' ? strchr(RK_SHAPE_LETTERS, (int)letter) : NULL;
    if (!found || !self->board->focused || !can_draw(self))
        return false;
    if (begun)
        finish(self);
    else
        begin(self, self->board->cursor,
              (rk_shape_colour)(strlen(RK_SHAPE_LETTERS) - strlen(found)));
    return true;
}

void board_widget_set_pencil(GtkWidget *widget, bool pencil)
{
    BOARD_WIDGET(widget)->pencil = pencil;
}

void board_widget_allow_shapes(GtkWidget *widget, board_shape_listener *listener)
{
    BOARD_WIDGET(widget)->on_shape = listener;
    GtkEventController *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, "propagation-phase",
                                            GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), widget);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), widget);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), widget);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(sketch_drop), widget);
    gtk_widget_add_controller(widget, drag);
}
