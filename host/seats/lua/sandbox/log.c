#include "seats/lua/sandbox/log.h"

#include "base/paths.h"

#include <rookery/support/utf8.h>

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_BYTES_A_VALUE = 1024, MOST_BYTES_A_MOVE = 16 << 10, MOST_BYTES_A_FILE = 1 << 20 };

int log_print(lua_State *lua)
{
    const sandbox *box = sandbox_of(lua);
    rk_text *log = box->log;
    if (!log || log->length >= MOST_BYTES_A_MOVE)
        return 0;

    /* A __tostring may fail or print, so all are called before the line is begun. */
    int count = lua_gettop(lua);
    for (int i = 1; i <= count; i++) {
        luaL_tolstring(lua, i, NULL);
        lua_replace(lua, i);
    }
    place where = place_running(lua);
    where = where.line ? where : box->running;
    const char *path = box->paths[where.script], *slash = strrchr(path, '/');
    rk_text_add_harmless(log, slash ? slash + 1 : path);
    rk_text_printf(log, ":%d:", where.line);
    for (int i = 1; i <= count && log->length < MOST_BYTES_A_MOVE; i++) {
        char start[MOST_BYTES_A_VALUE];
        bool whole = rk_copy(start, sizeof start, lua_tostring(lua, i));
        rk_text_add(log, " ");
        rk_text_add_harmless(log, start);
        rk_text_add(log, whole ? "" : "…");
    }
    rk_text_add(log, "\n");
    if (log->length >= MOST_BYTES_A_MOVE)
        rk_text_add(log, "…\n");
    return 0;
}

static void set_aside_if_full(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0 || file.st_size < MOST_BYTES_A_FILE)
        return;
    rk_text old = {0};
    rk_text_printf(&old, "%s.old", path);
    if (old.failed || rename(path, old.bytes) != 0)
        unlink(path);
    rk_text_free(&old);
}

void log_write(const char *path, const rk_text *lines)
{
    if (lines->length == 0 || !path_make_parents(path))
        return;
    set_aside_if_full(path);
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return;
    ssize_t written = write(file, lines->bytes, lines->length); /* at once, so moves do not mix */
    (void)written;
    close(file);
}
