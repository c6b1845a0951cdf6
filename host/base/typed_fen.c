/* FEN as people paste it, taken out of its wrapping in the same way for every game. */
#include "base/game.h"

#include <rookery/support/typed.h>
#include <rookery/support/words.h>

#include <string.h>
#include <strings.h>

enum { EPD_FIELDS = 4, LONGEST_WRAPPED = 4096 /* EPD's limit for a line */ };

/* Past "[FEN ", "FEN:", "position fen" and opening quotes. */
static const char *skip_label(const char *text)
{
    static const char *const labels[] = {"position ", "fen ", "fen:", "fen=", "fen\""};
    static const char wrapping[] = "\"'`[ :=";
    text += strspn(text, wrapping);
    for (size_t i = 0; i < RK_COUNT(labels); i++) {
        if (strncasecmp(text, labels[i], strlen(labels[i])) == 0) {
            text += strlen(labels[i]);
            text += strspn(text, wrapping);
        }
    }
    return text;
}

/* EPD has operations, each ended by a semicolon, where FEN has its counters or after them. */
static bool starts_operations(const char *text, int field)
{
    return *text == ';' ||
           (field >= EPD_FIELDS && !strchr("-0123456789", *text) && strchr(text, ';'));
}

/* Adds the number of an operation such as "hmvc 12;". */
static void add_counter(rk_text *fen, const char *operations, const char *opcode,
                        const char *otherwise)
{
    bool in_string = false;
    const char *number = otherwise;
    for (const char *at = operations; *at; at++) {
        in_string ^= *at == '"';
        if (!in_string && strncmp(at, opcode, strlen(opcode)) == 0)
            number = at + strlen(opcode);
    }
    rk_text_printf(fen, " %.*s", (int)strcspn(number, "; "), number);
}

static bool only_closes(const char *text)
{
    return text[strspn(text, "\"'`]., ")] == '\0';
}

static void unwrap(const char *text, rk_text *fen)
{
    int fields = 0;
    for (text = skip_label(text); !only_closes(text) && !starts_operations(text, fields);) {
        /* A line that was broken at a slash still holds one field. */
        bool goes_on = fields == 1 && (*text == '/' || text[-2] == '/');
        size_t length = 1;
        while (!strchr(" ;", text[length]) && !only_closes(text + length))
            length++;
        rk_text_add(fen, fields > 0 && !goes_on ? " " : "");
        rk_text_add_bytes(fen, text, length);
        fields += !goes_on;
        text += length + (text[length] == ' ');
    }
    if (fields == EPD_FIELDS && !only_closes(text)) {
        add_counter(fen, text, "hmvc ", "0");
        add_counter(fen, text, "fmvn ", "1");
    }
}

void fen_unwrap(rk_text *fen, const char *text)
{
    rk_text plain = {0};
    rk_text_add_plain(&plain, text);
    if (plain.length <= LONGEST_WRAPPED)
        unwrap(rk_text_get(&plain), fen);
    else
        rk_text_add(fen, text);
    fen->failed |= plain.failed;
    rk_text_free(&plain);
}

bool position_from_fen(const rk_rules *rules, const char *text, rk_position *position,
                       rk_problem *problem)
{
    if (rules->read_fen(rules, text, position, NULL))
        return true;
    rk_text fen = {0};
    fen_unwrap(&fen, text);
    bool read = fen.failed ? rk_out_of_memory(problem)
                           : rules->read_fen(rules, rk_text_get(&fen), position, problem);
    rk_text_free(&fen);
    return read;
}
