#include "seats/lua/sandbox/pattern_cost.h"

#include <lauxlib.h>

#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

/* A Lua string ends with a zero byte, so the character at `end` may be read too. */
typedef struct pattern {
    lua_State *lua;
    lua_CFunction find;
    const char *next, *end;
    int forks;   /* the parts that may be tried with every length */
    int options; /* the parts that may be tried with and without */
    bool scans;  /* whether any other part may run along the string */
} pattern;

static bool is_one_of(char character, const char *set)
{
    return character != '\0' && strchr(set, character);
}

/* Past the one-character class at `at`: a, %a or [a-z]. */
static const char *past_class(const char *at, const char *end)
{
    if (*at != '[')
        return *at == '%' && at + 1 < end ? at + 2 : at + 1;
    at += at[1] == '^' ? 2 : 1;
    while (at < end) {
        at += *at == '%' && at + 1 < end ? 2 : 1;
        if (at < end && *at == ']')
            return at + 1;
    }
    return end;
}

static bool class_has(const pattern *self, const char *class, size_t length, char character)
{
    lua_pushcfunction(self->lua, self->find);
    lua_pushlstring(self->lua, &character, 1);
    lua_pushlstring(self->lua, class, length);
    lua_call(self->lua, 2, 1);
    bool has = lua_toboolean(self->lua, -1);
    lua_pop(self->lua, 1);
    return has;
}

/* Whether the repetition just read can end in one place only: because the pattern ends with it,
 * or because a character must follow that is not of its class, as in "%d+ ". */
static bool ends_in_one_place(const pattern *self, const char *class, size_t length)
{
    const char *after = self->next + strspn(self->next, "()");
    if (after == self->end)
        return true;
    if (*after == '%' && ispunct((unsigned char)after[1]))
        after++;
    else if (is_one_of(*after, "%[.$"))
        return false;
    return !is_one_of(after[1], "*-?") && !class_has(self, class, length, *after);
}

static void read_class(pattern *self)
{
    const char *class = self->next;
    self->next = past_class(class, self->end);
    size_t length = (size_t)(self->next - class);
    if (*self->next == '?') {
        self->next++;
        self->options++;
    } else if (is_one_of(*self->next, "*+-")) {
        self->next++;
        if (ends_in_one_place(self, class, length))
            self->scans = true;
        else
            self->forks++;
    }
}

static void read_part(pattern *self)
{
    const char *at = self->next;
    bool escaped = at[0] == '%';
    if (is_one_of(at[0], "()")) {
        self->next++;
    } else if (escaped && isdigit((unsigned char)at[1])) {
        self->next += strlen("%1");
        self->scans = true;
    } else if (escaped && at[1] == 'b' && self->end - at >= (ptrdiff_t)strlen("%b()")) {
        self->next += strlen("%b()");
        self->scans = true;
    } else if (escaped && at[1] == 'f' && at[2] == '[') {
        self->next = past_class(at + 2, self->end);
    } else {
        read_class(self);
    }
}

double pattern_cost(lua_State *lua, lua_CFunction find, pattern_use use)
{
    size_t subject_length, length;
    luaL_checklstring(lua, 1, &subject_length);
    const char *text = luaL_checklstring(lua, 2, &length);

    pattern self = {.lua = lua, .find = find, .next = text, .end = text + length};
    if (use == PATTERN_MAY_ANCHOR && *text == '^')
        self.next++;
    else
        self.forks++; /* the start */
    while (use != PATTERN_PLAIN && self.next < self.end)
        read_part(&self);

    /* k forks can share out a string of n bytes in C(n + k, k) ways. */
    double ways = ldexp(1, self.options);
    for (int k = 1; k <= self.forks + self.scans; k++)
        ways *= ((double)subject_length + k) / k;
    return ways * (double)(length + 1);
}
