#include "base/time_control.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, DAY = 24 * 60 * MINUTE, MOST_INCREMENT = 10 * MINUTE };

bool read_duration(const char **text, int32_t unit, int32_t *milliseconds)
{
    const char *start = *text + strspn(*text, " ");
    char *end;
    double length = strtod(start, &end) * unit;
    if (end == start || end > start + strspn(start, "0123456789.") || length > INT32_MAX)
        return false;
    *milliseconds = (int32_t)(length + 0.5);
    *text = end + strspn(end, " ");
    return true;
}

static bool read_sum(const char *text, int32_t unit, time_control *control)
{
    *control = (time_control){0};
    return read_duration(&text, unit, &control->initial) &&
           (!*text || (*text++ == '+' && read_duration(&text, SECOND, &control->increment))) &&
           !*text && control->initial >= SECOND && control->initial <= DAY &&
           control->increment <= MOST_INCREMENT;
}

bool time_control_read(const char *text, time_control *control, rk_problem *problem)
{
    *control = (time_control){0};
    return strcasecmp(text, NO_TIME_CONTROL) == 0 ||
           (strchr(text, '+') && read_sum(text, MINUTE, control)) ||
           RK_FAIL(problem, "bad_config",
                   "The clock cannot be \"{1}\". Write none, or MINUTES+SECONDS, such as 5+3 or "
                   "0.5+0: from a second to a day, and up to 600 seconds a move.",
                   text);
}

static void write_sum(rk_text *text, time_control control, double unit)
{
    rk_text_printf(text, "%.9g+%.9g", control.initial / unit, control.increment / (double)SECOND);
}

void time_control_say(rk_text *text, time_control control)
{
    if (control.initial)
        write_sum(text, control, MINUTE);
    else
        rk_text_add(text, NO_TIME_CONTROL);
}

time_control time_control_of_tag(const char *value)
{
    time_control control;
    return read_sum(value, SECOND, &control) ? control : (time_control){0};
}

void time_control_write_tag(rk_text *value, time_control control)
{
    write_sum(value, control, SECOND);
}
