#include "dialogs/dialogs.h"

static void quit(window *owner)
{
    g_main_loop_quit(owner->loop);
}

void dialog_quit_unsaved(window *owner)
{
    const rk_voice *voice = owner->table.voice;
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        owner->toplevel, RK_TR(voice, "Quit without saving?"), owner->table.view->warning));
    adw_message_dialog_add_response(question, "cancel", RK_TR(voice, "_Cancel"));
    if (!owner->table.in_lesson)
        adw_message_dialog_add_response(question, "save", RK_TR(voice, "Save PGN"));
    adw_message_dialog_add_response(question, "quit", RK_TR(voice, "Quit"));
    adw_message_dialog_set_response_appearance(question, "quit", ADW_RESPONSE_DESTRUCTIVE);
    g_object_set(question, "default-response", "cancel", "close-response", "cancel",
                 "destroy-with-parent", TRUE, NULL);
    g_signal_connect_swapped(question, "response::save", G_CALLBACK(dialog_save_pgn), owner);
    g_signal_connect_swapped(question, "response::quit", G_CALLBACK(quit), owner);
    gtk_window_present(GTK_WINDOW(question));
}
