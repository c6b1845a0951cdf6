#include "study/engine_lines.h"

#include "buttons.h"
#include "paragraphs.h"
#include "study/fitting_row.h"

enum { MOST_MOVES = 10, SCORE_CHARACTERS = 5 };

/* With more lines than this, an idea has one row of text and not two. */
enum { MOST_ROOMY_LINES = 3 };

/* In a lower window the explorer needs the room of the ideas, which are then only tooltips. */
enum { HEIGHT_FOR_BOTH = 680 };

typedef struct line_row {
    GtkWidget *score, *moves, *add, *idea;
} line_row;

static GtkWidget *line_new(void)
{
    line_row *row = g_new(line_row, 1);
    *row = (line_row){
        .score = g_object_new(GTK_TYPE_LABEL, "width-chars", SCORE_CHARACTERS, "valign",
                              GTK_ALIGN_CENTER, NULL),
        .moves = fitting_row_new(),
        .add = g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic", "has-frame", FALSE,
                            "focus-on-click", FALSE, NULL),
        .idea = paragraph_label_new("idea", GTK_ACCESSIBLE_ROLE_LABEL),
    };
    g_object_set(row->idea, "ellipsize", PANGO_ELLIPSIZE_END, "yalign", 0.0, NULL);
    gtk_widget_add_css_class(row->score, "score");
    GtkWidget *top = window_box(GTK_ORIENTATION_HORIZONTAL, "line",
                                (GtkWidget *[]){row->score, row->moves, row->add, NULL});
    GtkWidget *line =
        window_box(GTK_ORIENTATION_VERTICAL, "engine-line", (GtkWidget *[]){top, row->idea, NULL});
    g_object_set_data_full(G_OBJECT(line), "row", row, g_free);
    return line;
}

/* Tab stops only at a line's first move, from which the rest can be stepped through. */
static void show_moves(GtkWidget *row, const rk_view_line *line, window *owner)
{
    GtkWidget *button = gtk_widget_get_first_child(row);
    for (uint32_t i = 0; i < MOST_MOVES; i++, button = gtk_widget_get_next_sibling(button)) {
        if (!button) {
            button = g_object_new(GTK_TYPE_BUTTON, "label", "", "has-frame", FALSE,
                                  "focus-on-click", FALSE, "focusable", i == 0, NULL);
            gtk_widget_set_parent(button, row);
        }
        gtk_widget_set_visible(button, i == 0 || i < line->move_count);
        if (i >= line->move_count)
            continue;
        const rk_view_line_move *move = &line->moves[i];
        g_autofree char *words =
            g_strconcat(move->number, *move->number ? " " : "", move->written, NULL);
        gtk_button_set_label(GTK_BUTTON(button), words);
        button_sends(button, owner, "line", move->subject);
    }
}

/* A line that has not come yet keeps its room. */
static void show_line(GtkWidget *widget, uint32_t index, window *owner)
{
    static const rk_view_line none = {.score = "", .idea = "", .subject = ""};
    const rk_view_engine *engine = &owner->table.view->engine;
    const rk_view_line *line = index < engine->line_count ? &engine->lines[index] : &none;
    const line_row *row = g_object_get_data(G_OBJECT(widget), "row");
    bool roomy = engine->most_lines <= MOST_ROOMY_LINES;
    gtk_widget_set_opacity(widget, line != &none);
    gtk_widget_set_can_target(widget, line != &none);
    window_label(row->score, line->score);
    window_style(row->score, "black", line->chances < 0.5);
    show_moves(row->moves, line, owner);
    window_name(row->add, "tooltip-text", RK_TR(owner->table.voice, "Add this line to the moves"));
    button_sends(row->add, owner, "add-line", line->subject);
    gtk_label_set_lines(GTK_LABEL(row->idea), roomy ? 2 : 1);
    window_style(row->idea, "roomy", roomy);
    gtk_widget_set_visible(row->idea, !owner->table.view->explorer.shown ||
                                          gtk_widget_get_height(GTK_WIDGET(owner->toplevel)) >=
                                              HEIGHT_FOR_BOTH);
    if (window_label(row->idea, line->idea))
        gtk_widget_set_tooltip_text(widget, line->idea);
}

engine_lines engine_lines_new(GtkWidget *buttons)
{
    engine_lines self = {
        .score = g_object_new(GTK_TYPE_LABEL, "width-chars", SCORE_CHARACTERS, "xalign", 0.0, NULL),
        .title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_START, NULL),
        .trouble = paragraph_label_new("trouble", GTK_ACCESSIBLE_ROLE_ALERT),
        .rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
    };
    gtk_widget_add_css_class(self.score, "evaluation");
    GtkWidget *heading = window_box(GTK_ORIENTATION_HORIZONTAL, "part-heading",
                                    (GtkWidget *[]){self.score, self.title, buttons, NULL});
    self.widget = window_box(GTK_ORIENTATION_VERTICAL, "engine",
                             (GtkWidget *[]){heading, self.trouble, self.rows, NULL});
    return self;
}

void engine_lines_show(const engine_lines *self, window *owner)
{
    const rk_view_engine *engine = &owner->table.view->engine;
    gtk_widget_set_visible(self->widget, engine->on);
    if (!engine->on)
        return;
    g_autofree char *title =
        g_strconcat(engine->name, *engine->progress ? " · " : "", engine->progress, NULL);
    window_label(self->score, engine->score);
    window_label(self->title, title);
    paragraph_show(self->trouble, engine->trouble);
    GtkWidget *line = gtk_widget_get_first_child(self->rows);
    for (uint32_t i = 0; line || i < engine->most_lines;
         i++, line = gtk_widget_get_next_sibling(line)) {
        if (!line)
            gtk_box_append(GTK_BOX(self->rows), line = line_new());
        gtk_widget_set_visible(line, i < engine->most_lines);
        if (i < engine->most_lines)
            show_line(line, i, owner);
    }
}
