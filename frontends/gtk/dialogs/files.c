/* Opening PGN files, and saving any file, with the desktop's file chooser. */
#include "dialogs/dialog.h"
#include "dialogs/dialogs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct file_question {
    window *owner;
    GtkNativeDialog *chooser;
    char *text; /* to save, or NULL if a file is to be opened */
} file_question;

static void open_path(window *owner, const char *path);
static void save_path(window *owner, const char *path, const char *text);

/* The window holds the one open question, so that it ends with the window. */
static const char question_key[] = "file-question";

static void end_question(void *data)
{
    file_question *self = data;
    g_signal_handlers_disconnect_by_data(self->chooser, self);
    gtk_native_dialog_destroy(self->chooser);
    g_object_unref(self->chooser);
    free(self->text);
    g_free(self);
}

static void on_response(file_question *self, int response)
{
    if (response == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(self->chooser));
        const char *path = file ? g_file_peek_path(file) : NULL;
        if (path && self->text)
            save_path(self->owner, path, self->text);
        else if (path)
            open_path(self->owner, path);
        else
            window_say(self->owner,
                       RK_TR(self->owner->table.voice, "Choose a file on this computer."));
    }
    g_object_set_data(G_OBJECT(self->owner->toplevel), question_key, NULL);
}

/* With no suffix, it lets all files through. */
static void add_filter(GtkFileChooser *chooser, const rk_voice *voice, const char *suffix)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    rk_text name = {0};
    if (suffix) {
        g_autofree char *capitals = g_ascii_strup(suffix, -1);
        RK_SAY(&name, voice, "{1} files", capitals);
        gtk_file_filter_add_suffix(filter, suffix);
    } else {
        gtk_file_filter_add_pattern(filter, "*");
    }
    gtk_file_filter_set_name(filter, suffix ? rk_text_get(&name) : RK_TR(voice, "All files"));
    rk_text_free(&name);
    gtk_file_chooser_add_filter(chooser, filter);
}

/* It asks where to save `text`, which it takes over, or with none, which file to open. `name` is
 * the one to suggest, and its suffix is the files' that are shown. */
static void ask_for_file(window *owner, const char *title, const char *name, char *text)
{
    const rk_voice *voice = owner->table.voice;
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        title, owner->toplevel, text ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
        text ? RK_TR(voice, "_Save") : RK_TR(voice, "_Open"), RK_TR(voice, "_Cancel")));
    const char *dot = strrchr(name, '.');
    if (dot)
        add_filter(chooser, voice, dot + 1);
    add_filter(chooser, voice, NULL);
    if (text)
        gtk_file_chooser_set_current_name(chooser, name);
    file_question *self = g_new(file_question, 1);
    *self = (file_question){.owner = owner, .chooser = GTK_NATIVE_DIALOG(chooser)};
    self->text = text;
    gtk_native_dialog_set_modal(self->chooser, TRUE);
    g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_response), self);
    g_object_set_data_full(G_OBJECT(owner->toplevel), question_key, self, end_question);
    gtk_native_dialog_show(self->chooser);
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
        dialog_pgn_games(owner, &(rk_pgn_source){sizeof(rk_pgn_source), .path = path});
    else
        dialog_report(owner, false);
}

void dialog_open_pgn(window *owner)
{
    ask_for_file(owner, RK_TR(owner->table.voice, "Open a game"), ".pgn", NULL);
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

static void save_path(window *owner, const char *path, const char *text)
{
    game_table *table = &owner->table;
    bool saved = check_ordinary(path, &table->refusal) && replace_file(path, text, &table->refusal);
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
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *day = g_date_time_format(now, "%F");
    g_autofree char *name = g_strdup_printf("%s-%s.pgn", owner->table.view->variant, day);
    char *pgn = owner->host->pgn(owner->table.session);
    if (pgn)
        ask_for_file(owner, RK_TR(owner->table.voice, "Save the game"), name, pgn);
    else
        dialog_report(owner, rk_out_of_memory(&owner->table.refusal));
}

void dialog_save_file(window *owner, const rk_action *action)
{
    game_table *table = &owner->table;
    rk_file_request request = {sizeof request, action->name, table->ply, table->board.bottom};
    rk_file file;
    if (owner->host->file(table->session, &request, &file, &table->refusal))
        ask_for_file(owner, action->title, file.name, file.text);
    else
        dialog_report(owner, false);
}
