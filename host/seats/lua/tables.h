/* A personality's `tables`: piece values and piece-square tables, for the search to add natively.
 */
#ifndef HOST_SEATS_LUA_TABLES_H
#define HOST_SEATS_LUA_TABLES_H

#include "seats/lua/thought.h"

/* Checks the member, as far as that can be done with no game. */
void piece_tables_check(members personality);

/* NULL if it has none. They last as long as the Lua state. */
const rk_tables *piece_tables_read(members personality);

/* What they make of one position, for the side to move. `native` is the score without them. */
int32_t piece_tables_score(const rk_tables *tables, const rk_rules *rules,
                           const rk_position *position, int32_t native);

/* Differs for tables that differ. */
uint64_t piece_tables_digest(const rk_tables *tables, const rk_rules *rules);

#endif
