#include "seats/lua/sandbox/sandbox.h"

#include "base/text_file.h"
#include "seats/lua/sandbox/library.h"

#include <rookery/support/clock.h>

#include <stdlib.h>
#include <string.h>

enum { LOADING_MILLISECONDS = 1000, GRACE_MILLISECONDS = 250, INSTRUCTIONS_PER_CHECK = 200 };

/* A table or a userdata, which Lua never resizes, is followed by its serial number. */
static void *allocate_numbered(sandbox *self, size_t type, size_t size)
{
    char *block = malloc(size + sizeof self->last_serial);
    if (!block)
        return NULL;
    self->last_serial++;
    memcpy(block + size, &self->last_serial, sizeof self->last_serial);
    if (type == LUA_TTABLE)
        self->table_size = size;
    return block;
}

lua_Integer sandbox_serial(lua_State *lua, int index)
{
    int type = lua_type(lua, index);
    const char *object = lua_topointer(lua, index);
    lua_Integer serial = (lua_Integer)(uintptr_t)object;
    if (type == LUA_TTABLE || type == LUA_TUSERDATA)
        memcpy(&serial,
               object + (type == LUA_TTABLE ? sandbox_of(lua)->table_size : lua_rawlen(lua, index)),
               sizeof serial);
    return serial;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    sandbox *self = context;
    /* For a new block, `old_size` is the type of the object. Short strings keep every single
     * instruction short. */
    if (!block && old_size == LUA_TSTRING && size > SANDBOX_MAX_STRING)
        return NULL;
    size_t other_bytes = self->bytes - (block ? old_size : 0);
    if (size == 0) {
        free(block);
        self->bytes = other_bytes;
        return NULL;
    }
    if (size > SANDBOX_MAX_BYTES - other_bytes)
        return NULL;
    bool numbered = !block && (old_size == LUA_TTABLE || old_size == LUA_TUSERDATA);
    void *resized = numbered ? allocate_numbered(self, old_size, size) : realloc(block, size);
    if (resized)
        self->bytes = other_bytes + size;
    return resized;
}

/* The grace is processor time, so that no script is blamed for a busy or suspended machine. */
static bool is_out_of_time(sandbox *self)
{
    int64_t now = rk_now_milliseconds();
    self->cut_off = self->cutoff && now >= self->cutoff;
    if (self->cut_off || now < self->deadline)
        return self->cut_off;
    if (!self->grace_ends)
        self->grace_ends = rk_thread_microseconds() / 1000 + GRACE_MILLISECONDS;
    return rk_thread_microseconds() / 1000 >= self->grace_ends;
}

void sandbox_set_deadline(sandbox *self, int64_t deadline)
{
    self->deadline = deadline;
    self->grace_ends = 0;
}

static void hook(lua_State *lua, lua_Debug *event)
{
    (void)event;
    sandbox_check(lua);
}

void sandbox_check(lua_State *lua)
{
    sandbox *self = sandbox_of(lua);
    if (!is_raised(self->stop) && !is_out_of_time(self))
        return;
    if (!self->overdue.line)
        self->overdue = place_running(lua);
    /* pcall() catches this error, but the instruction after it raises the next. */
    lua_sethook(lua, hook, LUA_MASKCOUNT, 1);
    SCRIPT_FAIL(lua, self->overdue, RK_N("The script ran out of time. Is there an endless loop?"));
}

int sandbox_run_watched(lua_State *lua, lua_CFunction function)
{
    int mask = lua_gethookmask(lua);
    sandbox_check(lua); /* setting the hook starts its count anew, so it might never fire */
    lua_sethook(lua, hook, mask | LUA_MASKCALL, INSTRUCTIONS_PER_CHECK);
    int result_count = function(lua);
    lua_sethook(lua, hook, mask, INSTRUCTIONS_PER_CHECK);
    return result_count;
}

_Noreturn void sandbox_fail(lua_State *lua, place where, const char *const *message)
{
    rk_problem words = {.voice = sandbox_of(lua)->voice};
    rk_fail(&words, "", "", RK_DOMAIN, message);
    if (where.line)
        place_push_message(lua, where, words.detail);
    else
        lua_pushstring(lua, words.detail);
    lua_error(lua);
    __builtin_unreachable();
}

static void locate_message(lua_State *lua)
{
    const sandbox *self = sandbox_of(lua);
    /* No __tostring is tried: a handler may run with hooks off. */
    const char *message = lua_tostring(lua, 1);
    if (!message)
        message = RK_TR(self->voice, "The script raised an error that is not a string.");
    else if (place_read(&message).line)
        return;
    place where = place_running(lua);
    place_push_message(lua, where.line ? where : self->running, message);
}

