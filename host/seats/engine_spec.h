/* An external engine as the command line gives it: `uci:COMMAND ARGUMENTS,OPTION=VALUE,...`. */
#ifndef HOST_SEATS_ENGINE_SPEC_H
#define HOST_SEATS_ENGINE_SPEC_H

#include <rookery/rules.h>
#include <rookery/support/text.h>

enum { MAX_ENGINE_WORDS = 64, MAX_ENGINE_OPTIONS = 64 };

typedef struct engine_option {
    const char *name, *value;
    bool required; /* the others are set only where the engine offers them */
    char *offer;   /* what the engine said of it after "type", or NULL */
} engine_option;

typedef struct engine_spec {
    char *command[MAX_ENGINE_WORDS + 1];
    engine_option options[MAX_ENGINE_OPTIONS];
    size_t option_count;
    char *texts; /* holds what was given */
} engine_spec;

/* Adds the options that a fair game under these rules needs. Free the spec either way. */
bool engine_spec_read(engine_spec *self, const char *text, const rk_rules *rules,
                      rk_problem *problem);
void engine_spec_free(engine_spec *self);

/* Takes note of an engine's line "option name ...". */
void engine_spec_note_offer(engine_spec *self, const char *line);

/* Adds a "setoption" line for each option that was offered. Fails if a required one was not, or
 * if a value is not among those offered. */
bool engine_spec_write_options(const engine_spec *self, rk_text *lines, rk_problem *problem);

#endif
