/* The choice among the games of a PGN source. */
#include "dialogs/dialogs.h"
#include "dialogs/paged_list.h"

typedef struct pgn_choice {
    paged_list list;
    rk_pgn_source source;
} pgn_choice;

static void add_game(void *context, const rk_pgn_entry *entry)
{
    GtkWidget *row = dialog_row_new(entry->title, entry->problem ? entry->problem->detail : "");
    GtkWidget *number = g_object_new(GTK_TYPE_LABEL, "label", rk_number(entry->number).text,
                                     "width-chars", 3, "xalign", 1.0, NULL);
    gtk_widget_add_css_class(number, "dim-label");
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), number);
    if (entry->problem) {
        GtkWidget *sign = gtk_image_new_from_icon_name("dialog-warning-symbolic");
        gtk_widget_add_css_class(sign, "error");
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), sign);
    }
    paged_list_add(context, row);
}

static bool read_page(paged_list *list, rk_problem *problem)
{
    rk_host *host = list->base.owner->host;
    return host->pgn_games(host, &((pgn_choice *)list)->source, list->read_count + 1, PAGE_ROWS,
                           add_game, list, problem);
}

static bool open_game(paged_list *list, GtkListBoxRow *row)
{
    rk_game_request request = {.pgn = &((pgn_choice *)list)->source,
                               .pgn_game = (uint32_t)gtk_list_box_row_get_index(row) + 1};
    return table_new_game(&list->base.owner->table, &request);
}

/* Frees `memory` with the dialog. */
static void *keep(pgn_choice *self, const char *name, void *memory)
{
    g_object_set_data_full(G_OBJECT(self->list.base.frame), name, memory, g_free);
    return memory;
}

static void ask_which(window *owner, const rk_pgn_source *source)
{
    pgn_choice *self = paged_list_create(
        owner, sizeof *self, RK_TR(owner->table.voice, "Choose a game"), read_page, open_game);
    self->source = (rk_pgn_source){
        .size = sizeof self->source,
        .path = keep(self, "path", g_strdup(source->path)),
        .name = keep(self, "name", g_strdup(source->name)),
        .bytes = keep(self, "bytes", g_memdup2(source->bytes, source->length)),
        .length = source->length,
    };
    paged_list_present(&self->list);
}

void dialog_choose_pgn_game(window *owner)
{
    const rk_pgn_source *source = owner->host->launch_choice(owner->host);
    if (source)
        ask_which(owner, source);
}

static void count_game(void *context, const rk_pgn_entry *entry)
{
    *(uint32_t *)context = entry->number;
}

void dialog_open_pgn_source(window *owner, const rk_pgn_source *source)
{
    game_table *table = &owner->table;
    uint32_t count = 0;
    table_clear_refusal(table);
    bool read =
        owner->host->pgn_games(owner->host, source, 1, 2, count_game, &count, &table->refusal);
    if (read && count > 1)
        ask_which(owner, source);
    else
        dialog_report(owner, read && table_new_game(table, &(rk_game_request){.pgn = source}));
}