int sandbox_locate_error(lua_State *lua)
{
    locate_message(lua);
    traceback_take(&sandbox_of(lua)->trace, lua);
    return 1;
}

place sandbox_place_of_member(lua_State *lua, place table, const char *name)
{
    if (!table.line)
        return HERE;
    return place_of_word(rk_text_get(&sandbox_of(lua)->sources[table.script]), table, name);
}

/* Lua names a character beyond ASCII by its first byte, as in near '<\226>'. */
static void explain_stray_character(lua_State *lua)
{
    const char *message = lua_tostring(lua, -1);
    const char *byte = strstr(message, "near '<\\");
    if (byte && strtol(byte + strlen("near '<\\"), NULL, 10) >= 0x80)
        SCRIPT_FAIL(lua, place_read(&message),
                    RK_N("Outside strings and comments, Lua takes only ASCII. Look for a curly "
                         "quote, a long dash or a special space."));
}

void sandbox_load(lua_State *lua, script_kind script)
{
    sandbox *self = sandbox_of(lua);
    const rk_text *source = &self->sources[script];
    self->running = (place){script, 1};
    if (luaL_loadbufferx(lua, rk_text_get(source), source->length, place_chunk_name(script), "t")) {
        explain_stray_character(lua);
        lua_error(lua);
    }
    library_push_globals(lua);
    lua_setupvalue(lua, -2, 1);
}

place sandbox_enter(lua_State *lua, int index)
{
    sandbox *self = sandbox_of(lua);
    place function = place_of_function(lua, index);
    if (function.line)
        self->running = function;
    return self->running;
}

place sandbox_call(lua_State *lua, int argument_count)
{
    place caller = sandbox_of(lua)->running;
    place function = sandbox_enter(lua, -argument_count - 1);
    lua_call(lua, argument_count, 1);
    sandbox_of(lua)->running = caller;
    return function;
}

static int set_up_and_run(lua_State *lua)
{
    library_open(lua, sandbox_of(lua)->seed);
    lua_sethook(lua, hook, LUA_MASKCOUNT, INSTRUCTIONS_PER_CHECK);
    lua_call(lua, 0, 0);
    return 0;
}

static bool report_error(sandbox *self, lua_State *lua, int status, rk_problem *problem)
{
    const char *message = RK_TR(self->voice, "The script used too much memory.");
    if (status != LUA_ERRMEM && lua_type(lua, -1) == LUA_TSTRING)
        message = lua_tostring(lua, -1);
    place where = place_read(&message);
    if (where.line && self->paths[where.script])
        self->running = where;
    rk_text calls = {0};
    if (status == LUA_ERRRUN)
        traceback_write(&calls, &self->trace, self->running, self->paths);
    RK_FAIL(problem, "script_error",
            calls.length > 0 ? RK_N("{1}:{2}: {3} [traceback: {4}]") : RK_N("{1}:{2}: {3}"),
            self->paths[self->running.script], rk_number(self->running.line).text, message,
            rk_text_get(&calls));
    rk_text_free(&calls);
    return false;
}

static bool read_sources(sandbox *self, rk_problem *problem)
{
    for (script_kind script = SCRIPT_LEVEL; script <= SCRIPT_PERSONALITY; script++) {
        if (!self->paths[script])
            continue;
        self->running = (place){script, 1};
        if (!text_file_read(self->paths[script], "script_error", &self->sources[script], problem))
            return false;
        /* After the last line end, Lua would place an unclosed block on a line that is not there.
         */
        if (self->sources[script].length > 0)
            rk_text_cut(&self->sources[script], self->sources[script].length - 1);
    }
    return true;
}

static bool run_in_fresh_state(sandbox *self, lua_CFunction body, rk_problem *problem)
{
    lua_State *lua = lua_newstate(allocate, self);
    if (!lua)
        return rk_out_of_memory(problem);
    *(sandbox **)lua_getextraspace(lua) = self;
    lua_pushcfunction(lua, sandbox_locate_error);
    lua_pushcfunction(lua, set_up_and_run);
    lua_pushcfunction(lua, body);
    int status = lua_pcall(lua, 1, 0, 1);
    bool ran = status == LUA_OK || report_error(self, lua, status, problem);
    lua_close(lua);
    return ran;
}

bool sandbox_run(sandbox *self, lua_CFunction body, rk_problem *problem)
{
    self->voice = rk_voice_of(problem);
    sandbox_set_deadline(self, rk_now_milliseconds() + LOADING_MILLISECONDS);
    bool ran = read_sources(self, problem) && run_in_fresh_state(self, body, problem);
    for (size_t i = 0; i < SCRIPT_KINDS; i++)
        rk_text_free(&self->sources[i]);
    return ran;
}
