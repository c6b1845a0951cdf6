#include "modes/people/pasted_names.h"

#include <rookery/support/utf8.h>

#include <string.h>

enum {
    NO_BREAK_SPACE = 0xa0,
    ZERO_WIDTH_SPACE = 0x200b,
    WIDE_SPACE = 0x3000,
    WIDE_LIST_COMMA = 0x3001,
    BYTE_ORDER_MARK = 0xfeff,
    WIDE_COMMA = 0xff0c
};

static bool is_space(uint32_t character)
{
    return character == ' ' || character == '\t' || character == NO_BREAK_SPACE ||
           character == WIDE_SPACE;
}

static bool is_comma(uint32_t character)
{
    return character == ',' || character == ';' || character == WIDE_COMMA ||
           character == WIDE_LIST_COMMA;
}

/* With single spaces, and none at either end. Only a quote at its start is taken as one. */
static void read_item(const char **text, rk_text *item)
{
    bool quoted = false, spaced = false;
    while (**text) {
        uint32_t character = rk_utf8_next(text);
        if (character == '\n' || character == '\r' || (is_comma(character) && !quoted))
            return;
        if (character == '"' && quoted && **text == '"') {
            rk_text_add_character(item, rk_utf8_next(text));
        } else if (character == '"' && (quoted || item->length == 0)) {
            quoted = !quoted;
        } else if (is_space(character)) {
            spaced = item->length > 0;
        } else if (character != BYTE_ORDER_MARK && character != ZERO_WIDTH_SPACE) {
            rk_text_add(item, spaced ? " " : "");
            rk_text_add_character(item, character);
            spaced = false;
        }
    }
}

/* "3.", "3)", "3", "3번" and bullets. A number that runs on into letters belongs to the name. */
static const char *after_numbering(const char *item)
{
    static const char *const marks[] = {".", ")", "번", "- ", "* ", "•"};
    const char *rest = item + strspn(item, "0123456789");
    for (size_t i = 0; i < RK_COUNT(marks); i++) {
        bool is_bullet = i >= 3;
        if (is_bullet == (rest == item) && strncmp(rest, marks[i], strlen(marks[i])) == 0) {
            rest += strlen(marks[i]);
            return rest + (*rest == ' ');
        }
    }
    return *rest == ' ' || !*rest ? rest + (*rest == ' ') : item;
}

bool pasted_names_next(const char **text, rk_text *name)
{
    rk_text item = {0};
    rk_text_cut(name, 0);
    while (**text && name->length == 0) {
        rk_text_cut(&item, 0);
        read_item(text, &item);
        rk_text_add(name, after_numbering(rk_text_get(&item)));
    }
    rk_text_free(&item);
    return name->length > 0;
}
