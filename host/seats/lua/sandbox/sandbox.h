/* A Lua state that can neither outgrow its memory nor outlast its deadline.
 *
 * Whatever takes a lua_State, here and in the rest of this folder, runs inside sandbox_run() and
 * may raise a Lua error, so it holds nothing that would have to be released. */
#ifndef HOST_SEATS_LUA_SANDBOX_SANDBOX_H
#define HOST_SEATS_LUA_SANDBOX_SANDBOX_H

#include "seats/lua/sandbox/traceback.h"

#include <rookery/rules.h>
#include <rookery/support/grid.h>
#include <rookery/support/words.h>

#include <lauxlib.h>
#include <stdatomic.h>

enum { SANDBOX_MAX_BYTES = 16 << 20, SANDBOX_MAX_STRING = 1 << 20 };

/* The game's board; outside a game, one of 8 by 8. */
typedef struct script_board {
    rk_grid grid;
    rk_grid named;              /* the squares that a script may name: 8 by 8 unless it is wide */
    bool wide;                  /* it has more than 8 files or ranks */
    rk_squares all, first_file; /* of `grid`, and of `named` */
} script_board;

typedef struct sandbox {
    /* Set by the caller. */
    void *context;
    const char *paths[SCRIPT_KINDS];
    const atomic_bool *stop; /* may be NULL */
    int64_t cutoff; /* in rk_now_milliseconds(), when scripts end with no grace; 0 for never */
    uint64_t seed;  /* of math.random */
    const rk_rules *rules; /* NULL outside a game */
    rk_text *log;          /* what is printed; may be NULL */

    script_board board; /* set by sets_open() */

    place running; /* the function that is running; after a failure, where the fault is */
    bool cut_off;  /* the failure is the cutoff's, and no fault */

    /* The sandbox's own. */
    const rk_voice *voice;
    rk_text sources[SCRIPT_KINDS];
    size_t bytes, table_size;
    lua_Integer last_serial;
    int64_t deadline;   /* in rk_now_milliseconds() */
    int64_t grace_ends; /* in the thread's processor time; 0 before the deadline */
    place overdue;      /* where the grace ran out */
    traceback trace;    /* of the last error */
} sandbox;

/* Calls `body` in a fresh state, which is gone on return. A Lua error becomes "script_error". */
bool sandbox_run(sandbox *self, lua_CFunction body, rk_problem *problem);

static inline sandbox *sandbox_of(lua_State *lua)
{
    return *(sandbox **)lua_getextraspace(lua);
}

static inline bool is_raised(const atomic_bool *stop)
{
    return stop && atomic_load_explicit(stop, memory_order_relaxed);
}

/* Scripts that still run a moment after this time fail. Until it is set, they have a second. */
void sandbox_set_deadline(sandbox *self, int64_t deadline);

/* Raises an error if the scripts must end. Once it has, so does their every instruction. */
void sandbox_check(lua_State *lua);

/* Runs a library function that loops in C, checking at every call that it makes. */
int sandbox_run_watched(lua_State *lua, lua_CFunction function);

/* Larger for a table or a userdata that was made later. Any other object gives its address. */
lua_Integer sandbox_serial(lua_State *lua, int index);

/* Pushes a script, compiled, with globals of its own. */
void sandbox_load(lua_State *lua, script_kind script);

/* Makes the function at `index` the one to blame for errors that have no line, such as running out
 * of memory, and returns its place. */
place sandbox_enter(lua_State *lua, int index);

/* Calls a script's function, which lies below its arguments, for one result.
 * Returns the function's place, at which to report a wrong result. */
place sandbox_call(lua_State *lua, int argument_count);

/* A message handler for lua_pcall(), which gives every error a place and a traceback. */
int sandbox_locate_error(lua_State *lua);

/* Where a member of the table made at `table` was written. HERE stays HERE. */
place sandbox_place_of_member(lua_State *lua, place table, const char *name);

/* SCRIPT_FAIL(lua, HERE, RK_N("“{1}” must be a table."), name) raises a Lua error. */
#define SCRIPT_FAIL(lua, where, ...) sandbox_fail(lua, where, RK_MESSAGE(__VA_ARGS__))
_Noreturn void sandbox_fail(lua_State *lua, place where, const char *const *message);

#endif
