#include "base/board_themes.h"

#include <rookery/support/words.h>

#include <string.h>

/* tests/host/test_board_themes.c computes whether all can be read on each ground. */
#define USUAL_MARKS \
    .last = 0xf7dc3a94, .reach = 0x0c3018d9, .pointed = 0x0a2f63ff, .taken = 0x7c0000ff

const rk_board_theme board_themes[] = {
    {"wood", RK_N("Wood"),
     .grounds = {{0xefdfc2ff, 0xb58a63ff, 0xe6bd7aff}, {0xe2d0b0ff, 0xa87e59ff, 0xcfa565ff}},
     .terminal = {0xd7af87ff, 0xaf875fff, 0xd7af5fff}, .ink = 0x281706ff, .edge = 0x281706c4,
     USUAL_MARKS},
    {"moss", RK_N("Moss"),
     .grounds = {{0xe9edd5ff, 0x7fa06fff, 0xc5d6a8ff}, {0xd5dbbfff, 0x709162ff, 0xadc08fff}},
     .terminal = {0x87af87ff, 0x5f875fff, 0xafd7afff}, .ink = 0x0f200cff, .edge = 0x0f200cc4,
     USUAL_MARKS},
    {"sea", RK_N("Sea"),
     .grounds = {{0xe1eaf1ff, 0x7b9cbbff, 0xbcd2e4ff}, {0xcad6e0ff, 0x6c8cabff, 0xa2bad0ff}},
     .terminal = {0x87afd7ff, 0x5f87afff, 0xafd7ffff}, .ink = 0x0c1b2bff, .edge = 0x0c1b2bc4,
     USUAL_MARKS},
    {"contrast", RK_N("High contrast"),
     .grounds = {{0xffffffff, 0x8590a0ff, 0xffffffff}, {0xf2f2f2ff, 0x7b8696ff, 0xf2f2f2ff}},
     .terminal = {0x949494ff, 0x626262ff, 0xbcbcbcff}, .ink = 0x000000ff, .edge = 0x000000ff,
     .last = 0xffe600ff, .reach = 0x000000ff, .pointed = 0x00106bff, .taken = 0x7c0000ff},
    {0},
};

const rk_board_theme *board_theme_named(const char *name)
{
    for (const rk_board_theme *each = board_themes; each->name; each++)
        if (strcmp(each->name, name) == 0)
            return each;
    return board_themes;
}
