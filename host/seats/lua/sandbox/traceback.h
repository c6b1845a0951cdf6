/* The lines of the scripts through which an error was reached. */
#ifndef HOST_SEATS_LUA_SANDBOX_TRACEBACK_H
#define HOST_SEATS_LUA_SANDBOX_TRACEBACK_H

#include "seats/lua/sandbox/place.h"

#include <rookery/support/text.h>

enum { MOST_TRACED_CALLS = 8 };

typedef struct traced_call {
    place where;
    char function[32]; /* empty if Lua knows no name for it */
} traced_call;

/* Start with zeros. */
typedef struct traceback {
    uint64_t message;                     /* a digest of the error's */
    traced_call calls[MOST_TRACED_CALLS]; /* innermost first */
    uint32_t count;
    bool cut;
} traceback;

/* For a message handler, with the message on top of the stack. */
void traceback_take(traceback *self, lua_State *lua);

/* Adds "mine.lua:3 (near) ← mine.lua:9", unless that tells no more than `blamed` does. */
void traceback_write(rk_text *text, const traceback *self, place blamed,
                     const char *const paths[SCRIPT_KINDS]);

#endif
