/* Takes over the terminal, reads its keys and mouse, and gives it back however the program ends.
 * A process has one terminal and one set of signal handlers, so this module has no instance. */
#ifndef ROOKERY_SCREEN_TERMINAL_H
#define ROOKERY_SCREEN_TERMINAL_H

#include <rookery/base.h>

typedef enum event_kind {
    EVENT_NONE, /* nothing to act on, though the screen may need drawing */
    EVENT_CHARACTER,
    EVENT_KEY,
    EVENT_PRESS,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL
} event_kind;

/* These join the KEY_ codes of curses. */
enum { KEY_TAB = '\t', KEY_ERASE_LINE = 'U' & 0x1f, KEY_ESCAPE = 0x1b };

typedef struct event {
    event_kind kind;
    int code; /* a character, a key, or the wheel's turn: -1 up, 1 down */
    int x, y;
    bool right, shift, alt; /* the mouse's button, and the keys held with it; Control is Shift */
    bool pasted;            /* nobody typed it */
} event;

enum { WAIT_FOREVER = -1 };

bool terminal_open(rk_problem *problem);

/* Gives the screen back, but still holds signals off. */
void terminal_leave_screen(void);

/* If a signal asked the program to end, it takes its usual effect here. */
void terminal_close(void);

bool terminal_is_unicode(void);

/* Sleeps until there is input, `descriptor` is readable or the time is up. Returns false when the
 * program should end: on a signal, or because the terminal is gone. */
bool terminal_wait(int descriptor, int milliseconds);

/* Never waits. Returns false when there is no more input. */
bool terminal_read(event *next);

/* Offers text to the clipboard (OSC 52). A terminal does not say whether it took it. */
void terminal_copy(const char *text);

#endif
