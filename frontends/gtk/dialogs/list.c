/* Any list of the host. It is read a page at a time, as it is scrolled. */
#include "actions.h"
#include "dialogs/dialogs.h"
#include "dialogs/filters.h"
#include "dialogs/list_graph.h"
#include "dialogs/list_row.h"
#include "paragraphs.h"

enum { WIDTH = 520, SEARCHED_WIDTH = 680, HEIGHT = 640, PAGE_ROWS = 50, BUTTONS_ABREAST = 4 };

/* Enough to scroll, and few enough to keep up with typing. */
enum { FIRST_FOUND_ROWS = 20 };

typedef struct list {
    dialog base;
    const rk_list *page; /* the last one read */
    rk_pgn_source *pgn;  /* or NULL */
    GtkWidget *filters, *footer;
    const rk_session *session; /* on the board when the last action began */
    GPtrArray *rows;
    AdwPreferencesGroup *group; /* that of the last row */
    GtkWidget *current;         /* the row that the host marks, or NULL */
    GtkWidget *chosen;          /* the row that an action is taken on, or NULL for the list */
    guint taking;               /* that action, among the row's or the list's */
} list;

static void begin(list *self, GtkWidget *source, guint action);

static void on_action(GtkWidget *source, list *self)
{
    begin(self, source, GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(source), "action")));
}

static void connect_action(list *self, void *source, const char *signal, guint action)
{
    g_object_set_data(source, "action", GUINT_TO_POINTER(action));
    g_signal_connect(source, signal, G_CALLBACK(on_action), self);
}

static GtkWidget *row_new(list *self, const rk_list *page, const rk_row *model)
{
    AdwActionRow *row = list_row_new(page, model);
    g_object_set_data_full(G_OBJECT(row), "id", g_strdup(model->id), g_free);
    connect_action(self, row, "activated", 0);
    for (guint i = 1; i < page->row_action_count; i++)
        connect_action(self, list_row_add_button(row, &page->row_actions[i]), "clicked", i);
    g_ptr_array_add(self->rows, row);
    if (model->current)
        self->current = GTK_WIDGET(row);
    return GTK_WIDGET(row);
}

static void add_sections(list *self, const rk_list *page)
{
    const char *section = self->rows->len && self->page->row_count
                              ? self->page->rows[self->page->row_count - 1].section
                              : NULL;
    for (uint32_t i = 0; i < page->row_count; section = page->rows[i++].section) {
        if (g_strcmp0(page->rows[i].section, section) != 0)
            self->group = dialog_add_group(&self->base, page->rows[i].section);
        adw_preferences_group_add(self->group, row_new(self, page, &page->rows[i]));
    }
}

static void add_folds(list *self, const rk_list *page)
{
    self->group = dialog_add_group(&self->base, "");
    for (const rk_fold *fold = page->folds; fold < page->folds + page->fold_count; fold++) {
        AdwExpanderRow *heading = list_fold_new(page, fold);
        for (uint32_t i = 0; i < fold->row_count; i++)
            adw_expander_row_add_row(heading,
                                     row_new(self, page, &page->rows[fold->first_row + i]));
        adw_preferences_group_add(self->group, GTK_WIDGET(heading));
    }
}

static void show_footer(list *self)
{
    GtkWidget *buttons = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                      "max-children-per-line",
                                      CLAMP(self->page->action_count, 1, BUTTONS_ABREAST), NULL);
    for (guint i = 0; i < self->page->action_count; i++) {
        const rk_action *action = &self->page->actions[i];
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", action->title, "sensitive",
                                         action->enabled, NULL);
        connect_action(self, button, "clicked", i);
        gtk_flow_box_append(GTK_FLOW_BOX(buttons), button);
        gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
    }
    g_object_set(self->footer, "child", buttons, "visible", self->page->action_count > 0, NULL);
}

static void add_vacancy(list *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    GtkWidget *page = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "view-list-symbolic",
                                   "description", markup, "vexpand", TRUE, NULL);
    gtk_widget_add_css_class(page, "compact");
    gtk_box_append(self->base.body, page);
}

static void add_page(list *self, const rk_list *page)
{
    if (page->graph && self->rows->len == 0)
        gtk_box_append(self->base.body, list_graph_new(page->graph, page->title));
    (page->fold_count > 0 ? add_folds : add_sections)(self, page);
    if (self->rows->len == 0)
        add_vacancy(self, page->empty);
    self->base.owner->host->free_list(self->page);
    self->page = page;
}

