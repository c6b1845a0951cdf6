/* The pointer and the keys, passed to the controller in play and to the editor in editing. */
#include "parts.h"

enum { DRAG_THRESHOLD = 4 };

static void report(BoardWidget *self, board_intent intent)
{
    if (self->listener && intent.kind != BOARD_NO_INTENT)
        self->listener(self->context, intent);
    board_refresh(self);
}

static rk_square point_at(BoardWidget *self, double x, double y)
{
    self->hand.point = GRAPHENE_POINT_INIT((float)x, (float)y);
    return board_widget_square_at(GTK_WIDGET(self), x, y);
}

static bool can_lift(const BoardWidget *self, rk_square square)
{
    const rk_view *view = self->board->view;
    if (square == RK_NO_SQUARE || view->squares[square].kind == RK_NO_PIECE)
        return false;
    return self->editing || (view->can_move && view->squares[square].side == view->turn);
}

static void shape_pointer(BoardWidget *self, rk_square square)
{
    const char *name = "default";
    if (self->hand.lifted != RK_NO_SQUARE)
        name = "grabbing";
    else if (self->board->option_count == 0 && can_lift(self, square))
        name = "grab";
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (!cursor || g_strcmp0(gdk_cursor_get_name(cursor), name) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static void hover(BoardWidget *self, rk_square square)
{
    board_controller *board = self->board;
    bool aims_anew = board->picked != RK_NO_SQUARE && square != board->hover;
    board_hover(board, square);
    shape_pointer(self, square);
    if (aims_anew || board->option_count > 0 || self->hand.lifted != RK_NO_SQUARE)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* GTK repeats the last motion after each layout, which must not take the aim from the keys. */
static void on_motion(BoardWidget *self, double x, double y)
{
    if (!graphene_point_near(&self->hand.point, &GRAPHENE_POINT_INIT((float)x, (float)y), 0.5F))
        hover(self, point_at(self, x, y));
}

static void on_leave(BoardWidget *self)
{
    board_hover(self->board, RK_NO_SQUARE);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_press(BoardWidget *self, double x, double y, GtkGesture *gesture)
{
    board_controller *board = self->board;
    rk_square square = self->hand.pressed = point_at(self, x, y);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    cells_grab_focus(self);
    board_set_focus(board, false);

    uint32_t option = chooser_option_at(self, &self->hand.point);
    if (self->editing)
        board_refresh(self);
    else if (option < board->option_count)
        report(self, board_choose(board, option));
    else
        report(self, board_press(board, square));
}

static rk_square follow(BoardWidget *self, GtkGestureDrag *gesture, double dx, double dy)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    return point_at(self, x + dx, y + dy);
}

static void on_drag(BoardWidget *self, double dx, double dy, GtkGestureDrag *gesture)
{
    bool holds = self->editing ? can_lift(self, self->hand.pressed) : self->board->held;
    if (holds && dx * dx + dy * dy >= DRAG_THRESHOLD * DRAG_THRESHOLD)
        self->hand.lifted = self->hand.pressed;
    hover(self, follow(self, gesture, dx, dy));
}

static void release_in_editor(BoardWidget *self, rk_square from, rk_square to)
{
    if (from != RK_NO_SQUARE && from == to)
        self->editing->select(self->context, to);
    else if (can_lift(self, from))
        self->editing->drop(self->context, from, to);
    board_refresh(self);
}

static void on_release(BoardWidget *self, double dx, double dy, GtkGestureDrag *gesture)
{
    board_hand *hand = &self->hand;
    rk_square from = hand->pressed;
    if (from == RK_NO_SQUARE)
        return;
    rk_square to = follow(self, gesture, dx, dy);
    hand->dropped = hand->lifted;
    hand->pressed = hand->lifted = RK_NO_SQUARE;
    if (self->editing)
        release_in_editor(self, from, to);
    else
        report(self, board_release(self->board, to));
    hand->dropped = RK_NO_SQUARE;
    shape_pointer(self, to);
}

/* Something took the pointer away, so the piece goes back rather than where it happens to be. */
static void on_cancel(BoardWidget *self)
{
    self->hand.pressed = self->hand.lifted = RK_NO_SQUARE;
    if (self->board->held)
        board_let_go(self->board);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_secondary(BoardWidget *self, int presses G_GNUC_UNUSED, double x, double y)
{
    rk_square square = point_at(self, x, y);
    if (!self->editing)
        report(self, board_type(self->board, BOARD_KEY_ESCAPE));
    else if (square != RK_NO_SQUARE)
        self->editing->secondary(self->context, square);
}

static bool read_key(guint value, board_key *key)
{
    static const struct {
        guint value, on_keypad;
        board_key key;
    } keys[] = {
        {GDK_KEY_Up, GDK_KEY_KP_Up, BOARD_KEY_UP},
        {GDK_KEY_Down, GDK_KEY_KP_Down, BOARD_KEY_DOWN},
        {GDK_KEY_Left, GDK_KEY_KP_Left, BOARD_KEY_LEFT},
        {GDK_KEY_Right, GDK_KEY_KP_Right, BOARD_KEY_RIGHT},
        {GDK_KEY_Return, GDK_KEY_KP_Enter, BOARD_KEY_SELECT},
        {GDK_KEY_space, GDK_KEY_KP_Space, BOARD_KEY_SELECT},
        {GDK_KEY_Tab, GDK_KEY_KP_Tab, BOARD_KEY_TAB},
        {GDK_KEY_Escape, GDK_KEY_Escape, BOARD_KEY_ESCAPE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        *key = keys[i].key;
        if (value == keys[i].value || value == keys[i].on_keypad)
            return true;
    }
    return false;
}

/* The controller takes "down" for the next option, wherever that is on the screen. */
static guint as_in_chooser(const BoardWidget *self, guint value)
{
    if (value == GDK_KEY_ISO_Left_Tab)
        return GDK_KEY_Left;
    if (chooser_runs_upwards(self) && (value == GDK_KEY_Up || value == GDK_KEY_Down))
        return value == GDK_KEY_Up ? GDK_KEY_Down : GDK_KEY_Up;
    return value;
}

static bool type_in_editor(BoardWidget *self, guint value)
{
    rk_square cursor = self->board->cursor;
    board_key key;
    if (read_key(value, &key)) {
        if (key != BOARD_KEY_SELECT)
            return false;
        self->editing->select(self->context, cursor);
    } else if (value == GDK_KEY_Delete || value == GDK_KEY_BackSpace) {
        self->editing->secondary(self->context, cursor);
    } else {
        gunichar character = gdk_keyval_to_unicode(value);
        return g_unichar_isgraph(character) &&
               self->editing->type(self->context, cursor, character);
    }
    return true;
}

static gboolean on_key(BoardWidget *self, guint value, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    board_controller *board = self->board;
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return FALSE;
    if (self->editing && board->focused && type_in_editor(self, value))
        return TRUE;
    if (sketch_type(self, value))
        return TRUE;

    bool choosing = board->option_count > 0;
    board_key key;
    if (!read_key(choosing ? as_in_chooser(self, value) : value, &key))
        return FALSE;
    if (key == BOARD_KEY_TAB && board->focused && !choosing)
        return FALSE;
    if (key == BOARD_KEY_ESCAPE && board->picked == RK_NO_SQUARE &&
        self->hand.lifted == RK_NO_SQUARE)
        return FALSE;

    if (key == BOARD_KEY_ESCAPE)
        self->hand.pressed = self->hand.lifted = RK_NO_SQUARE;
    else if (choosing)
        board_set_focus(board, true);
    report(self, board_type(board, key));
    sketch_follow(self, board->cursor);
    return TRUE;
}

static void on_focus_lost(BoardWidget *self)
{
    board_set_focus(self->board, false);
    sketch_drop(self);
}

static void *attach(BoardWidget *self, void *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void input_connect(BoardWidget *self)
{
    GtkGesture *drag = attach(self, gtk_gesture_drag_new());
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_cancel), self);

    GtkGestureSingle *secondary = attach(self, gtk_gesture_click_new());
    gtk_gesture_single_set_button(secondary, GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(secondary, "pressed", G_CALLBACK(on_secondary), self);

    GtkEventController *motion = attach(self, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    GtkEventController *keys = attach(self, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    GtkEventController *focus = attach(self, gtk_event_controller_focus_new());
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_lost), self);
}
