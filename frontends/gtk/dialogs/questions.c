/* What is asked before a step that cannot be taken back. */
#include "dialogs/dialogs.h"

static AdwMessageDialog *question_new(window *owner, GtkWindow *parent, const char *heading,
                                      const char *body)
{
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
    adw_message_dialog_add_response(question, "cancel", RK_TR(owner->table.voice, "_Cancel"));
    g_object_set(question, "default-response", "cancel", "close-response", "cancel",
                 "destroy-with-parent", TRUE, NULL);
    return question;
}

static void ask(AdwMessageDialog *question, const char *yes)
{
    adw_message_dialog_add_response(question, "yes", yes);
    adw_message_dialog_set_response_appearance(question, "yes", ADW_RESPONSE_DESTRUCTIVE);
    gtk_window_present(GTK_WINDOW(question));
}

void dialog_confirm(window *owner, GtkWindow *parent, const rk_action *action, const char *subject,
                    void (*take)(void *context), void *context)
{
    if (!action || !*action->confirm) {
        take(context);
        return;
    }
    g_autofree char *body = g_strconcat(subject, *subject ? "\n\n" : "", action->confirm, NULL);
    AdwMessageDialog *question = question_new(owner, parent, action->title, body);
    g_signal_connect_swapped(question, "response::yes", G_CALLBACK(take), context);
    ask(question, action->label);
}

static void quit(window *owner)
{
    g_main_loop_quit(owner->loop);
}

void dialog_quit_unsaved(window *owner)
{
    const rk_voice *voice = owner->table.voice;
    const rk_view *view = owner->table.view;
    AdwMessageDialog *question = question_new(
        owner, owner->toplevel,
        RK_TR(voice, view->seat.taken ? RK_N("Quit anyway?") : RK_N("Quit without saving?")),
        view->warning);
    if (!*view->card.lesson)
        adw_message_dialog_add_response(question, "save", RK_TR(voice, "Save PGN"));
    g_signal_connect_swapped(question, "response::save", G_CALLBACK(dialog_save_pgn), owner);
    g_signal_connect_swapped(question, "response::yes", G_CALLBACK(quit), owner);
    ask(question, RK_TR(voice, "Quit"));
}