static const rk_list *read_page(list *self, const char *after, uint32_t limit)
{
    g_autoptr(GArray) values = filters_values(self->filters);
    const rk_list *page = table_request_list(&self->base.owner->table,
                                             (rk_list_request){.name = self->page->name,
                                                               .subject = self->base.subject,
                                                               .after = after,
                                                               .limit = limit,
                                                               .pgn = self->pgn,
                                                               .values = (void *)values->data,
                                                               .value_count = values->len});
    if (!page)
        dialog_follow(&self->base, false);
    return page;
}

static void read_near_the_end(list *self, GtkAdjustment *scroll)
{
    double ahead = gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_value(scroll);
    if (!*self->page->next || ahead >= 2 * gtk_adjustment_get_page_size(scroll))
        return;
    const rk_list *page = read_page(self, self->page->next, PAGE_ROWS);
    if (page)
        add_page(self, page);
}

static void replace_rows(list *self, const rk_list *page)
{
    dialog_clear(&self->base);
    g_ptr_array_set_size(self->rows, 0);
    add_page(self, page);
}

static void on_filtered(list *self)
{
    const rk_list *page = read_page(self, NULL, FIRST_FOUND_ROWS);
    if (!page)
        return;
    paragraph_show(GTK_WIDGET(self->base.trouble), "");
    replace_rows(self, page);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->base.scroller), 0);
}

/* The last letters may not have been searched for yet. */
static void take_first_found(list *self)
{
    on_filtered(self);
    if (self->rows->len > 0 && self->page->row_action_count > 0)
        begin(self, self->rows->pdata[0], 0);
}

/* As many rows as before, with the keyboard in the same place. */
static void read_again(list *self)
{
    const rk_list *page = read_page(self, NULL, MAX(self->rows->len, PAGE_ROWS));
    if (!page)
        return;
    guint index = 0;
    g_ptr_array_find(self->rows, self->chosen, &index);
    gtk_window_set_focus(self->base.frame, NULL);
    replace_rows(self, page);
    show_footer(self);
    if (self->rows->len > 0)
        dialog_focus(&self->base, self->rows->pdata[MIN(index, self->rows->len - 1)]);
}

/* The list has done its work once something else is on the board. */
static void come_back(dialog *base)
{
    list *self = (list *)base;
    if (base->owner->table.session == self->session)
        read_again(self);
    else
        gtk_window_destroy(base->frame);
}

static void take_on_row(void *context)
{
    list *self = context;
    const rk_action *action = &self->page->row_actions[self->taking];
    const char *id = g_object_get_data(G_OBJECT(self->chosen), "id");
    if (action_open_dialog((dialog_origin){self->base.owner, &self->base, id}, action))
        return;
    rk_act act = {.name = action->name, .subject = id, .pgn = self->pgn};
    if (!dialog_follow(&self->base, table_send(&self->base.owner->table, act)))
        return;
    if (self->taking == 0)
        gtk_window_destroy(self->base.frame);
    else
        read_again(self);
}

static void take_on_list(void *context)
{
    list *self = context;
    window *owner = self->base.owner;
    const rk_action *action = &self->page->actions[self->taking];
    if (action_open_dialog((dialog_origin){.owner = owner, .list = &self->base}, action))
        return;
    if (action->kind != RK_ACTION_PLAIN) {
        action_take(owner, action);
        gtk_window_destroy(self->base.frame);
    } else if (dialog_follow(&self->base, table_act(&owner->table, action->name, NULL, NULL, 0))) {
        come_back(&self->base);
    }
}

static void begin(list *self, GtkWidget *source, guint action)
{
    const dialog *base = &self->base;
    self->taking = action;
    self->session = base->owner->table.session;
    self->chosen = gtk_widget_get_ancestor(source, ADW_TYPE_ACTION_ROW);
    if (!self->chosen) {
        dialog_confirm(base->owner, base->frame, &self->page->actions[action], "", take_on_list,
                       self);
        return;
    }
    g_autofree char *row =
        g_strconcat(adw_preferences_row_get_title(ADW_PREFERENCES_ROW(self->chosen)), "\n",
                    adw_action_row_get_subtitle(ADW_ACTION_ROW(self->chosen)), NULL);
    dialog_confirm(base->owner, base->frame, &self->page->row_actions[action], row, take_on_row,
                   self);
}

