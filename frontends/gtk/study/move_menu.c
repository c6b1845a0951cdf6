#include "study/move_menu.h"

#include "buttons.h"
#include "menu.h"

static GtkWidget *signs_new(GtkWidget *popover, window *owner)
{
    static const char *const signs[] = {"!!", "!", "!?", "?!", "?", "??"};
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(row, "signs");
    for (size_t i = 0; i < RK_COUNT(signs); i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "label", signs[i], "has-frame", FALSE, NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_popover_popdown), popover);
        button_sends(button, owner, "glyph", signs[i]);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

void move_menu_open(GtkWidget *popover, window *owner, double x, double y)
{
    if (!owner->table.view->analysing)
        return;
    g_autoptr(GMenuModel) actions = menu_of_group(owner, RK_GROUP_STUDY);
    g_autoptr(GMenuItem) signs = g_menu_item_new(NULL, NULL);
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_item_set_attribute(signs, "custom", "s", "signs");
    g_menu_append_item(menu, signs);
    g_menu_append_section(menu, NULL, actions);
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(popover), G_MENU_MODEL(menu));
    gtk_popover_menu_add_child(GTK_POPOVER_MENU(popover), signs_new(popover, owner), "signs");
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(popover));
}
