#include "record/pgn/words.h"

#include <rookery/support/utf8.h>

#include <string.h>

enum { LAST_GLYPH = 255, LARGEST_NUMBER = 1000000 };

typedef struct spelling {
    const char *text;
    pgn_token_kind kind;
    uint32_t value;
} spelling;

static const spelling spellings[] = {
    {"1-0", PGN_RESULT, RK_WHITE_WINS},
    {"0-1", PGN_RESULT, RK_BLACK_WINS},
    {"1/2-1/2", PGN_RESULT, RK_DRAW},
    {"*", PGN_RESULT, RK_ONGOING},
    {"1:0", PGN_RESULT, RK_WHITE_WINS},
    {"0:1", PGN_RESULT, RK_BLACK_WINS},
    {"½-½", PGN_RESULT, RK_DRAW},
    {"½:½", PGN_RESULT, RK_DRAW},
    {"1/2", PGN_RESULT, RK_DRAW},
    {"!", PGN_GLYPH, 1},
    {"?", PGN_GLYPH, 2},
    {"!!", PGN_GLYPH, 3},
    {"??", PGN_GLYPH, 4},
    {"!?", PGN_GLYPH, 5},
    {"?!", PGN_GLYPH, 6},
    {"□", PGN_GLYPH, 7},
    {"=", PGN_GLYPH, 10},
    {"∞", PGN_GLYPH, 13},
    {"+=", PGN_GLYPH, 14},
    {"+/=", PGN_GLYPH, 14},
    {"⩲", PGN_GLYPH, 14},
    {"=+", PGN_GLYPH, 15},
    {"=/+", PGN_GLYPH, 15},
    {"⩱", PGN_GLYPH, 15},
    {"+/-", PGN_GLYPH, 16},
    {"±", PGN_GLYPH, 16},
    {"-/+", PGN_GLYPH, 17},
    {"∓", PGN_GLYPH, 17},
    {"+-", PGN_GLYPH, 18},
    {"-+", PGN_GLYPH, 19},
    {"‼", PGN_GLYPH, 3},
    {"⁇", PGN_GLYPH, 4},
    {"⁉", PGN_GLYPH, 5},
    {"⁈", PGN_GLYPH, 6},
    {"+--", PGN_GLYPH, 20},
    {"--+", PGN_GLYPH, 21},
    {"⨀", PGN_GLYPH, 22},
    {"⊙", PGN_GLYPH, 22},
    {"○", PGN_GLYPH, 26},
    {"⟳", PGN_GLYPH, 32},
    {"↑", PGN_GLYPH, 36},
    {"→", PGN_GLYPH, 40},
    {"=/∞", PGN_GLYPH, 44},
    {"=∞", PGN_GLYPH, 44},
    {"∞/=", PGN_GLYPH, 44},
    {"⯹", PGN_GLYPH, 44},
    {"⇆", PGN_GLYPH, 132},
    {"⇄", PGN_GLYPH, 132},
    {"⨁", PGN_GLYPH, 138},
    {"⊕", PGN_GLYPH, 138},
    {"∆", PGN_GLYPH, 140},
    {"Δ", PGN_GLYPH, 140},
    {"⌓", PGN_GLYPH, 142},
    {"~", PGN_GLYPH, 13},
    {"N", PGN_GLYPH, 146},
    {"<>", PGN_NULL_MOVE, 0},
    {"--", PGN_NULL_MOVE, 0},
    {"Z0", PGN_NULL_MOVE, 0},
    {"0000", PGN_NULL_MOVE, 0},
    {"@@@@", PGN_NULL_MOVE, 0},
    {"e.p.", PGN_FILLER, 0},
    {"ep", PGN_FILLER, 0},
    {"+", PGN_FILLER, 0},
    {"#", PGN_FILLER, 0},
};

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_wide_space(uint32_t character)
{
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200b) ||
           character == 0x202f || character == 0x3000 || character == 0xfeff;
}

size_t pgn_space_length(const char *text)
{
    size_t usual = *text == ' ';
    if (text[usual] > ' ' && (unsigned char)text[usual] < 0x80)
        return usual;
    for (const char *end = text;;) {
        const char *next = end;
        if ((unsigned char)*end >= 0x80 ? !is_wide_space(rk_utf8_next(&next))
                                        : !*end || *next++ > ' ')
            return (size_t)(end - text);
        end = next;
    }
}

static bool ends_word(const char *text)
{
    static const bool delimiters[128] = {
        ['{'] = true, ['}'] = true, ['('] = true, [')'] = true, ['['] = true,
        [';'] = true, ['$'] = true, ['!'] = true, ['?'] = true, ['*'] = true,
    };
    unsigned char byte = (unsigned char)*text;
    return byte < 0x80 ? byte <= ' ' || delimiters[byte] : pgn_space_length(text) > 0;
}

static const char *skip_digits(const char *text, uint32_t *value)
{
    for (*value = 0; is_digit(*text); text++)
        if (*value < LARGEST_NUMBER)
            *value = *value * 10 + (uint32_t)(*text - '0');
    return text;
}

static const char *skip_dots(const char *text)
{
    for (;;)
        if (*text == '.')
            text++;
        else if (*text == "…"[0] && strncmp(text, "…", strlen("…")) == 0)
            text += strlen("…");
        else
            return text;
}

