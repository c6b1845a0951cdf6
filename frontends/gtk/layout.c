#include "layout.h"

#include "board/board_widget.h"

enum { TOP_BAR, BOARD, BOTTOM_BAR, EVALUATION, PANEL, PART_COUNT };
enum { MARGIN = 8, GAP = 18, LEAST_BOARD = 240, PANEL_WIDTH = 290, WIDEST_PANEL = 380 };

/* The panel keeps these heights if it can: beside a small board, and below one. */
enum { ROOMY_PANEL_HEIGHT = 512, PANEL_HEIGHT_BELOW = 280 };

/* A favoured panel has this part of the width, up to FAVOURED_WIDTH, and all that the board spares.
 * Below the board, it has this part of the height. */
enum {
    FAVOURED_PERCENT = 40,
    FAVOURED_WIDTH = 430,
    WIDEST_FAVOURED = 900,
    FAVOURED_PERCENT_BELOW = 52
};

typedef struct parts {
    GtkWidget *widgets[PART_COUNT];
    int bar_height, least_board, panel_width, panel_height;
    int gutter; /* left of the board, for the evaluation */
    bool favoured;
} parts;

static int least(GtkWidget *widget, GtkOrientation orientation)
{
    int size;
    gtk_widget_measure(widget, orientation, -1, &size, NULL, NULL, NULL);
    return size;
}

static parts parts_of(GtkWidget *layout)
{
    parts all = {.least_board = LEAST_BOARD,
                 .bar_height = MARGIN,
                 .favoured = gtk_widget_has_css_class(layout, "favoured")};
    GtkWidget *child = gtk_widget_get_first_child(layout);
    for (int i = 0; i < PART_COUNT; i++, child = gtk_widget_get_next_sibling(child)) {
        int width = least(child, GTK_ORIENTATION_HORIZONTAL);
        int height = least(child, GTK_ORIENTATION_VERTICAL);
        all.widgets[i] = child;
        if (i == PANEL) {
            all.panel_width = MAX(width, PANEL_WIDTH);
            all.panel_height = height;
        } else if (i == EVALUATION) {
            all.gutter = width ? width + MARGIN : 0;
        } else if (i == BOARD) {
            all.least_board = MAX(all.least_board, MAX(width, height));
        } else {
            all.bar_height = MAX(all.bar_height, height);
        }
    }
    return all;
}

/* The least size is that of the narrow form, so one of the two forms always fits. */
static void measure(GtkWidget *layout, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    (void)for_size;
    parts all = parts_of(layout);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = MAX(all.least_board + all.gutter, all.panel_width) + 2 * MARGIN;
    else
        *minimum = all.least_board + 2 * all.bar_height + all.panel_height + MARGIN;
    *natural = *minimum;
    *minimum_baseline = *natural_baseline = -1;
}

static void place(const parts *all, int part, GtkAllocation where)
{
    gtk_widget_size_allocate(all->widgets[part], &where, -1);
}

static void place_board(const parts *all, int x, int y, GtkRequisition board)
{
    int bar = all->bar_height;
    if (all->gutter)
        place(all, EVALUATION,
              (GtkAllocation){x - all->gutter, y + bar, all->gutter - MARGIN, board.height});
    place(all, TOP_BAR, (GtkAllocation){x, y, board.width, bar});
    place(all, BOARD, (GtkAllocation){x, y + bar, board.width, board.height});
    place(all, BOTTOM_BAR, (GtkAllocation){x, y + bar + board.height, board.width, bar});
}

static void place_beside(const parts *all, int width, int height, GtkRequisition board)
{
    int spare = width - all->gutter - board.width - 3 * GAP;
    int panel_width =
        MAX(MIN(spare, all->favoured ? WIDEST_FAVOURED : WIDEST_PANEL), all->panel_width);
    int panel_height =
        MAX(board.height, MIN(height - 2 * MARGIN, all->favoured ? height : ROOMY_PANEL_HEIGHT));
    int x = (width + all->gutter - board.width - GAP - panel_width) / 2;
    place_board(all, x, (height - board.height) / 2 - all->bar_height, board);
    place(all, PANEL,
          (GtkAllocation){x + board.width + GAP, (height - panel_height) / 2, panel_width,
                          panel_height});
}

static void place_below(const parts *all, int width, int height, GtkRequisition board)
{
    int panel_width = all->favoured ? width - 2 * MARGIN : MAX(board.width, all->panel_width);
    int y = board.height + 2 * all->bar_height;
    place_board(all, (width + all->gutter - board.width) / 2, 0, board);
    place(all, PANEL,
          (GtkAllocation){(width - panel_width) / 2, y, panel_width, height - y - MARGIN});
}

static GtkRequisition board_within(const parts *all, int width, int height)
{
    GtkRequisition size = board_widget_size_within(all->widgets[BOARD], width, height);
    return (GtkRequisition){MAX(size.width, all->least_board), MAX(size.height, all->least_board)};
}

static void allocate(GtkWidget *layout, int width, int height, int baseline)
{
    (void)baseline;
    parts all = parts_of(layout);
    int between_bars = height - 2 * all.bar_height - MARGIN;
    int panel_width = all.panel_width, panel_height = MAX(all.panel_height, PANEL_HEIGHT_BELOW);
    if (all.favoured) {
        panel_width = MAX(panel_width, MIN(width * FAVOURED_PERCENT / 100, FAVOURED_WIDTH));
        panel_height = MAX(panel_height, height * FAVOURED_PERCENT_BELOW / 100);
    }
    int left_of_panel = width - all.gutter - panel_width - 3 * GAP;
    GtkRequisition beside = board_within(&all, left_of_panel, between_bars);
    GtkRequisition below =
        board_within(&all, width - all.gutter - 2 * MARGIN, between_bars - panel_height);
    if (left_of_panel >= all.least_board && beside.width >= below.width &&
        beside.height >= below.height)
        place_beside(&all, width, height, beside);
    else
        place_below(&all, width, height, below);
}

void layout_favour_panel(GtkWidget *layout, bool favoured)
{
    if (favoured == gtk_widget_has_css_class(layout, "favoured"))
        return;
    gtk_widget_set_css_classes(layout, (const char *[]){favoured ? "favoured" : NULL, NULL});
    gtk_widget_queue_allocate(layout);
}

GtkWidget *layout_new(GtkWidget *top_bar, GtkWidget *board, GtkWidget *bottom_bar,
                      GtkWidget *evaluation, GtkWidget *panel)
{
    GtkWidget *const widgets[PART_COUNT] = {top_bar, board, bottom_bar, evaluation, panel};
    GtkWidget *layout = gtk_fixed_new();
    for (int i = 0; i < PART_COUNT; i++)
        gtk_widget_set_parent(widgets[i], layout);
    gtk_widget_set_layout_manager(layout, gtk_custom_layout_new(NULL, measure, allocate));
    gtk_widget_set_overflow(layout, GTK_OVERFLOW_VISIBLE);
    gtk_widget_set_vexpand(layout, TRUE);
    return layout;
}
