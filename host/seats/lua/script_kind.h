/* The two scripts that make a computer player. */
#ifndef HOST_SEATS_LUA_SCRIPT_KIND_H
#define HOST_SEATS_LUA_SCRIPT_KIND_H

typedef enum script_kind { SCRIPT_LEVEL, SCRIPT_PERSONALITY } script_kind;

#endif
