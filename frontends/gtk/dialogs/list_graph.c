#include "dialogs/list_graph.h"

#include <rookery/support/words.h>

enum { HEIGHT = 170, SCALE_WIDTH = 40, ABOVE = 10, BELOW = 24, BESIDE = 5, DOT_RADIUS = 4 };

/* Each reads on a light ground and on a dark one. */
static const char *const colours[] = {"#3584e4", "#e66100"};

typedef struct plot {
    cairo_t *pen;
    GtkWidget *widget;
    const rk_graph *graph;
    double right, bottom;
} plot;

static double y_of(const plot *area, int32_t value)
{
    double share = (double)(value - area->graph->low) / (area->graph->high - area->graph->low);
    return area->bottom - share * (area->bottom - ABOVE);
}

static void use_ink(const plot *area, double opacity)
{
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(area->widget), &ink);
    cairo_set_source_rgba(area->pen, ink.red, ink.green, ink.blue, opacity);
}

/* `leftward` is the share of its width that lies before `x`. */
static void write_label(const plot *area, const char *text, double x, double y, double leftward)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(area->widget, text);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    use_ink(area, 0.7);
    cairo_move_to(area->pen, x - leftward * width, y - height / 2.0);
    pango_cairo_show_layout(area->pen, layout);
    cairo_new_path(area->pen);
}

static void draw_scale(const plot *area)
{
    const rk_graph *graph = area->graph;
    for (int32_t value = graph->low; value <= graph->high; value += graph->step) {
        use_ink(area, 0.15);
        cairo_rectangle(area->pen, SCALE_WIDTH, (int)y_of(area, value), area->right - SCALE_WIDTH,
                        1);
        cairo_fill(area->pen);
        write_label(area, rk_number(value).text, SCALE_WIDTH - BESIDE, y_of(area, value), 1);
    }
    write_label(area, graph->from, SCALE_WIDTH, area->bottom + BELOW * 0.6, 0);
    write_label(area, graph->until, area->right, area->bottom + BELOW * 0.6, 1);
}

static void draw_series(const plot *area, uint32_t index)
{
    const int32_t *values = area->graph->series[index].values;
    uint32_t last = area->graph->sample_count - 1;
    GdkRGBA colour;
    gdk_rgba_parse(&colour, colours[index % RK_COUNT(colours)]);
    gdk_cairo_set_source_rgba(area->pen, &colour);
    for (uint32_t i = 0; i <= last; i++)
        if (values[i])
            cairo_line_to(area->pen, SCALE_WIDTH + (area->right - SCALE_WIDTH) * i / last,
                          y_of(area, values[i]));
    cairo_set_line_join(area->pen, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(area->pen);
    cairo_arc(area->pen, area->right, y_of(area, values[last]), DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill(area->pen);
}

static void draw(GtkDrawingArea *drawing, cairo_t *pen, int width, int height, void *graph)
{
    plot area = {pen, GTK_WIDGET(drawing), graph, width - BESIDE, height - BELOW};
    draw_scale(&area);
    for (uint32_t i = area.graph->series_count; i-- > 0;)
        draw_series(&area, i);
}

/* Only what draw() reads. */
static rk_graph *copy_graph(const rk_graph *graph)
{
    rk_graph *copy = g_memdup2(graph, sizeof *graph);
    rk_series *series = g_new0(rk_series, graph->series_count);
    for (uint32_t i = 0; i < graph->series_count; i++)
        series[i].values =
            g_memdup2(graph->series[i].values, graph->sample_count * sizeof(int32_t));
    copy->series = series;
    copy->from = g_intern_string(graph->from);
    copy->until = g_intern_string(graph->until);
    return copy;
}

static void free_graph(void *data)
{
    rk_graph *copy = data;
    for (uint32_t i = 0; i < copy->series_count; i++)
        g_free((void *)copy->series[i].values);
    g_free((void *)copy->series);
    g_free(copy);
}

GtkWidget *list_graph_new(const rk_graph *graph, const char *name)
{
    GtkWidget *drawing = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_IMG, "content-height", HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(drawing), draw, copy_graph(graph), free_graph);
    window_name(drawing, NULL, name);
    g_autoptr(GString) markup = g_string_new("");
    for (uint32_t i = 0; i < graph->series_count; i++) {
        g_autofree char *entry =
            g_markup_printf_escaped("%s<span color='%s'>●</span> %s", i ? "    " : "",
                                    colours[i % RK_COUNT(colours)], graph->series[i].title);
        g_string_append(markup, entry);
    }
    GtkWidget *key = g_object_new(GTK_TYPE_LABEL, "label", markup->str, "use-markup", TRUE, NULL);
    return window_box(GTK_ORIENTATION_VERTICAL, "caption", (GtkWidget *[]){drawing, key, NULL});
}
