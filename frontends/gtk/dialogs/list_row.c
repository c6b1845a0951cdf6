#include "dialogs/list_row.h"

#include "actions.h"

static void add_detail(rk_text *details, const char *detail)
{
    if (*detail)
        rk_text_printf(details, "%s%s", details->length ? " · " : "", detail);
}

static GtkWidget *add_suffix(AdwActionRow *row, GtkWidget *part, const char *style)
{
    gtk_widget_set_valign(part, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(part, style);
    adw_action_row_add_suffix(row, part);
    return part;
}

/* Every row repeats the heading, so a number needs no table around it to be understood. */
static void add_number(AdwActionRow *row, const char *heading, const char *number)
{
    g_autofree char *markup =
        g_markup_printf_escaped("<b>%s</b>%s<span size='small' alpha='60%%'>%s</span>", number,
                                *heading ? "\n" : "", heading);
    add_suffix(row,
               g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "justify",
                            GTK_JUSTIFY_RIGHT, "xalign", 1.0, "margin-start", DIALOG_SPACING, NULL),
               "numeric");
}

static void add_sign(AdwActionRow *row, const rk_list *list, const rk_row *model)
{
    if (*model->fault)
        add_suffix(row, gtk_image_new_from_icon_name("dialog-warning-symbolic"), "error");
    else if (model->done > 0 && model->done == model->total)
        add_suffix(row, gtk_image_new_from_icon_name("object-select-symbolic"), "success");
    else if (model->done > 0)
        add_suffix(row,
                   g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction",
                                (double)model->done / model->total, NULL),
                   "row-progress");
    else if (list->row_action_count == 1)
        adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
}

AdwActionRow *list_row_new(const rk_list *list, const rk_row *model)
{
    AdwActionRow *row = ADW_ACTION_ROW(dialog_row_new("", ""));
    rk_text details = {0};
    for (uint32_t i = 0; i < list->column_count; i++) {
        if (list->columns[i].role == RK_COLUMN_TITLE)
            adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), model->cells[i]);
        else if (list->columns[i].role == RK_COLUMN_NUMBER)
            add_number(row, list->columns[i].title, model->cells[i]);
        else
            add_detail(&details, model->cells[i]);
    }
    add_detail(&details, model->fault);
    adw_action_row_set_subtitle(row, rk_text_get(&details));
    rk_text_free(&details);
    add_sign(row, list, model);
    window_style(GTK_WIDGET(row), "current", model->current);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), list->row_action_count > 0);
    return row;
}

AdwExpanderRow *list_fold_new(const rk_list *list, const rk_fold *model)
{
    g_autofree char *title = g_markup_escape_text(list->rows[model->first_row].section, -1);
    g_autofree char *summary = g_markup_escape_text(model->summary, -1);
    AdwExpanderRow *row = g_object_new(ADW_TYPE_EXPANDER_ROW, "title", title, "subtitle", summary,
                                       "expanded", !model->folded, NULL);
    GtkWidget *star =
        gtk_image_new_from_icon_name(model->complete ? "starred-symbolic" : "non-starred-symbolic");
    gtk_widget_add_css_class(star, model->complete ? "earned" : "dim-label");
    adw_expander_row_add_prefix(row, star);
    gtk_widget_add_css_class(GTK_WIDGET(row), "fold");
    return row;
}

GtkWidget *list_row_add_button(AdwActionRow *row, const rk_action *action)
{
    const char *icon = action_icon(action);
    GtkWidget *button =
        icon ? gtk_button_new_from_icon_name(icon) : gtk_button_new_with_label(action->label);
    gtk_widget_set_sensitive(button, action->enabled);
    window_name(button, "tooltip-text", action->title);
    return add_suffix(row, button, "flat");
}
