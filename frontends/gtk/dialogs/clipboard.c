#include "common/typed.h"
#include "dialogs/dialog.h"
#include "dialogs/dialogs.h"

#include <stdlib.h>
#include <string.h>

static GdkClipboard *clipboard_of(const window *owner)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(owner->toplevel));
}

void clipboard_copy_fen(window *owner)
{
    gdk_clipboard_set_text(clipboard_of(owner), owner->table.view->fen);
    window_say(owner, RK_TR(owner->table.voice, "Copied the position as FEN."));
}

void clipboard_copy_pgn(window *owner)
{
    char *pgn = owner->host->pgn(owner->table.session);
    if (!pgn) {
        dialog_report(owner, rk_out_of_memory(&owner->table.refusal));
        return;
    }
    gdk_clipboard_set_text(clipboard_of(owner), pgn);
    free(pgn);
    window_say(owner, RK_TR(owner->table.voice, "Copied the game as PGN."));
}

static void open_text(window *owner, const char *text)
{
    game_table *table = &owner->table;
    if (!text || !*text)
        window_say(owner, RK_TR(table->voice, "There is no text to paste. Copy FEN or PGN first."));
    else if (pasted_text_is_fen(text))
        dialog_report(owner, table_set_up(table, table->view->variant, text));
    else
        dialog_pgn_games(owner, &(rk_pgn_source){.size = sizeof(rk_pgn_source),
                                                 .name = RK_TR(table->voice, "Clipboard"),
                                                 .bytes = text,
                                                 .length = strlen(text)});
}

static void on_text(GObject *clipboard, GAsyncResult *result, void *owner)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text =
        gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, &error);
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        open_text(owner, text);
}

static void cancel_paste(void *pending)
{
    g_cancellable_cancel(pending);
    g_object_unref(pending);
}

/* Another program answers in its own time. The next paste or the window's end cancels the wait. */
void clipboard_paste(window *owner)
{
    GCancellable *pending = g_cancellable_new();
    g_object_set_data_full(G_OBJECT(owner->toplevel), "paste", pending, cancel_paste);
    gdk_clipboard_read_text_async(clipboard_of(owner), pending, on_text, owner);
}
