/* The widget's life, its size and its place in the order of focus. */
#include "layers.h"

#include <rookery/support/words.h>

#include <adwaita.h>

enum { LEAST_SIZE = 224, NATURAL_SIZE = 512 };

// NOLINTNEXTLINE(performance-no-int-to-ptr)
G_DEFINE_TYPE(BoardWidget, board_widget, GTK_TYPE_WIDGET)

graphene_rect_t board_bounds_of(const BoardWidget *self, rk_square square)
{
    board_place place = board_place_of(self->board, square);
    return GRAPHENE_RECT_INIT(self->area.origin.x + (float)place.column * self->side,
                              self->area.origin.y + (float)place.row * self->side, self->side,
                              self->side);
}

graphene_rect_t board_outline(const BoardWidget *self)
{
    graphene_rect_t outline;
    graphene_rect_inset_r(&self->area, -self->rim, -self->rim, &outline);
    return outline;
}

rk_square board_widget_square_at(GtkWidget *widget, double x, double y)
{
    const BoardWidget *self = BOARD_WIDGET(widget);
    x -= self->area.origin.x;
    y -= self->area.origin.y;
    if (x < 0 || y < 0 || self->side < 1)
        return RK_NO_SQUARE;
    return board_square_at(self->board, (int)(y / self->side), (int)(x / self->side));
}

void board_refresh(BoardWidget *self)
{
    if (!self->editing && !self->board->held)
        self->hand.lifted = RK_NO_SQUARE;
    cells_update(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void board_widget_show(GtkWidget *widget, const rk_voice *voice)
{
    BoardWidget *self = BOARD_WIDGET(widget);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   RK_TR(voice, "Board"), -1);
    if (!self->editing)
        animation_follow_view(self);
    board_refresh(self);
    gtk_widget_queue_resize(widget); /* another game may have another shape */
}

/* The same for every game, so that the window keeps its size when the game changes. */
static void measure(GtkWidget *widget G_GNUC_UNUSED, GtkOrientation orientation G_GNUC_UNUSED,
                    int for_size G_GNUC_UNUSED, int *least, int *natural, int *least_baseline,
                    int *natural_baseline)
{
    *least = LEAST_SIZE;
    *natural = NATURAL_SIZE;
    *least_baseline = *natural_baseline = -1;
}

static int rim_for(const rk_view *view, int side)
{
    return view->look.points ? MAX(LEAST_LABEL_SIZE + 4, side * 3 / 8) : 0;
}

static GtkRequisition size_for(const rk_view *view, int side)
{
    int rims = 2 * rim_for(view, side);
    return (GtkRequisition){side * (int)view->files + rims, side * (int)view->ranks + rims};
}

static int side_within(const rk_view *view, int width, int height)
{
    int side = MIN(width / (int)view->files, height / (int)view->ranks);
    while (side > 0 && (size_for(view, side).width > width || size_for(view, side).height > height))
        side--;
    return side;
}

GtkRequisition board_widget_size_within(GtkWidget *widget, int width, int height)
{
    const rk_view *view = BOARD_WIDGET(widget)->board->view;
    return size_for(view, side_within(view, width, height));
}

static void allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
    BoardWidget *self = BOARD_WIDGET(widget);
    int files = (int)self->board->view->files;
    int ranks = (int)self->board->view->ranks;
    int side = side_within(self->board->view, width, height);
    int left = (width - side * files) / 2;
    int top = (height - side * ranks) / 2;
    self->side = (float)side;
    self->rim = (float)rim_for(self->board->view, side);
    self->area =
        GRAPHENE_RECT_INIT((float)left, (float)top, (float)(side * files), (float)(side * ranks));
    cells_allocate(self);
}

static void snapshot_board(GtkWidget *widget, GtkSnapshot *snapshot)
{
    layers_draw(BOARD_WIDGET(widget), snapshot);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return cells_grab_focus(BOARD_WIDGET(widget));
}

/* The whole board is one stop for Tab. */
static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction G_GNUC_UNUSED)
{
    BoardWidget *self = BOARD_WIDGET(widget);
    if (gtk_widget_get_focus_child(widget) || !cells_grab_focus(self))
        return FALSE;
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    board_set_focus(self->board, gtk_window_get_focus_visible(window));
    gtk_widget_queue_draw(widget);
    return TRUE;
}

static void dispose(GObject *object)
{
    cells_destroy(BOARD_WIDGET(object));
    G_OBJECT_CLASS(board_widget_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    BoardWidget *self = BOARD_WIDGET(object);
    piece_art_unref(self->art);
    g_free(self->animation.variant);
    G_OBJECT_CLASS(board_widget_parent_class)->finalize(object);
}

static void board_widget_class_init(BoardWidgetClass *type)
{
    G_OBJECT_CLASS(type)->dispose = dispose;
    G_OBJECT_CLASS(type)->finalize = finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(type);
    widget->measure = measure;
    widget->size_allocate = allocate;
    widget->snapshot = snapshot_board;
    widget->grab_focus = grab_focus;
    widget->focus = move_focus;
    gtk_widget_class_set_css_name(widget, "board");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void board_widget_init(BoardWidget *self)
{
    self->hand.pressed = self->hand.lifted = self->hand.dropped = RK_NO_SQUARE;
    sketch_drop(self);
    cells_create(self);
    input_connect(self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static BoardWidget *create(board_controller *board, piece_art *art, void *context)
{
    BoardWidget *self =
        g_object_new(board_widget_get_type(), "hexpand", TRUE, "vexpand", TRUE, NULL);
    self->board = board;
    self->art = piece_art_ref(art);
    self->context = context;
    cells_update(self);
    return self;
}

GtkWidget *board_widget_new(board_controller *board, piece_art *art, board_listener *listener,
                            void *context)
{
    BoardWidget *self = create(board, art, context);
    self->listener = listener;
    return GTK_WIDGET(self);
}

GtkWidget *board_widget_new_for_editing(board_controller *board, piece_art *art,
                                        const board_editing *editing, void *context)
{
    BoardWidget *self = create(board, art, context);
    self->editing = editing;
    return GTK_WIDGET(self);
}