static const char *end_of_word(const char *text)
{
    if (*text == '!' || *text == '?')
        return text + 1 + (text[1] == '!' || text[1] == '?');
    if (*text == '*')
        return text + 1;
    do
        text++;
    while (!ends_word(text));
    return text;
}

/* Makes every dash a hyphen. A word too long for any move ends in dots, and so reads as none. */
static void copy_word(pgn_word *word, const char *text, const char *end)
{
    size_t length = 0;
    while (text < end && length + RK_UTF8_MAX + sizeof "…" < sizeof word->text) {
        if ((unsigned char)*text < 0x80) {
            word->text[length++] = *text++;
            continue;
        }
        uint32_t character = rk_utf8_next(&text);
        bool dash = (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
        length += rk_utf8_encode(dash ? '-' : character, word->text + length);
    }
    word->text[length] = '\0';
    if (text < end)
        memcpy(word->text + length, "…", sizeof "…");
}

/* Spares most moves the search through the spellings. */
static bool is_plainly_a_move(const char *text)
{
    return text[0] >= 'A' && text[0] < 'z' && text[0] != 'Z' && text[1] && text[1] != '.' &&
           text[1] != 'p';
}

static const spelling *find_spelling(const char *text)
{
    for (size_t i = 0; i < RK_COUNT(spellings); i++)
        if (text[0] == spellings[i].text[0] && strcmp(text, spellings[i].text) == 0)
            return &spellings[i];
    return NULL;
}

/* A letter of any script, a digit or a figurine. */
static bool can_spell_move(uint32_t character)
{
    if (character < 0x80)
        return is_digit((char)character) ||
               ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
    return character == 0xbd /* ½ */ || (character >= 0xc0 && character < 0x2000) ||
           (character >= 0x2654 && character <= 0x265f) || character >= 0x3000;
}

/* Where the signs begin with which a word ends. */
static const char *start_of_signs(const char *text, const char *end)
{
    const char *signs = text;
    while (text < end)
        if (can_spell_move(rk_utf8_next(&text)))
            signs = text;
    return signs < end ? signs : end;
}

/* Spares nearly all words the search for signs. */
static bool ends_plainly(const char *start, const char *end)
{
    end -= end - start > 1 && (end[-1] == '+' || end[-1] == '#');
    return is_digit(end[-1]) || end[-1] == 'O';
}

/* Cuts a glyph off a move, as in "Nxh4+-" and "d4±", and a stray mark off a result. Returns where
 * the next token begins. */
static const char *cut_signs(pgn_word *word, const char *start, const char *end)
{
    const char *signs = start_of_signs(start, end);
    if (signs == start || signs == end)
        return end;
    pgn_word part;
    copy_word(&part, start, signs);
    const spelling *known = find_spelling(part.text);
    if (known && known->kind == PGN_RESULT) {
        copy_word(word, start, signs);
        return end;
    }
    /* Up to two signs of check may stand between. */
    for (int checks = 0; checks <= 2 && signs < end; checks++, signs++) {
        copy_word(&part, signs, end);
        known = find_spelling(part.text);
        if ((known && known->kind == PGN_GLYPH) || (unsigned char)part.text[0] >= 0x80) {
            copy_word(word, start, signs);
            return signs;
        }
        if (*signs != '+' && *signs != '#')
            break;
    }
    return end;
}

static pgn_token_kind read_any_word(const char **text, pgn_word *word)
{
    const char *start = *text;
    const char *digits = start + (*start == '$');
    const char *digits_end = skip_digits(digits, &word->value);
    if (*start == '$' && digits_end > digits && word->value <= LAST_GLYPH) {
        *text = digits_end;
        return PGN_GLYPH;
    }
    *text = skip_dots(digits_end);
    word->for_black = *text > digits_end + 1;
    if (*start != '$' && *text > digits_end)
        return digits_end > digits ? PGN_NUMBER : PGN_FILLER;

    *text = end_of_word(start);
    copy_word(word, start, *text);
    if (!ends_plainly(start, *text))
        *text = cut_signs(word, start, *text);
    if (is_plainly_a_move(word->text))
        return PGN_MOVE;
    const spelling *known = find_spelling(word->text);
    if (known) {
        word->value = known->value;
        return known->kind;
    }
    if ((unsigned char)word->text[0] >= 0x80 && start_of_signs(start, *text) == start)
        return PGN_SIGN;
    bool number_without_dot = *start != '$' && digits_end == *text;
    return number_without_dot ? PGN_FILLER : PGN_MOVE;
}

/* A short cut for the bulk of any file: e4, Nxd7+. It reads them as the rest would. */
static bool read_common_move(const char **text, pgn_word *word)
{
    const char *move = *text;
    if (*move < 'A' || *move > 'h' || *move == 'Z')
        return false;
    size_t length = 0;
    word->text[length++] = *move;
    for (; length < strlen("Nb8xd7") && move[length] >= 'a' && move[length] <= 'x'; length++)
        word->text[length] = move[length];
    if (!is_digit(move[length]))
        return false;
    word->text[length] = move[length];
    if (move[++length] == '+')
        word->text[length++] = '+';
    if (move[length] != ' ' && move[length] != '\0')
        return false;
    word->text[length] = '\0';
    *text += length;
    return true;
}

pgn_token_kind pgn_word_read(const char **text, pgn_word *word)
{
    return read_common_move(text, word) ? PGN_MOVE : read_any_word(text, word);
}
