/* How much time each side has for a game, and gains with each move. */
#ifndef HOST_BASE_TIME_CONTROL_H
#define HOST_BASE_TIME_CONTROL_H

#include <rookery/support/text.h>

#define NO_TIME_CONTROL "none"

/* In milliseconds. All zero is a game without clocks. */
typedef struct time_control {
    int32_t initial, increment;
} time_control;

/* As people write it: "none", or minutes and seconds as in "5+3". */
bool time_control_read(const char *text, time_control *control, rk_problem *problem);
void time_control_say(rk_text *text, time_control control);

/* As PGN's TimeControl tag has it: "300+3". One with several periods reads as none. */
time_control time_control_of_tag(const char *value);
void time_control_write_tag(rk_text *value, time_control control);

/* Reads digits, perhaps with a fraction, as so many `unit`s of milliseconds, and steps past them.
 * Fails if there are too many to hold. */
bool read_duration(const char **text, int32_t unit, int32_t *milliseconds);

#endif
