/* Any form of the host. */
#include "dialogs/dialogs.h"
#include "dialogs/field.h"

enum { WIDTH = 460, TALLEST_UNSCROLLED = 560, AROUND_BODY = 64 };

typedef struct form {
    dialog base;
    const rk_form *model;
    field *fields;
    uint32_t changed;                 /* the field that was changed last */
    bool refused;                     /* the host refused that change, so its row is to go back */
    uint32_t letters, button_letters; /* a bit for each of a to z that is a mnemonic */
} form;

/* Marks the title's first free letter. Other scripts get one of the name's, in brackets. */
static char *with_mnemonic(form *self, const char *title, const char *name)
{
    const char *dot = strchr(name, '.');
    g_autofree char *both = g_strconcat(title, g_str_is_ascii(title) ? "" : dot ? dot : name, NULL);
    for (const char *at = both; *at && !strchr(title, '_'); at++) {
        uint32_t bit = g_ascii_isalpha(*at) ? 1U << (g_ascii_tolower(*at) - 'a') : 0;
        if (!(bit & ~self->letters))
            continue;
        self->letters |= bit;
        size_t before = (size_t)(at - both);
        return before < strlen(title)
                   ? g_strdup_printf("%.*s_%s", (int)before, title, title + before)
                   : g_strdup_printf("%s(_%c)", title, g_ascii_toupper(*at));
    }
    g_autoptr(GString) plain = g_string_new(title);
    g_string_replace(plain, "_", "__", 0);
    return g_strdup(plain->str);
}

static rk_value *values_of(const form *self)
{
    rk_value *values = g_new(rk_value, self->model->field_count);
    for (uint32_t i = 0; i < self->model->field_count; i++)
        values[i] = (rk_value){self->model->fields[i].name, field_value(&self->fields[i])};
    return values;
}

/* Unasked, a dialog neither allows for wrapped lines nor follows its content once it is shown. */
static void fit(const form *self)
{
    int width, height;
    gtk_window_get_default_size(self->base.frame, &width, &height);
    gtk_widget_measure(GTK_WIDGET(self->base.body), GTK_ORIENTATION_VERTICAL, WIDTH - DIALOG_MARGIN,
                       NULL, &height, NULL, NULL);
    int room = gtk_widget_get_height(GTK_WIDGET(self->base.owner->toplevel)) - AROUND_BODY;
    int tallest = room > 0 ? MIN(room, TALLEST_UNSCROLLED) : TALLEST_UNSCROLLED;
    gtk_scrolled_window_set_min_content_height(self->base.scroller, MIN(height, tallest));
    gtk_window_set_default_size(self->base.frame, width, -1);
}

/* Returns whether the values hold, as they do if only the settings file was not written. */
static bool send_values(form *self, const rk_value *values, uint32_t count)
{
    game_table *table = &self->base.owner->table;
    bool done = table_act(table, self->model->name, self->base.subject, values, count);
    bool holds = done || rk_problem_is(&table->refusal, "not_written");
    dialog_follow(&self->base, done);
    fit(self);
    return holds;
}

static void submit(form *self)
{
    window *owner = self->base.owner;
    g_autofree rk_value *values = values_of(self);
    if (!send_values(self, values, self->model->field_count))
        return;
    if (*gtk_label_get_text(self->base.trouble))
        window_say(owner, gtk_label_get_text(self->base.trouble));
    gtk_window_destroy(self->base.frame);
}

/* All that the rows show of a model, but for the values. */
static char *looks_of(const rk_form *model)
{
    GString *looks = g_string_new(model->note);
    for (const rk_field *each = model->fields; each < model->fields + model->field_count; each++) {
        g_string_append_printf(looks, "\n%s\n%s\n%s\n%d %d", each->name, each->title,
                               field_subtitle(each), each->type, each->enabled);
        for (uint32_t i = 0; i < each->choice_count; i++)
            g_string_append_printf(looks, "\n%s\n%s", each->choices[i].name,
                                   each->choices[i].title);
    }
    return g_string_free(looks, FALSE);
}

static bool shows(const form *self, const rk_form *model)
{
    g_autofree char *shown = looks_of(self->model);
    g_autofree char *wanted = looks_of(model);
    bool same = g_str_equal(shown, wanted);
    for (uint32_t i = 0; same && i < model->field_count; i++)
        same = g_str_equal(field_value(&self->fields[i]), model->fields[i].value);
    return same;
}

static bool is_question(const rk_form *model)
{
    return model->field_count > 0 && model->fields[0].type == RK_FIELD_ANSWER;
}

