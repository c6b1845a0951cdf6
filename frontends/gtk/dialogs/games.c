/* The stored games. */
#include "common/menus.h"
#include "dialogs/dialogs.h"
#include "dialogs/paged_list.h"

#include <string.h>

typedef struct games {
    paged_list list;
    int64_t cursor;
} games;

static const char *id_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "id");
}

static void add_game(void *context, const rk_game_summary *summary)
{
    games *self = context;
    const game_table *table = &self->list.base.owner->table;
    const rk_stored_game *game = summary->game;
    g_autofree char *players =
        g_strdup_printf("%s – %s", summary->names[RK_WHITE], summary->names[RK_BLACK]);
    rk_text facts = {0};
    RK_SAY(&facts, table->voice, "{1} · {2} · moves: {3}", summary->variant_title,
           stored_game_day(game).text, rk_number((game->ply + 1) / 2).text);
    if (strcmp(game->id, table->view->id) == 0)
        rk_text_printf(&facts, " · %s", RK_TR(table->voice, "on the board"));
    GtkWidget *row = dialog_row_new(players, rk_text_get(&facts));
    rk_text_free(&facts);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_label_new(summary->result_title));
    g_object_set_data_full(G_OBJECT(row), "id", g_strdup(game->id), g_free);
    paged_list_add(&self->list, row);
    self->cursor = game->cursor;
}

static bool read_page(paged_list *list, rk_problem *problem)
{
    games *self = (games *)list;
    rk_host *host = list->base.owner->host;
    rk_games_query page = {.size = sizeof page, .after = self->cursor, .limit = PAGE_ROWS};
    return host->games(host, &page, add_game, self, problem);
}

static bool resume(paged_list *list, GtkListBoxRow *row)
{
    return table_resume(&list->base.owner->table, id_of(row));
}

/* The question is modal, so the selection is still the one that it named. */
static void delete_selected(paged_list *list)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(list->rows);
    if (row && dialog_follow(&list->base, stored_game_delete(&list->base.owner->table, id_of(row))))
        paged_list_remove(list, row);
}

static void ask_to_delete(paged_list *list)
{
    AdwActionRow *row = ADW_ACTION_ROW(gtk_list_box_get_selected_row(list->rows));
    g_autofree char *body = g_strdup_printf(
        "%s\n%s\n\n%s", adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)),
        adw_action_row_get_subtitle(row),
        RK_TR(dialog_voice(&list->base), "It also leaves the record. This cannot be undone."));
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        list->base.frame, RK_TR(dialog_voice(&list->base), "Delete this game?"), body));
    adw_message_dialog_add_responses(question, "cancel",
                                     RK_TR(dialog_voice(&list->base), "_Cancel"), "delete",
                                     RK_TR(dialog_voice(&list->base), "_Delete"), NULL);
    adw_message_dialog_set_response_appearance(question, "delete", ADW_RESPONSE_DESTRUCTIVE);
    g_object_set(question, "default-response", "cancel", "close-response", "cancel",
                 "destroy-with-parent", TRUE, NULL);
    g_signal_connect_swapped(question, "response::delete", G_CALLBACK(delete_selected), list);
    gtk_window_present(GTK_WINDOW(question));
}

static void add_delete_button(paged_list *list)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(RK_TR(dialog_voice(&list->base), "_Delete"));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(ask_to_delete), list);
    paged_list_govern(list, button);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Delete, 0),
                                                          gtk_signal_action_new("activate")));
    gtk_widget_add_controller(button, keys);
    GtkWidget *footer = gtk_action_bar_new();
    gtk_action_bar_pack_start(GTK_ACTION_BAR(footer), button);
    gtk_box_append(GTK_BOX(list->base.column), footer);
}

void dialog_games(window *owner)
{
    const rk_voice *voice = owner->table.voice;
    paged_list *list =
        paged_list_create(owner, sizeof(games), RK_TR(voice, "Saved games"), read_page, resume);
    add_delete_button(list);
    GtkWidget *vacancy = dialog_add_vacancy(&list->base, "document-open-recent-symbolic",
                                            RK_TR(voice, "There are no saved games."));
    g_object_bind_property(list->rows, "visible", vacancy, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    paged_list_present(list);
}
