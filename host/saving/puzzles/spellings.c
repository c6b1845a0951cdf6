#include "saving/puzzles/spellings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ID_LENGTH = 5, MOST_EXPONENT = 9999 };

/* `digits` times ten to the `exponent`. They have no zero at either end, so zero has none. */
typedef struct number {
    char digits[PUZZLE_ID_SIZE];
    int length, exponent;
} number;

static bool read_number(const char *text, number *read)
{
    *read = (number){0};
    bool in_fraction = false;
    if (*text < '0' || *text > '9')
        return false;
    for (; *text && *text != 'e' && *text != 'E'; text++) {
        bool is_point = !in_fraction && (*text == '.' || *text == ',');
        if (!is_point && (*text < '0' || *text > '9'))
            return false;
        read->exponent -= in_fraction;
        in_fraction |= is_point;
        if (!is_point && (*text != '0' || read->length > 0))
            read->digits[read->length++] = *text;
    }
    char *end = NULL;
    long exponent = *text ? strtol(text + 1, &end, 10) : 0;
    if ((end && *end) || labs(exponent) > MOST_EXPONENT)
        return false;
    read->exponent += (int)exponent;
    for (; read->length > 0 && read->digits[read->length - 1] == '0'; read->exponent++)
        read->digits[--read->length] = '\0';
    return true;
}

/* Writes the digits that go before that exponent, if they fit the width. */
static bool write_digits(char *id, const number *value, int width, int exponent)
{
    int zeros = value->length == 0 ? 0 : value->exponent - exponent;
    if (zeros < 0 || value->length + zeros > width)
        return false;
    memset(id, '0', (size_t)width);
    memcpy(id + width - zeros - value->length, value->digits, (size_t)value->length);
    return true;
}

static bool visit_plain(const number *value, spelling_visitor *visit, void *context)
{
    char spelt[ID_LENGTH + 1] = {0};
    return !write_digits(spelt, value, ID_LENGTH, 0) || visit(context, spelt);
}

/* The largest exponent first: 002e5 before 020e4. */
static bool visit_powers(const number *value, spelling_visitor *visit, void *context)
{
    char spelt[PUZZLE_ID_SIZE];
    for (int width = ID_LENGTH - 2, exponents = 10; width > 0; width--, exponents *= 10)
        for (int exponent = exponents - 1; exponent >= 0; exponent--)
            for (const char *letter = "eE"; *letter; letter++) {
                if (!write_digits(spelt, value, width, exponent))
                    break;
                snprintf(spelt + width, sizeof spelt - (size_t)width, "%c%0*d", *letter,
                         ID_LENGTH - 1 - width, exponent);
                if (!visit(context, spelt))
                    return false;
            }
    return true;
}

/* A long integer such as 200000 may well be a real id, and so comes first itself. */
void id_spellings(const char *id, spelling_visitor *visit, void *context)
{
    number value;
    bool is_integer = !id[strspn(id, "0123456789")];
    if (!(is_integer ? strlen(id) != ID_LENGTH : strpbrk(id, ".,+") != NULL) ||
        !read_number(id, &value))
        return;
    if (is_integer && strlen(id) > ID_LENGTH) {
        if (*id != '0' && value.length <= ID_LENGTH - 2 && visit(context, id))
            visit_powers(&value, visit, context);
    } else if (strpbrk(id, "eE")) {
        if (visit_powers(&value, visit, context))
            visit_plain(&value, visit, context);
    } else if (visit_plain(&value, visit, context)) {
        visit_powers(&value, visit, context);
    }
}
