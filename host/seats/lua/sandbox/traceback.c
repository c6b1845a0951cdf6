#include "seats/lua/sandbox/traceback.h"

#include <rookery/support/random.h>
#include <rookery/support/utf8.h>

#include <string.h>

/* Lua takes longer to find each level, and a runaway recursion has very many. */
enum { MOST_LEVELS = 200 };

static bool is_same_place(place a, place b)
{
    return a.script == b.script && a.line == b.line;
}

void traceback_take(traceback *self, lua_State *lua)
{
    size_t length;
    const char *message = lua_tolstring(lua, -1, &length);
    uint64_t digest = rk_digest(message, length);
    /* An error in `evaluate` is raised again once the search has ended, from a shorter stack. */
    if (self->count > 0 && self->message == digest)
        return;
    *self = (traceback){.message = digest};
    lua_Debug frame;
    for (int level = 0; !self->cut && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sln", &frame);
        place where = place_in_chunk(frame.source, frame.currentline);
        bool news = where.line &&
                    (self->count == 0 || !is_same_place(where, self->calls[self->count - 1].where));
        self->cut = level == MOST_LEVELS || (news && self->count == MOST_TRACED_CALLS);
        if (!news || self->cut)
            continue;
        traced_call *call = &self->calls[self->count++];
        call->where = where;
        rk_copy(call->function, sizeof call->function, frame.name ? frame.name : "");
    }
}

void traceback_write(rk_text *text, const traceback *self, place blamed,
                     const char *const paths[SCRIPT_KINDS])
{
    if (self->count == 1 && !self->cut && is_same_place(self->calls->where, blamed))
        return;
    for (const traced_call *call = self->calls; call < self->calls + self->count; call++) {
        rk_text_printf(text, "%s%s:%d", call > self->calls ? " ← " : "",
                       basename(paths[call->where.script]), call->where.line);
        if (*call->function)
            rk_text_printf(text, " (%s)", call->function);
    }
    if (self->cut && self->count > 0)
        rk_text_add(text, " ← …");
}
