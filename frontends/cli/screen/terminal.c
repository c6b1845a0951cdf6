#include "terminal.h"

#include <rookery/support/words.h>

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Presses, drags, and the SGR encoding, which has no limit on columns; and marks around a paste. */
#define REPORTS_ON "\033[?1000h\033[?1002h\033[?1006h\033[?2004h"
#define REPORTS_OFF "\033[?2004l\033[?1006l\033[?1002l\033[?1000l"

enum { ESCAPE_DELAY_MS = 25, KEY_SGR_MOUSE = KEY_MAX + 1000, KEY_X10_MOUSE, KEY_PASTE, KEY_PASTED };

static const int deferred_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

static struct {
    SCREEN *screen;
    struct termios modes;
    char farewell[256]; /* undoes all that was sent, for a handler that cannot call curses */
    struct sigaction handlers[NSIG];
    sigset_t mask;
    volatile sig_atomic_t ending_signal, suspend_asked;
    bool pasting;
} terminal;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        terminal.suspend_asked = true;
    else
        terminal.ending_signal = number;
}

static void restore_and_die(int number)
{
    ssize_t written = write(STDOUT_FILENO, terminal.farewell, strlen(terminal.farewell));
    (void)written;
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
    sigaction(number, &terminal.handlers[number], NULL);
    raise(number);
}