static gboolean on_row_key(GtkWidget *frame, GVariant *arguments, void *action)
{
    (void)arguments;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(frame));
    if (focus && gtk_widget_get_ancestor(focus, ADW_TYPE_ACTION_ROW))
        begin(g_object_get_data(G_OBJECT(frame), "dialog"), focus, GPOINTER_TO_UINT(action));
    return TRUE;
}

static void add_row_keys(list *self)
{
    for (guint i = 0; i < self->page->row_action_count; i++) {
        const rk_action *action = &self->page->row_actions[i];
        const char *keys = g_str_equal(action->icon, "trash") ? "Delete" : action->shortcut;
        if (*keys)
            window_add_keys(self->base.frame, keys, GTK_PHASE_BUBBLE,
                            gtk_callback_action_new(on_row_key, GUINT_TO_POINTER(i), NULL));
    }
}

static rk_pgn_source *copy_source(const rk_pgn_source *source)
{
    rk_pgn_source *copy = g_memdup2(source, sizeof *source);
    copy->path = g_strdup(source->path);
    copy->name = g_strdup(source->name);
    copy->encoding = g_intern_string(source->encoding);
    copy->bytes = g_memdup2(source->bytes, source->length);
    return copy;
}

static void release(list *self)
{
    self->base.owner->host->free_list(self->page);
    g_ptr_array_unref(self->rows);
    if (!self->pgn)
        return;
    g_free((char *)self->pgn->path);
    g_free((char *)self->pgn->name);
    g_free((void *)self->pgn->bytes);
    g_free(self->pgn);
}

/* Numbers and buttons stand beside a row's title, and must leave it room. */
static int width_of(const rk_list *page)
{
    enum { TITLE_WIDTH = 200, PART_WIDTH = 64 };
    int parts = MAX((int)page->row_action_count - 1, 0);
    for (uint32_t i = 0; i < page->column_count; i++)
        parts += page->columns[i].role == RK_COLUMN_NUMBER;
    return MAX(page->filter_count ? SEARCHED_WIDTH : WIDTH, TITLE_WIDTH + parts * PART_WIDTH);
}

static void present(dialog_origin origin, const rk_list *page, const rk_pgn_source *pgn)
{
    list *self = dialog_create(origin.owner, sizeof *self, page->title, width_of(page), HEIGHT);
    dialog_set_origin(&self->base, origin);
    self->base.come_back = come_back;
    self->pgn = pgn ? copy_source(pgn) : NULL;
    self->rows = g_ptr_array_new();
    g_signal_connect_swapped(self->base.frame, "destroy", G_CALLBACK(release), self);
    self->filters = filters_new(page, self->base.frame, G_CALLBACK(on_filtered),
                                G_CALLBACK(take_first_found), self);
    gtk_box_insert_child_after(GTK_BOX(self->base.column), self->filters,
                               GTK_WIDGET(self->base.bar));
    add_page(self, page);
    add_row_keys(self);
    self->footer = adw_bin_new();
    gtk_widget_add_css_class(self->footer, "list-footer");
    gtk_box_append(GTK_BOX(self->base.column), self->footer);
    show_footer(self);
    g_signal_connect_swapped(gtk_scrolled_window_get_vadjustment(self->base.scroller),
                             "value-changed", G_CALLBACK(read_near_the_end), self);
    if (self->rows->len > 0)
        dialog_focus(&self->base, self->current ? self->current : self->rows->pdata[0]);
    gtk_window_present(self->base.frame);
}

void dialog_list(dialog_origin origin, const char *name)
{
    rk_list_request request = {.name = name, .limit = PAGE_ROWS, .subject = origin.subject};
    const rk_list *page = table_request_list(&origin.owner->table, request);
    if (page)
        present(origin, page, NULL);
    else
        dialog_refuse(origin);
}

void dialog_pgn_games(window *owner, const rk_pgn_source *pgn)
{
    const rk_list *page = table_list(&owner->table, "pgn-games", PAGE_ROWS, pgn);
    if (page && page->row_count != 1) {
        present((dialog_origin){.owner = owner}, page, pgn);
        return;
    }
    dialog_report(owner,
                  page && table_send(&owner->table, (rk_act){.name = page->row_actions[0].name,
                                                             .subject = page->rows[0].id,
                                                             .pgn = pgn}));
    owner->host->free_list(page);
}