static void on_field(void *context, field *source);

static void fill(form *self, const rk_form *model)
{
    self->model = model;
    self->fields = g_new0(field, model->field_count);
    self->letters = self->button_letters;
    gtk_window_set_title(self->base.frame, is_question(model) ? "Rookery" : model->title);
    AdwPreferencesGroup *group =
        dialog_add_group(&self->base, is_question(model) ? model->title : "");
    for (uint32_t i = 0; i < model->field_count; i++) {
        const rk_field *each = &model->fields[i];
        g_autofree char *title = with_mnemonic(self, each->title, each->name);
        self->fields[i] = (field){.model = each, .listener = on_field, .context = self};
        field_add(&self->fields[i], group, title);
        if (ADW_IS_ENTRY_ROW(self->fields[i].row))
            g_object_set(self->fields[i].row, "show-apply-button", !*model->submit, NULL);
        if (field_is_text(each) && *each->help)
            dialog_add_note(&self->base, each->help);
    }
    if (*model->note)
        dialog_add_note(&self->base, model->note);
}

static void release(form *self)
{
    self->base.owner->host->free_form(self->model);
    g_free(self->fields);
}

/* The keyboard stays in its row, unless a text to fill in has appeared below that. */
static void replace(form *self, const rk_form *model)
{
    uint32_t at = self->changed;
    if (model->field_count > self->model->field_count && field_is_text(&model->fields[at + 1]))
        at++;
    dialog_clear(&self->base);
    release(self);
    fill(self, model);
    if (at < model->field_count)
        dialog_focus(&self->base, self->fields[at].row);
    fit(self);
}

static gboolean ask_again(GtkWidget *frame, GdkFrameClock *clock, void *context)
{
    (void)frame, (void)clock;
    form *self = context;
    game_table *table = &self->base.owner->table;
    g_autofree rk_value *values = values_of(self);
    const rk_form *model = table_form(table, self->model->name, self->base.subject, values,
                                      self->refused ? 0 : self->model->field_count);
    if (!model)
        dialog_follow(&self->base, false);
    else if (shows(self, model))
        table->host->free_form(model);
    else
        replace(self, model);
    return G_SOURCE_REMOVE;
}

static void on_field(void *context, field *source)
{
    form *self = context;
    const rk_field *model = source->model;
    bool at_once = !*self->model->submit;
    if (model->type == RK_FIELD_ANSWER || (field_is_text(model) && !at_once)) {
        submit(self);
        return;
    }
    if (at_once)
        self->refused = !send_values(self, &(rk_value){model->name, field_value(source)}, 1) &&
                        !field_is_text(model);
    else
        dialog_follow(&self->base, true);
    self->changed = (uint32_t)(source - self->fields);
    /* A row cannot be replaced while it calls, so that waits for the next frame. */
    gtk_widget_add_tick_callback(GTK_WIDGET(self->base.frame), ask_again, self, NULL);
}

/* Enter submits from any row whose list is closed. Space opens the list. */
static gboolean submit_from_row(GtkWidget *frame, GVariant *arguments, void *self)
{
    (void)arguments;
    if (!ADW_IS_COMBO_ROW(gtk_window_get_focus(GTK_WINDOW(frame))))
        return FALSE;
    submit(self);
    return TRUE;
}

static void add_buttons(form *self, const rk_form *model)
{
    g_autofree char *dismiss = with_mnemonic(self, model->dismiss, "cancel");
    g_autofree char *accept = with_mnemonic(self, model->submit, "submit");
    self->button_letters = self->letters;
    dialog_add_buttons(self->base.bar, dismiss, accept, G_CALLBACK(submit), self);
    window_add_keys(self->base.frame, "Return KP_Enter", GTK_PHASE_CAPTURE,
                    gtk_callback_action_new(submit_from_row, self, NULL));
}

void dialog_form(dialog_origin origin, const char *name)
{
    const rk_form *model = table_form(&origin.owner->table, name, origin.subject, NULL, 0);
    if (!model) {
        dialog_refuse(origin);
        return;
    }
    form *self = dialog_create(origin.owner, sizeof *self, "", WIDTH, -1);
    dialog_set_origin(&self->base, origin);
    g_signal_connect_swapped(self->base.frame, "destroy", G_CALLBACK(release), self);
    if (*model->submit && !is_question(model))
        add_buttons(self, model);
    fill(self, model);
    if (model->field_count > 0)
        gtk_widget_grab_focus(self->fields[0].row);
    fit(self);
    gtk_window_present(self->base.frame);
}
