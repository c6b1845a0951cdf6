#include "dialogs/field.h"

enum { LONGEST_WHOLE_VALUE = 20, PROSE_HEIGHT = 110 };

bool field_is_text(const rk_field *model)
{
    return model->type >= RK_FIELD_TEXT;
}

guint field_choice_index(const rk_field *model)
{
    for (guint i = 0; i < model->choice_count; i++)
        if (g_str_equal(model->choices[i].name, model->value))
            return i;
    return GTK_INVALID_LIST_POSITION;
}

const char *field_subtitle(const rk_field *model)
{
    guint index = field_choice_index(model);
    bool described =
        model->enabled && index < model->choice_count && *model->choices[index].description;
    return described ? model->choices[index].description : model->help;
}

const char *field_value(const field *self)
{
    return GTK_IS_EDITABLE(self->row) ? gtk_editable_get_text(GTK_EDITABLE(self->row))
                                      : self->chosen;
}

static void tell(field *self)
{
    self->listener(self->context, self);
}

/* A row that is being destroyed loses its selection, which is nobody's choice. */
static void on_selected(AdwComboRow *row, GParamSpec *property, field *self)
{
    (void)property;
    guint index = adw_combo_row_get_selected(row);
    if (!gtk_widget_get_root(GTK_WIDGET(row)) || index == GTK_INVALID_LIST_POSITION)
        return;
    self->chosen = self->model->choices[index].name;
    tell(self);
}

/* The host's titles are written to stand inside a sentence. */
static char *capitalised(const char *title)
{
    char first[sizeof "\U0010ffff" + 2] = "";
    if (!*title)
        return g_strdup("");
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(title)), first);
    return g_strconcat(first, g_utf8_next_char(title), NULL);
}

GtkStringList *field_choice_titles(const rk_field *model)
{
    GtkStringList *titles = gtk_string_list_new(NULL);
    for (uint32_t i = 0; i < model->choice_count; i++)
        gtk_string_list_take(titles, capitalised(model->choices[i].title));
    return titles;
}

/* The toolkit's own label would be cut short to keep a subtitle on one line. */
static void show_value(GtkListItemFactory *factory, GtkListItem *item)
{
    (void)factory;
    const char *title = gtk_string_object_get_string(gtk_list_item_get_item(item));
    bool whole = g_utf8_strlen(title, -1) <= LONGEST_WHOLE_VALUE;
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_LABEL, "label", title, "ellipsize",
                                         whole ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL));
}

static GtkWidget *choice_row_new(field *self)
{
    const rk_field *model = self->model;
    g_autoptr(GtkStringList) titles = field_choice_titles(model);
    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", titles, NULL);
    g_object_set(row, "selected", field_choice_index(model), "subtitle", field_subtitle(model),
                 NULL);
    g_autoptr(GtkListItemFactory) value = gtk_signal_list_item_factory_new();
    g_signal_connect(value, "bind", G_CALLBACK(show_value), NULL);
    g_object_set(row, "list-factory", adw_combo_row_get_factory(ADW_COMBO_ROW(row)), "factory",
                 value, NULL);
    g_signal_connect(row, "notify::selected", G_CALLBACK(on_selected), self);
    return row;
}

static void on_switched(GtkSwitch *toggle, GParamSpec *property, field *self)
{
    (void)property;
    self->chosen = gtk_switch_get_active(toggle) ? "true" : "false";
    tell(self);
}

static GtkWidget *switch_row_new(field *self)
{
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active",
                                     g_str_equal(self->model->value, "true"), NULL);
    g_signal_connect(toggle, "notify::active", G_CALLBACK(on_switched), self);
    GtkWidget *row = dialog_row_new("", field_subtitle(self->model));
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), toggle);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), toggle);
    return row;
}

static GtkWidget *text_row_new(field *self)
{
    GtkWidget *row =
        g_object_new(ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "text", self->model->value, NULL);
    g_signal_connect_swapped(row, "entry-activated", G_CALLBACK(tell), self);
    g_signal_connect_swapped(row, "apply", G_CALLBACK(tell), self);
    return row;
}

static void on_prose_changed(GtkTextBuffer *buffer, field *self)
{
    char *text;
    g_object_get(buffer, "text", &text, NULL);
    self->chosen = g_strdelimit(text, "\t\r", ' ');
    g_object_set_data_full(G_OBJECT(buffer), "value", text, g_free);
}

/* Shift and Enter begin a new line. */
static gboolean on_prose_key(field *self, guint key, guint code, GdkModifierType held)
{
    (void)code;
    bool enter = (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && !(held & GDK_SHIFT_MASK);
    if (enter)
        tell(self);
    return enter;
}

static void add_prose(field *self, AdwPreferencesGroup *group, const char *title)
{
    self->row = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                             FALSE, NULL);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->row));
    gtk_text_buffer_set_text(buffer, self->model->value, -1);
    g_signal_connect(buffer, "changed", G_CALLBACK(on_prose_changed), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_prose_key), self);
    gtk_widget_add_controller(self->row, keys);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "use-underline", TRUE,
                                    "mnemonic-widget", self->row, "xalign", 0.0, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->row, "min-content-height",
                     PROSE_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    adw_preferences_group_add(group, window_box(GTK_ORIENTATION_VERTICAL, "prose",
                                                (GtkWidget *[]){label, scroller, NULL}));
}

static void on_answer(GtkListBoxRow *row, field *self)
{
    self->chosen = self->model->choices[gtk_list_box_row_get_index(row)].name;
    tell(self);
}

static void add_answers(field *self, AdwPreferencesGroup *group)
{
    for (uint32_t i = 0; i < self->model->choice_count; i++) {
        const rk_choice *answer = &self->model->choices[i];
        GtkWidget *row = dialog_row_new(answer->title, answer->description);
        g_object_set(row, "activatable", TRUE, "sensitive", self->model->enabled, NULL);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                                  gtk_image_new_from_icon_name("go-next-symbolic"));
        g_signal_connect(row, "activated", G_CALLBACK(on_answer), self);
        adw_preferences_group_add(group, row);
        if (i == 0)
            self->row = row;
    }
}

void field_add(field *self, AdwPreferencesGroup *group, const char *title)
{
    rk_field_type type = self->model->type;
    self->chosen = self->model->value;
    if (type == RK_FIELD_ANSWER) {
        add_answers(self, group);
        return;
    }
    if (self->model->type == RK_FIELD_PROSE) {
        add_prose(self, group, title);
        return;
    }
    self->row = type == RK_FIELD_CHOICE   ? choice_row_new(self)
                : type == RK_FIELD_SWITCH ? switch_row_new(self)
                                          : text_row_new(self);
    g_object_set(self->row, "use-underline", TRUE, "title", title, "sensitive",
                 self->model->enabled, NULL);
    adw_preferences_group_add(group, self->row);
}
