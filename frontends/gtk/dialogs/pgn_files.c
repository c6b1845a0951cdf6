/* Opening and saving PGN files, with the desktop's file chooser. */
#include "dialogs/dialog.h"
#include "dialogs/dialogs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef void path_user(window *owner, const char *path);

typedef struct file_question {
    window *owner;
    GtkNativeDialog *chooser;
    path_user *use;
} file_question;

/* The window holds the one open question, so that it ends with the window. */
static const char question_key[] = "file-question";

static void end_question(void *data)
{
    file_question *self = data;
    g_signal_handlers_disconnect_by_data(self->chooser, self);
    gtk_native_dialog_destroy(self->chooser);
    g_object_unref(self->chooser);
    g_free(self);
}

static void on_response(file_question *self, int response)
{
    if (response == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(self->chooser));
        const char *path = file ? g_file_peek_path(file) : NULL;
        if (path)
            self->use(self->owner, path);
        else
            window_say(self->owner,
                       RK_TR(self->owner->table.voice, "Choose a file on this computer."));
    }
    g_object_set_data(G_OBJECT(self->owner->toplevel), question_key, NULL);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *pattern)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    gtk_file_filter_add_pattern(filter, pattern);
    gtk_file_chooser_add_filter(chooser, filter);
}

static GtkFileChooser *create_chooser(window *owner, GtkFileChooserAction action, const char *title,
                                      const char *accept, path_user *use)
{
    const rk_voice *voice = owner->table.voice;
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        title, owner->toplevel, action, accept, RK_TR(voice, "_Cancel")));
    add_filter(chooser, RK_TR(voice, "PGN files"), "*.[pP][gG][nN]");
    add_filter(chooser, RK_TR(voice, "All files"), "*");
    file_question *self = g_new(file_question, 1);
    *self = (file_question){owner, GTK_NATIVE_DIALOG(chooser), use};
    gtk_native_dialog_set_modal(self->chooser, TRUE);
    g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_response), self);
    g_object_set_data_full(G_OBJECT(owner->toplevel), question_key, self, end_question);
    return chooser;
}

/* Reading a pipe or a device could keep the window waiting for ever. */
static bool is_special(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static bool check_ordinary(const char *path, rk_problem *problem)
{
    return !is_special(path) || RK_FAIL(problem, "bad_file", "{1} is not an ordinary file.", path);
}

static void open_path(window *owner, const char *path)
{
    if (check_ordinary(path, &owner->table.refusal))
        dialog_list(owner, "pgn-games", &(rk_pgn_source){sizeof(rk_pgn_source), .path = path});
    else
        dialog_report(owner, false);
}

void dialog_open_pgn(window *owner)
{
    const rk_voice *voice = owner->table.voice;
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(create_chooser(owner, GTK_FILE_CHOOSER_ACTION_OPEN,
                                                            RK_TR(voice, "Open a game"),
                                                            RK_TR(voice, "_Open"), open_path)));
}

static bool refuse_writing(const char *path, const char *cause, rk_problem *problem)
{
    return RK_FAIL(problem, "not_written", "Cannot write {1}: {2}", path, cause);
}

/* The file is replaced whole or not at all. A link stays a link, and a private file private. */
static bool replace_file(const char *path, const char *text, rk_problem *problem)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && access(path, W_OK) != 0)
        return refuse_writing(path, g_strerror(errno), problem);
    char *target = realpath(path, NULL);
    g_autoptr(GError) error = NULL;
    bool written =
        g_file_set_contents_full(target ? target : path, text, -1,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int)(old.st_mode & ACCESSPERMS) : DEFFILEMODE, &error);
    free(target);
    if (written)
        return true;
    const char *cause = g_strrstr(error->message, ": "); /* what is before names a temporary file */
    return refuse_writing(path, cause ? cause + strlen(": ") : error->message, problem);
}

static void save_path(window *owner, const char *path)
{
    game_table *table = &owner->table;
    char *pgn = owner->host->pgn(table->session);
    bool saved =
        pgn ? check_ordinary(path, &table->refusal) && replace_file(path, pgn, &table->refusal)
            : rk_out_of_memory(&table->refusal);
    free(pgn);
    dialog_report(owner, saved);
    if (!saved)
        return;
    g_autofree char *name = g_filename_display_basename(path);
    rk_text news = {0};
    RK_SAY(&news, table->voice, "Saved as {1}", name);
    window_say(owner, rk_text_get(&news));
    rk_text_free(&news);
}

void dialog_save_pgn(window *owner)
{
    const rk_voice *voice = owner->table.voice;
    GtkFileChooser *chooser =
        create_chooser(owner, GTK_FILE_CHOOSER_ACTION_SAVE, RK_TR(voice, "Save the game"),
                       RK_TR(voice, "_Save"), save_path);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *day = g_date_time_format(now, "%F");
    g_autofree char *name = g_strdup_printf("%s-%s.pgn", owner->table.view->variant, day);
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
