/* A player that is another program is written `uci:COMMAND ARGUMENTS,OPTION=VALUE,...`: its spec.
 * This is what can be told from a spec without running anything. */
#ifndef HOST_BASE_ENGINE_NAME_H
#define HOST_BASE_ENGINE_NAME_H

#include <rookery/support/text.h>

#define ENGINE_PREFIX "uci:"

/* Accepts NULL. */
bool is_engine_spec(const char *level);

/* Adds its name for people: the spec's name=, or else the base name of its command. */
void engine_say_name(rk_text *text, const char *spec);

/* Like strsep(), but blind to what stands between double quotes. */
char *spec_cut(char **rest, char separator);

/* Drops the spaces around a part, and its quotes. */
char *spec_bare(char *part);

#endif
