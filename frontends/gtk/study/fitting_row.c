#include "study/fitting_row.h"

static int natural_size(GtkWidget *widget, GtkOrientation orientation)
{
    int size = 0;
    if (widget)
        gtk_widget_measure(widget, orientation, -1, NULL, &size, NULL, NULL);
    return size;
}

static void measure(GtkWidget *row, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                    int *least, int *natural, int *least_baseline, int *natural_baseline)
{
    *least = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? natural_size(gtk_widget_get_first_child(row), orientation)
                            : 0;
    *least_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *row, int width, int height, int baseline G_GNUC_UNUSED)
{
    int x = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(row); child;
         child = gtk_widget_get_next_sibling(child)) {
        int wide = x > width ? 0 : natural_size(child, GTK_ORIENTATION_HORIZONTAL);
        bool fits = x + wide <= width;
        gtk_widget_set_child_visible(child, fits);
        if (fits) {
            int tall = MAX(height, natural_size(child, GTK_ORIENTATION_VERTICAL));
            gtk_widget_size_allocate(child, &(GtkAllocation){x, 0, wide, tall}, -1);
        }
        x += wide;
    }
}

GtkWidget *fitting_row_new(void)
{
    GtkWidget *row = g_object_new(GTK_TYPE_FIXED, "hexpand", TRUE, NULL);
    gtk_widget_set_layout_manager(row, gtk_custom_layout_new(NULL, measure, allocate));
    return row;
}