static void catch_signal(int number, void (*handler)(int))
{
    sigaction(number, NULL, &terminal.handlers[number]);
    if (terminal.handlers[number].sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

/* Signals are let in only during the wait, so that none is missed just before it. */
static void catch_signals(void)
{
    sigset_t deferred;
    sigemptyset(&deferred);
    sigaddset(&deferred, SIGWINCH);
    for (size_t i = 0; i < RK_COUNT(deferred_signals); i++) {
        catch_signal(deferred_signals[i], note_signal);
        sigaddset(&deferred, deferred_signals[i]);
    }
    for (size_t i = 0; i < RK_COUNT(fatal_signals); i++)
        catch_signal(fatal_signals[i], restore_and_die);
    pthread_sigmask(SIG_BLOCK, &deferred, &terminal.mask);
}

static void release_signals(void)
{
    for (size_t i = 0; i < RK_COUNT(deferred_signals); i++)
        sigaction(deferred_signals[i], &terminal.handlers[deferred_signals[i]], NULL);
    for (size_t i = 0; i < RK_COUNT(fatal_signals); i++)
        sigaction(fatal_signals[i], &terminal.handlers[fatal_signals[i]], NULL);
    pthread_sigmask(SIG_SETMASK, &terminal.mask, NULL);
}

static void send_now(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

/* NULL if the terminal lacks it. */
static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return (intptr_t)value == -1 ? NULL : value;
}

static void ask_for_reports(bool wanted)
{
    if (capability("kmous"))
        send_now(wanted ? REPORTS_ON : REPORTS_OFF);
}

static void prepare_farewell(void)
{
    static const char *const undoing[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    strcpy(terminal.farewell, REPORTS_OFF);
    for (size_t i = 0; i < RK_COUNT(undoing); i++) {
        const char *sequence = capability(undoing[i]);
        size_t used = strlen(terminal.farewell);
        if (sequence)
            snprintf(terminal.farewell + used, sizeof terminal.farewell - used, "%s", sequence);
    }
}

/* A UTF-8 locale that is named but not installed still tells what the terminal speaks. */
static void adopt_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    if (setlocale(LC_CTYPE, ""))
        return;
    for (size_t i = 0; i < RK_COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (!name || !*name)
            continue;
        if (strcasestr(name, "utf-8") || strcasestr(name, "utf8"))
            setlocale(LC_CTYPE, "C.UTF-8");
        return;
    }
}

/* Curses merges and reorders mouse reports that arrive together, which loses quick drags, and
 * expects the encoding that TERM names. So it is asked only to find where a report starts. */
static void configure_input(void)
{
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(ESCAPE_DELAY_MS);
    define_key(NULL, KEY_MOUSE);
    define_key("\033[<", KEY_SGR_MOUSE);
    define_key("\033[M", KEY_X10_MOUSE);
    define_key("\033[200~", KEY_PASTE);
    define_key("\033[201~", KEY_PASTED);
    ask_for_reports(true);
}

/* xterm and those that take its name have long had 256 colours, of which its entry admits eight.
 * Other terminals say so in COLORTERM. */
static SCREEN *open_screen(void)
{
    const char *name = getenv("TERM"), *colours = getenv("COLORTERM");
    SCREEN *screen = NULL;
    if (name && (strcmp(name, "xterm") == 0 || (colours && *colours))) {
        char richer[64];
        snprintf(richer, sizeof richer, "%s-256color", name);
        screen = newterm(richer, stdout, stdin);
    }
    return screen ? screen : newterm(NULL, stdout, stdin);
}

bool terminal_open(rk_problem *problem)
{
    adopt_locale();
    tcgetattr(STDIN_FILENO, &terminal.modes);
    catch_signals();
    terminal.screen = open_screen();
    if (!terminal.screen || !capability("cup")) {
        const char *name = getenv("TERM");
        terminal_close();
        return RK_FAIL(problem, "bad_terminal",
                       "This terminal (TERM={1}) cannot show the full screen. "
                       "Use --plain to play line by line.",
                       name ? name : "");
    }
    prepare_farewell();
    configure_input();
    return true;
}

void terminal_leave_screen(void)
{
    if (terminal.screen) {
        ask_for_reports(false);
        endwin();
        delscreen(terminal.screen);
        terminal.screen = NULL;
    }
}

void terminal_close(void)
{
    terminal_leave_screen();
    release_signals();
    if (terminal.ending_signal)
        raise(terminal.ending_signal);
}

bool terminal_is_unicode(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static void suspend(void)
{
    terminal.suspend_asked = false;
    ask_for_reports(false);
    endwin();
    release_signals();
    raise(SIGTSTP);
    catch_signals();
    refresh();
    ask_for_reports(true);
}

bool terminal_wait(int descriptor, int milliseconds)
{
    struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {descriptor, POLLIN, 0}};
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    ppoll(watched, RK_COUNT(watched), milliseconds == WAIT_FOREVER ? NULL : &limit, &terminal.mask);
    if (terminal.suspend_asked)
        suspend();
    return !terminal.ending_signal && !(watched[0].revents & (POLLHUP | POLLERR | POLLNVAL));
}

static event mouse_event(int buttons, int column, int row, bool released)
{
    enum {
        BUTTON = 3,
        LEFT = 0,
        RIGHT = 2,
        LET_GO = 3,
        SHIFT = 4 | 16,
        ALT = 8,
        MOVED = 32,
        WHEEL = 64,
        EXTRA = 128
    };
    int button = buttons & BUTTON;
    event mouse = {EVENT_NONE,          0, column - 1, row - 1, button == RIGHT, buttons & SHIFT,
                   .alt = buttons & ALT};
    bool known = button == LEFT || button == RIGHT;
    if (buttons & WHEEL) {
        mouse.kind = button <= 1 ? EVENT_WHEEL : EVENT_NONE;
        mouse.code = button == 0 ? -1 : 1;
    } else if (button == LET_GO || (known && released)) {
        mouse.kind = EVENT_RELEASE;
    } else if (known && !(buttons & EXTRA)) {
        mouse.kind = buttons & MOVED ? EVENT_DRAG : EVENT_PRESS;
    }
    return mouse;
}

/* "BUTTONS;COLUMN;ROW", then M, or m for a release. */
static event read_sgr_mouse(void)
{
    enum { LARGEST = 9999 };
    int numbers[3] = {0};
    for (size_t field = 0; field < RK_COUNT(numbers);) {
        int byte = getch();
        if (byte == 'M' || byte == 'm')
            return mouse_event(numbers[0], numbers[1], numbers[2], byte == 'm');
        if (byte == ';')
            field++;
        else if (byte >= '0' && byte <= '9' && numbers[field] <= LARGEST)
            numbers[field] = numbers[field] * 10 + byte - '0';
        else
            break;
    }
    return (event){0};
}

/* The same three numbers as one byte each, from a terminal that has no SGR encoding. */
static event read_x10_mouse(void)
{
    int buttons = getch() - ' ';
    int column = getch() - ' ';
    int row = getch() - ' ';
    return buttons < 0 || row < 0 ? (event){0} : mouse_event(buttons, column, row, false);
}

static event key_event(int key)
{
    if (key != KEY_SGR_MOUSE && key != KEY_X10_MOUSE)
        return (event){.kind = key == KEY_RESIZE ? EVENT_NONE : EVENT_KEY, .code = key};
    timeout(ESCAPE_DELAY_MS);
    event mouse = key == KEY_SGR_MOUSE ? read_sgr_mouse() : read_x10_mouse();
    nodelay(stdscr, true);
    return mouse;
}

static event character_event(int character)
{
    enum { REDRAW = 'L' & 0x1f, DELETE = 0x7f };
    switch (character) {
    case '\r':
    case '\n':
        return key_event(KEY_ENTER);
    case '\b':
    case DELETE:
        return key_event(KEY_BACKSPACE);
    case REDRAW:
        clearok(curscr, true);
        return (event){0};
    default:
        return (event){.kind = character < ' ' ? EVENT_KEY : EVENT_CHARACTER, .code = character};
    }
}

bool terminal_read(event *next)
{
    wint_t code = 0;
    int kind = get_wch(&code);
    if (kind == ERR)
        return false;
    *next = kind == KEY_CODE_YES ? key_event((int)code) : character_event((int)code);
    if (kind == KEY_CODE_YES) /* any such key ends a paste whose last mark was lost */
        terminal.pasting = code == KEY_PASTE;
    if (kind == KEY_CODE_YES && (code == KEY_PASTE || code == KEY_PASTED))
        *next = (event){0};
    next->pasted = terminal.pasting && next->kind != EVENT_NONE;
    return true;
}

void terminal_copy(const char *text)
{
    static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = strlen(text);
    fputs("\033]52;c;", stdout);
    for (size_t start = 0; start < length; start += 3) {
        uint32_t group = 0;
        for (size_t i = start; i < start + 3; i++)
            group = group << 8 | (i < length ? (unsigned char)text[i] : 0U);
        for (size_t digit = 0; digit < 4; digit++)
            putchar(start + digit <= length ? base64[group >> (18 - 6 * digit) & 63] : '=');
    }
    send_now("\a");
}
