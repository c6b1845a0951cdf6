#include "graph.h"

#include "common/study.h"

enum { HEIGHT = 52, MARGIN = 6, DOT_RADIUS = 4 };

typedef struct plot {
    const rk_view *view;
    double width, height;
    uint32_t plies; /* of the main line */
} plot;

/* The main line's move at `ply`, or the last before it; NULL for the start. */
static const rk_view_node *main_move_at(const rk_view_tree *tree, uint32_t ply)
{
    for (uint32_t i = tree->node_count; i > 0; i--)
        if (tree->nodes[i - 1].depth == 0 && tree->nodes[i - 1].ply <= ply)
            return &tree->nodes[i - 1];
    return NULL;
}

/* In analysis, the view's moves may be those of a variation. */
static uint32_t plies_of(const rk_view *view)
{
    const rk_view_node *last = view->analysing ? main_move_at(view->tree, RK_LATEST_PLY) : NULL;
    return last ? last->ply : view->move_count;
}

static double x_of(const plot *area, uint32_t ply)
{
    return MARGIN + (area->width - 2 * MARGIN) * ply / area->plies;
}

/* The start has no judgement of its own, so it is level with the first move. */
static double y_of(const plot *area, uint32_t ply)
{
    double chances = area->view->judgements[ply ? ply - 1 : 0].chances;
    return MARGIN + (area->height - 2 * MARGIN) * (1 - chances);
}

static void draw_chances(cairo_t *pen, const plot *area)
{
    uint32_t last = area->view->judgement_count;
    double end = last == area->plies ? area->width : x_of(area, last);
    cairo_set_source_rgb(pen, 0.23, 0.25, 0.28);
    cairo_rectangle(pen, 0, 0, end, area->height);
    cairo_fill(pen);
    cairo_move_to(pen, 0, area->height);
    cairo_line_to(pen, 0, y_of(area, 0));
    for (uint32_t ply = 0; ply <= last; ply++)
        cairo_line_to(pen, x_of(area, ply), y_of(area, ply));
    cairo_line_to(pen, end, y_of(area, last));
    cairo_line_to(pen, end, area->height);
    cairo_set_source_rgb(pen, 0.93, 0.92, 0.9);
    cairo_fill(pen);
}

static void draw_rulers(cairo_t *pen, const plot *area)
{
    cairo_set_source_rgba(pen, 0.55, 0.55, 0.55, 0.8);
    cairo_rectangle(pen, 0, area->height / 2, area->width, 1);
    cairo_fill(pen);
    cairo_set_source_rgb(pen, 0.21, 0.52, 0.89);
    cairo_rectangle(pen, x_of(area, area->view->ply) - 1, 0, 2, area->height);
    cairo_fill(pen);
}

static void draw_mistakes(cairo_t *pen, const plot *area)
{
    for (uint32_t ply = 1; ply <= area->view->judgement_count; ply++) {
        rk_verdict verdict = area->view->judgements[ply - 1].verdict;
        if (verdict < RK_MISTAKE)
            continue;
        cairo_new_sub_path(pen);
        cairo_arc(pen, x_of(area, ply), y_of(area, ply), DOT_RADIUS + (verdict == RK_BLUNDER), 0,
                  2 * G_PI);
        cairo_set_source_rgb(pen, 0.87, verdict == RK_BLUNDER ? 0.16 : 0.52, 0.1);
        cairo_fill_preserve(pen);
        cairo_set_source_rgb(pen, 1, 1, 1);
        cairo_set_line_width(pen, 1);
        cairo_stroke(pen);
    }
}

static void draw(GtkDrawingArea *graph, cairo_t *pen, int width, int height, void *context)
{
    (void)graph;
    const window *owner = context;
    plot area = {owner->table.view, width, height, plies_of(owner->table.view)};
    if (area.view->judgement_count == 0)
        return;
    draw_chances(pen, &area);
    draw_rulers(pen, &area);
    draw_mistakes(pen, &area);
}

static void on_pointed(GtkGestureDrag *drag, double x, double y, window *owner)
{
    if (!gtk_gesture_get_point(GTK_GESTURE(drag), NULL, &x, &y))
        return;
    GtkWidget *graph = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(drag));
    double share = (x - MARGIN) / (gtk_widget_get_width(graph) - 2 * MARGIN);
    const rk_view *view = owner->table.view;
    uint32_t ply = (uint32_t)(CLAMP(share, 0, 1) * plies_of(view) + 0.5);
    const rk_view_node *move = view->analysing ? main_move_at(view->tree, ply) : NULL;
    if (move)
        table_go_to_node(&owner->table, move->id);
    else
        table_go_to(&owner->table, ply);
    window_show(owner);
}

GtkWidget *graph_new(window *owner)
{
    GtkWidget *graph = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_IMG, "content-height", HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(graph), draw, owner, NULL);
    gtk_widget_set_cursor_from_name(graph, "pointer");
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_pointed), owner);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_pointed), owner);
    gtk_widget_add_controller(graph, GTK_EVENT_CONTROLLER(drag));
    return graph;
}

void graph_show(GtkWidget *graph, const game_table *table)
{
    const rk_view *view = table->view;
    rk_text name = {0};
    RK_SAY(&name, table->voice, "Graph of {1}'s winning chances", view->look.side_titles[RK_WHITE]);
    window_name(graph, NULL, rk_text_get(&name));
    rk_text_free(&name);
    gtk_widget_set_visible(graph, view->judgement_count > 0 && view->card.kind != RK_CARD_LESSON);
    gtk_widget_queue_draw(graph);
}
