/* The desktop front end. It runs a plain GLib loop, with no GApplication, so that it needs no
 * session bus and every start is a window of its own. */
#include "dialogs/dialogs.h"
#include "window.h"

#include <rookery/frontend.h>

#include <glib-unix.h>
#include <locale.h>
#include <signal.h>

static gboolean on_host_event(int descriptor, GIOCondition condition, void *data)
{
    (void)descriptor, (void)condition;
    rk_host *host = data;
    host->dispatch(host);
    return G_SOURCE_CONTINUE;
}

static gboolean stop(void *loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

/* Leaves the window itself to window_close(). */
static gboolean on_close_request(window *shown)
{
    if (shown->table.view->warning[0])
        dialog_quit_unsaved(shown);
    else
        g_main_loop_quit(shown->loop);
    return TRUE;
}

static void run_until_closed(window *shown)
{
    rk_host *host = shown->host;
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    shown->loop = loop;
    const guint sources[] = {
        g_unix_fd_add(host->event_descriptor(host), G_IO_IN, on_host_event, host),
        g_unix_signal_add(SIGHUP, stop, loop),
        g_unix_signal_add(SIGINT, stop, loop),
        g_unix_signal_add(SIGTERM, stop, loop),
    };
    g_signal_connect_swapped(shown->toplevel, "close-request", G_CALLBACK(on_close_request), shown);
    g_main_loop_run(loop);
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++)
        g_source_remove(sources[i]);
}

/* GTK's own words, as in its file chooser, come from the locale. The rest of the locale stays out:
 * it would have scripts and files write 1,5 for 1.5. */
static void take_toolkit_words_from_locale(const rk_voice *voice)
{
    gtk_disable_setlocale();
    /* GLib and libc must agree that those words are UTF-8. */
    if (!g_str_equal(voice->language, "en") && setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_MESSAGES, "");
}

static bool start_toolkit(rk_host *host, rk_problem *problem)
{
    take_toolkit_words_from_locale(host->voice(host, NULL));
    g_set_prgname("rookery");
    g_set_application_name("Rookery");
    if (!gtk_init_check())
        return RK_FAIL(problem, "no_display",
                       "There is no display to open a window on. Start Rookery from a desktop, "
                       "or play in the terminal with --frontend cli.");
    adw_init();
    return true;
}

static bool run(const rk_frontend *self, rk_host *host, rk_problem *problem)
{
    (void)self;
    window shown;
    if (!start_toolkit(host, problem) || !window_open(&shown, host, problem))
        return false;
    run_until_closed(&shown);
    window_close(&shown);
    return true;
}

static const rk_frontend desktop = {
    .component = {.size = sizeof desktop,
                  .kind = RK_KIND_FRONTEND,
                  .name = "gtk",
                  .title = RK_N("Window"),
                  .domain = RK_DOMAIN},
    .run = run,
};

static const rk_component *const components[] = {&desktop.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
