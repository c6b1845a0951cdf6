/* The unseen widgets that lie over the squares and the chooser's options, and speak for them. */
#include "parts.h"

static GtkWidget *new_box(GtkAccessibleRole role, GtkOrientation orientation)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "accessible-role", role, "orientation", orientation,
                                  "homogeneous", TRUE, NULL);
    gtk_widget_set_direction(box, GTK_TEXT_DIR_LTR);
    return box;
}

static GtkWidget *new_leaf(GtkAccessibleRole role)
{
    return g_object_new(GTK_TYPE_BOX, "accessible-role", role, "focusable", TRUE, NULL);
}

void cells_create(BoardWidget *self)
{
    self->grid = new_box(GTK_ACCESSIBLE_ROLE_GRID, GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_parent(self->grid, GTK_WIDGET(self));
    for (int i = 0; i < RK_MAX_PIECE_KINDS; i++) {
        self->options[i] = new_leaf(GTK_ACCESSIBLE_ROLE_BUTTON);
        gtk_widget_set_parent(self->options[i], GTK_WIDGET(self));
    }
}

void cells_destroy(BoardWidget *self)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
}

/* Only a change is passed on, since a screen reader may say it aloud. */
static void describe(GtkWidget *widget, const char *name, bool selected)
{
    GObject *object = G_OBJECT(widget);
    if (g_strcmp0(g_object_get_data(object, "spoken"), name) != 0) {
        g_object_set_data_full(object, "spoken", g_strdup(name), g_free);
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
    }
    if (selected != (g_object_get_data(object, "selected") != NULL)) {
        g_object_set_data(object, "selected", selected ? widget : NULL);
        gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_SELECTED, selected,
                                    -1);
    }
}

static void rebuild_grid(BoardWidget *self, int rows, int columns)
{
    for (GtkWidget *old; (old = gtk_widget_get_first_child(self->grid));)
        gtk_box_remove(GTK_BOX(self->grid), old);
    self->rows = rows;
    self->columns = columns;
    for (int row = 0; row < rows; row++) {
        GtkWidget *box = new_box(GTK_ACCESSIBLE_ROLE_ROW, GTK_ORIENTATION_HORIZONTAL);
        gtk_box_append(GTK_BOX(self->grid), box);
        for (int i = row * columns; i < (row + 1) * columns; i++) {
            self->cells[i] = new_leaf(GTK_ACCESSIBLE_ROLE_GRID_CELL);
            gtk_box_append(GTK_BOX(box), self->cells[i]);
        }
    }
}

static void update_squares(BoardWidget *self)
{
    const board_controller *board = self->board;
    rk_grid grid = RK_GRID(board->view);
    if (self->rows != grid.ranks || self->columns != grid.files)
        rebuild_grid(self, grid.ranks, grid.files);
    for (int i = 0; i < self->rows * self->columns; i++) {
        rk_square square = board_square_at(board, i / self->columns, i % self->columns);
        describe(self->cells[i], board->view->squares[square].spoken, square == board->picked);
    }
}

void cells_update(BoardWidget *self)
{
    const board_controller *board = self->board;
    bool has_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
    update_squares(self);
    for (uint32_t i = 0; i < board->option_count; i++) {
        const rk_legal_move *action = board->options[i];
        const char *name =
            action->choice == RK_NO_PIECE
                ? action->written
                : piece_art_face(self->art, board->view, action->choice, board->view->turn)->title;
        describe(self->options[i], name, false);
        gtk_widget_set_tooltip_text(self->options[i], name);
        gtk_widget_show(self->options[i]);
    }

    /* The focus leaves an option before it is hidden, or the window would take it elsewhere. */
    if (has_focus)
        cells_grab_focus(self);
    for (uint32_t i = board->option_count; i < RK_MAX_PIECE_KINDS; i++)
        gtk_widget_hide(self->options[i]);
}

static void place(GtkWidget *widget, graphene_rect_t bounds)
{
    GtkAllocation allocation = {(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                                (int)bounds.size.height};
    GtkRequisition least;
    gtk_widget_get_preferred_size(widget, &least, NULL); /* GTK insists on measuring first */
    gtk_widget_size_allocate(widget, &allocation, -1);
}

void cells_allocate(BoardWidget *self)
{
    place(self->grid, self->area);
    for (uint32_t i = 0; i < self->board->option_count; i++)
        place(self->options[i], chooser_bounds_of(self, i));
}

bool cells_grab_focus(BoardWidget *self)
{
    const board_controller *board = self->board;
    board_place cursor = board_place_of(board, board->cursor);
    GtkWidget *widget = board->option_count > 0
                            ? self->options[board->option]
                            : self->cells[cursor.row * self->columns + cursor.column];
    return gtk_widget_is_focus(widget) || gtk_widget_grab_focus(widget);
}
