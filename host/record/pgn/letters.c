#include "record/pgn/letters.h"

#include <rookery/support/ascii.h>

#include <string.h>

const piece_letters national_letters[] = {
    {{"K", "D", "T", "L", "S"}},  /* German, Scandinavian, Croatian */
    {{"R", "D", "T", "F", "C"}},  /* French */
    {{"R", "D", "T", "A", "C"}},  /* Spanish, Italian */
    {{"R", "D", "T", "B", "C"}},  /* Portuguese */
    {{"K", "D", "T", "L", "P"}},  /* Dutch */
    {{"K", "H", "W", "G", "S"}},  /* Polish */
    {{"K", "D", "V", "S", "J"}},  /* Czech, Slovak */
    {{"K", "V", "B", "F", "H"}},  /* Hungarian */
    {{"R", "D", "T", "N", "C"}},  /* Romanian */
    {{"K", "D", "T", "L", "R"}},  /* Finnish */
    {{"K", "D", "H", "B", "R"}},  /* Icelandic */
    {{"Ş", "V", "K", "F", "A"}},  /* Turkish */
    {{"Кр", "Ф", "Л", "С", "К"}}, /* Russian */
    {{"Kp", "Ф", "Л", "C", "K"}}, /* Russian, typed with Latin letters that look the same */
    {{"Кр", "Ф", "Т", "С", "К"}}, /* Ukrainian */
    {{NULL}},
};

static const char english_letters[] = "KQRBN";

/* Steps past the first of the spellings that the text begins with, and gives its English letter. */
static char take_letter(const char **text, const char *const *spellings, const char *english)
{
    for (size_t i = 0; english[i]; i++)
        if (strncmp(*text, spellings[i], strlen(spellings[i])) == 0) {
            *text += strlen(spellings[i]);
            return english[i];
        }
    return '\0';
}

bool letters_translate(const piece_letters *self, const char *move, char english[RK_MOVE_TEXT_SIZE],
                       bool *foreign)
{
    static const char *const cyrillic[] = {"а", "с", "е", "х"};
    while (*move) {
        const char *letter = move;
        char plain = take_letter(&move, self->of, english_letters);
        *foreign |= plain && !strchr(english_letters, *letter);
        if (!plain)
            plain = take_letter(&move, cyrillic, "acex");
        if (!plain && rk_is_upper(*move) && *move != 'O')
            return false;
        if (!plain)
            plain = *move++;
        *english++ = plain;
    }
    *english = '\0';
    return true;
}
