#include "speaker.h"

#include "common/clock.h"
#include "common/sounds.h"

#include <gio/gio.h>
#include <sys/mman.h>
#include <unistd.h>

/* Those of PulseAudio, PipeWire and ALSA. */
static const char *const players[] = {"paplay", "pw-play", "aplay"};

/* A player that hangs must not be joined by another at every move. */
enum { MOST_PLAYING = 3 };

struct speaker {
    rk_host *host;
    char *game; /* these three are of the last view */
    uint32_t count;
    rk_side running;
    bool had_time[2]; /* since that side's last warning */
    guint alarm;      /* the timer for low time, or 0 */
    size_t player;    /* the one to try first */
    GSList *playing;  /* of GSubprocess */
};

speaker *speaker_new(rk_host *host)
{
    speaker *self = g_new0(speaker, 1);
    self->host = host;
    return self;
}

static void stop_player(void *process)
{
    g_subprocess_force_exit(process);
    g_object_unref(process);
}

void speaker_free(speaker *self)
{
    g_clear_handle_id(&self->alarm, g_source_remove);
    g_slist_free_full(self->playing, stop_player);
    g_free(self->game);
    g_free(self);
}

/* A player whose sound server is not running fails, and gives way to the next. */
static void forget_finished(speaker *self)
{
    bool failed = false;
    for (GSList *link = self->playing, *next; link; link = next) {
        next = link->next;
        if (g_subprocess_get_identifier(link->data))
            continue;
        failed |= !g_subprocess_get_successful(link->data);
        g_object_unref(link->data);
        self->playing = g_slist_delete_link(self->playing, link);
    }
    self->player = (self->player + failed) % G_N_ELEMENTS(players);
}

/* A file in memory, or -1. */
static int open_wave(const char *name)
{
    rk_text wave = {0};
    int file = sound_write_wave(&wave, name) ? memfd_create(name, MFD_CLOEXEC) : -1;
    if (file >= 0 && pwrite(file, wave.bytes, wave.length, 0) != (ssize_t)wave.length) {
        close(file);
        file = -1;
    }
    rk_text_free(&wave);
    return file;
}

static char *find_player(speaker *self)
{
    for (size_t i = 0; i < G_N_ELEMENTS(players); i++) {
        char *path = g_find_program_in_path(players[self->player]);
        if (path)
            return path;
        self->player = (self->player + 1) % G_N_ELEMENTS(players);
    }
    return NULL;
}

static void play(speaker *self, const char *name)
{
    forget_finished(self);
    if (!g_str_equal(self->host->setting(self->host, "ui.sounds"), "true") ||
        g_slist_length(self->playing) >= MOST_PLAYING)
        return;
    g_autofree char *player = find_player(self);
    int wave = player ? open_wave(name) : -1;
    if (wave < 0)
        return;
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_take_stdin_fd(launcher, wave);
    GSubprocess *process = g_subprocess_launcher_spawn(launcher, NULL, player, "/dev/stdin", NULL);
    if (process)
        self->playing = g_slist_prepend(self->playing, process);
}

static gboolean on_low_time(void *context)
{
    speaker *self = context;
    self->alarm = 0;
    self->had_time[self->running] = false;
    play(self, RK_SOUND_LOW_TIME);
    return G_SOURCE_REMOVE;
}

static void set_alarm(speaker *self, const rk_view *view)
{
    const rk_view_clock *clock = &view->clock;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        self->had_time[side] |= clock->left[side] > clock->low;
    self->running = clock->side;
    int64_t wait = clock_face_of(clock, clock->side, rk_now_milliseconds()).left - clock->low;
    g_clear_handle_id(&self->alarm, g_source_remove);
    if (view->sound.alarm && self->had_time[clock->side])
        self->alarm = g_timeout_add((guint)MAX(wait, 0), on_low_time, self);
}

void speaker_follow(speaker *self, const rk_view *view)
{
    if (g_strcmp0(self->game, view->id) != 0) {
        g_free(self->game);
        self->game = g_strdup(view->id);
        self->had_time[RK_WHITE] = self->had_time[RK_BLACK] = false;
    } else if (view->sound.count > self->count) {
        play(self, view->sound.name);
    }
    self->count = view->sound.count;
    set_alarm(self, view);
}
