#include "base/fold.h"

#include <rookery/support/ascii.h>
#include <rookery/support/utf8.h>

#include <locale.h>
#include <wctype.h>

/* The plain letter of each character from U+00C0 on, or a dash where there is none. */
enum { FIRST_ACCENTED = 0xc0 };
static const char plain_letters[] =
    "aaaaaa-ceeeeiiiidnooooo-ouuuuy--aaaaaa-ceeeeiiiidnooooo-ouuuuy-yaaaaaaccccccccddddeeeeee"
    "eeeegggggggghhhhiiiiiiiiii--jjkk-llllll--llnnnnnn---oooooo--rrrrrrsssssssstttt--uuuuuuuu"
    "uuuuwwyyyzzzzzz---------------------------------oo-------------uu-----------------------"
    "-----aaiioouuuuuuuuuu-aaaa----ggkkoooo--j---gg--nnaa--ooaaaaeeeeiiiioooorrrruuuusstt--hh";

static bool is_left_out(uint32_t character)
{
    bool accent = character >= 0x300 && character <= 0x36f;
    return accent || character == '\'' || character == 0x2019;
}

static bool parts_words(uint32_t character)
{
    return character <= ' ' || character == ',' || character == ':' || character == 0xa0 ||
           character == 0x3000;
}

static uint32_t fold_character(uint32_t character)
{
    if (character < FIRST_ACCENTED)
        return (unsigned char)rk_lower((char)character);
    uint32_t index = character - FIRST_ACCENTED;
    if (index < sizeof plain_letters - 1 && plain_letters[index] != '-')
        return (unsigned char)plain_letters[index];

    /* The program's own locale is "C", which knows no other alphabet. */
    static locale_t unicode;
    if (!unicode)
        unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    return unicode ? towlower_l(character, unicode) : character;
}

void fold_words(rk_text *words, const char *text)
{
    bool gap = true;
    for (uint32_t character; (character = rk_utf8_next(&text)) != 0;) {
        if (parts_words(character)) {
            gap = true;
        } else if (!is_left_out(character)) {
            if (gap && words->length > 0)
                rk_text_add(words, " ");
            rk_text_add_character(words, fold_character(character));
            gap = false;
        }
    }
}
