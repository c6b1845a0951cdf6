/* Where in a script something went wrong.
 *
 * Lua cuts long file names short. So it knows a script only by its kind, as in "level:12: ...",
 * and the path is put back when the message leaves the sandbox. */
#ifndef HOST_SEATS_LUA_SANDBOX_PLACE_H
#define HOST_SEATS_LUA_SANDBOX_PLACE_H

#include "seats/lua/script_kind.h"

#include <lua.h>

enum { SCRIPT_KINDS = 2 };

typedef struct place {
    script_kind script;
    int line; /* from 1 */
} place;

/* Stands for the line that is running. */
#define HERE ((place){.line = 0})

const char *place_chunk_name(script_kind script);

/* Each of these gives HERE if no script is concerned. */
place place_in_chunk(const char *chunk_name, int line);
place place_running(lua_State *lua);
place place_of_function(lua_State *lua, int index);

/* The place that a message starts with. If there is one, `message` steps past it. */
place place_read(const char **message);

/* Pushes a message that starts with a place. */
void place_push_message(lua_State *lua, place where, const char *message);

/* Lua keeps no line for a table's member, so this looks for `word` in the code of `source`, from
 * `start` on and then before it. It gives `start` if the word is nowhere. */
place place_of_word(const char *source, place start, const char *word);

#endif
