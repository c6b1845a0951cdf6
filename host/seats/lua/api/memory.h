/* engine.memory and engine.journal while there is no Lua state: a Lua expression, in ASCII. */
#ifndef HOST_SEATS_LUA_API_MEMORY_H
#define HOST_SEATS_LUA_API_MEMORY_H

#include "seats/lua/members.h"

/* Pushes the table that was saved. Without one (NULL or empty), it pushes an empty table. */
void memory_push(lua_State *lua, const rk_text *saved);

/* The same for a journal, which says what to do if it is damaged. */
void memory_push_journal(lua_State *lua, const rk_text *saved);

/* Writes the table on top of the stack into `saved`, which is empty, and pops it. What cannot be
 * kept is an error at `where`, which calls the table `name`. */
void memory_save(lua_State *lua, rk_text *saved, const char *name, place where);

/* The same for a journal. Returns whether it holds anything else than `before`, which may be NULL.
 */
bool memory_save_journal(lua_State *lua, rk_text *saved, const rk_text *before, place where);

#endif
