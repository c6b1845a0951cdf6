#include "dialogs/choice_row.h"

typedef struct choices {
    const char *key;
    GtkStringList *titles; /* the row's */
    GPtrArray *names, *descriptions;
    bool filling;
    choice_listener *listener;
    void *context;
} choices;

static choices *choices_of(AdwComboRow *row)
{
    return g_object_get_data(G_OBJECT(row), "choices");
}

static void free_choices(void *data)
{
    choices *self = data;
    g_ptr_array_unref(self->names);
    g_ptr_array_unref(self->descriptions);
    g_free(self);
}

/* A row that is being destroyed loses its selection, which is nobody's choice. */
static void on_selected(AdwComboRow *row)
{
    const choices *self = choices_of(row);
    if (!self->filling && gtk_widget_get_root(GTK_WIDGET(row)) && choice_row_value(row))
        self->listener(self->context, row);
}

AdwComboRow *choice_row_new(const char *key, const char *title, choice_listener *listener,
                            void *context)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    choices *self = g_new(choices, 1);
    *self = (choices){.key = key,
                      .titles = titles,
                      .names = g_ptr_array_new_with_free_func(g_free),
                      .descriptions = g_ptr_array_new_with_free_func(g_free),
                      .listener = listener,
                      .context = context};
    AdwComboRow *row = g_object_new(ADW_TYPE_COMBO_ROW, "title", title, "use-underline", TRUE,
                                    "model", titles, NULL);
    g_object_set_data_full(G_OBJECT(row), "choices", self, free_choices);
    g_signal_connect(row, "notify::selected", G_CALLBACK(on_selected), NULL);
    return row;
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

static void add_choice(void *context, const rk_choice *choice)
{
    const choices *self = context;
    g_ptr_array_add(self->names, g_strdup(choice->name));
    g_ptr_array_add(self->descriptions, g_strdup(choice->description));
    gtk_string_list_take(self->titles, capitalised(choice->title));
}

static bool select_named(AdwComboRow *row, const char *name)
{
    guint index;
    bool found =
        name && g_ptr_array_find_with_equal_func(choices_of(row)->names, name, g_str_equal, &index);
    if (found)
        adw_combo_row_set_selected(row, index);
    return found;
}

void choice_row_fill(AdwComboRow *row, const game_table *table, const char *variant,
                     const char *chosen)
{
    choices *self = choices_of(row);
    g_autofree char *wanted = g_strdup(chosen); /* it may be one of the old names */
    self->filling = true;
    gtk_string_list_splice(self->titles, 0, self->names->len, NULL);
    g_ptr_array_set_size(self->names, 0);
    g_ptr_array_set_size(self->descriptions, 0);
    table->host->choices(table->host, self->key, variant, table->voice, add_choice, self);
    select_named(row, wanted);
    self->filling = false;
}

void choice_row_insist(AdwComboRow *row, const char *value)
{
    choices *self = choices_of(row);
    self->filling = true;
    if (!select_named(row, value)) {
        g_autofree char *title = g_filename_display_basename(value);
        add_choice(self, &(rk_choice){value, title, ""});
        select_named(row, value);
    }
    self->filling = false;
}

const char *choice_row_key(AdwComboRow *row)
{
    return choices_of(row)->key;
}

const char *choice_row_value(AdwComboRow *row)
{
    const GPtrArray *names = choices_of(row)->names;
    guint index = adw_combo_row_get_selected(row);
    return index < names->len ? names->pdata[index] : NULL;
}

const char *choice_row_description(AdwComboRow *row)
{
    const GPtrArray *descriptions = choices_of(row)->descriptions;
    guint index = adw_combo_row_get_selected(row);
    return index < descriptions->len ? descriptions->pdata[index] : "";
}
