#include <rookery/support/ascii.h>
#include <rookery/support/typed.h>
#include <rookery/support/utf8.h>

#include <string.h>

/* Where Unicode keeps Hangul: letters alone, the parts of decomposed syllables, whole syllables. */
enum {
    FIRST_CONSONANT = 0x3131,
    FIRST_VOWEL = 0x314f,
    FIRST_INITIAL = 0x1100,
    FIRST_MEDIAL = 0x1161,
    FIRST_FINAL = 0x11a8,
    FIRST_SYLLABLE = 0xac00,
};
enum { FULL_WIDTH_OFFSET = 0xfee0 };

typedef char letter_keys[sizeof "rt"];

/* The keys of each letter, in Unicode's order. */
static const letter_keys consonants[] = {"r",  "R",  "rt", "s",  "sw", "sg", "e", "E", "f", "fr",
                                         "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "Q", "qt",
                                         "t",  "T",  "d",  "w",  "W",  "c",  "z", "x", "v", "g"};
static const letter_keys vowels[] = {"k",  "o", "i", "O",  "j",  "p",  "u", "P", "h",  "hk", "ho",
                                     "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l"};
static const letter_keys initials[] = {"r", "R", "s", "e", "E", "f", "a", "q", "Q", "t",
                                       "T", "d", "w", "W", "c", "z", "x", "v", "g"};
static const letter_keys finals[] = {"r",  "R",  "rt", "s",  "sw", "sg", "e", "f", "fr",
                                     "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "qt",
                                     "t",  "T",  "d",  "w",  "c",  "z",  "x", "v", "g"};

typedef struct spelling {
    char text[3 * sizeof(letter_keys)];
} spelling;

static void append(spelling *self, const char *more)
{
    size_t length = strlen(self->text);
    rk_copy(self->text + length, sizeof self->text - length, more);
}

/* Returns false for anything but Hangul. */
static bool spell_hangul(uint32_t character, spelling *keys)
{
    static const struct {
        uint32_t first, count;
        const letter_keys *keys;
    } blocks[] = {
        {FIRST_CONSONANT, RK_COUNT(consonants), consonants},
        {FIRST_VOWEL, RK_COUNT(vowels), vowels},
        {FIRST_INITIAL, RK_COUNT(initials), initials},
        {FIRST_MEDIAL, RK_COUNT(vowels), vowels},
        {FIRST_FINAL, RK_COUNT(finals), finals},
    };
    for (size_t i = 0; i < RK_COUNT(blocks); i++)
        if (character - blocks[i].first < blocks[i].count)
            append(keys, blocks[i].keys[character - blocks[i].first]);

    const size_t endings = RK_COUNT(finals) + 1; /* the first is none */
    size_t syllable = character - FIRST_SYLLABLE;
    if (syllable < RK_COUNT(initials) * RK_COUNT(vowels) * endings) {
        append(keys, initials[syllable / endings / RK_COUNT(vowels)]);
        append(keys, vowels[syllable / endings % RK_COUNT(vowels)]);
        if (syllable % endings > 0)
            append(keys, finals[syllable % endings - 1]);
    }
    return keys->text[0] != '\0';
}

static spelling spell_plainly(uint32_t character)
{
    static const struct {
        uint32_t first, last;
        spelling plain;
    } forms[] = {
        {'\t', '\r', {" "}},       {0x00a0, 0x00a0, {" "}}, /* no-break space */
        {0x00ad, 0x00ad, {""}},                             /* soft hyphen */
        {0x00d7, 0x00d7, {"x"}},                            /* × */
        {0x2000, 0x200a, {" "}},                            /* spaces of set widths */
        {0x200b, 0x200f, {""}},    /* zero-width spaces, joiners and marks of direction */
        {0x2010, 0x2015, {"-"}},   /* hyphens and dashes */
        {0x2018, 0x201b, {"'"}},   /* ‘ ’ */
        {0x201c, 0x201f, {"\""}},  /* “ ” */
        {0x2020, 0x2020, {"+"}},   /* †, for check */
        {0x2021, 0x2021, {"#"}},   /* ‡, for mate */
        {0x2026, 0x2026, {"..."}}, /* … */
        {0x2028, 0x2029, {" "}},   /* line and paragraph separators */
        {0x202f, 0x202f, {" "}},   /* narrow no-break space */
        {0x203c, 0x203c, {"!!"}},  /* ‼ */
        {0x2047, 0x2047, {"??"}},  /* ⁇ */
        {0x2048, 0x2048, {"?!"}},  /* ⁈ */
        {0x2049, 0x2049, {"!?"}},  /* ⁉ */
        {0x2060, 0x2060, {""}},    /* word joiner */
        {0x2212, 0x2212, {"-"}},   /* minus */
        {0x2715, 0x2715, {"x"}},   /* ✕ */
        {0x3000, 0x3000, {" "}},   /* ideographic space */
        {0xfe0e, 0xfe0f, {""}},    /* the choice between text and emoji, as after ♟ */
        {0xfeff, 0xfeff, {""}},    /* byte order mark */
    };
    for (size_t i = 0; i < RK_COUNT(forms) && forms[i].first <= character; i++)
        if (character <= forms[i].last)
            return forms[i].plain;
    if (character >= '!' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET)
        character -= FULL_WIDTH_OFFSET;
    spelling same = {""};
    rk_utf8_encode(character, same.text);
    return same;
}

static void add(rk_text *text, const char *typed, bool hangul_as_keys)
{
    size_t start = text->length;
    bool space_due = false;
    while (*typed) {
        uint32_t character = rk_utf8_next(&typed);
        spelling spelt = {""};
        if (!hangul_as_keys || !spell_hangul(character, &spelt))
            spelt = spell_plainly(character);
        if (spelt.text[0] == ' ') {
            space_due = text->length > start;
        } else if (spelt.text[0]) {
            rk_text_add(text, space_due ? " " : "");
            rk_text_add(text, spelt.text);
            space_due = false;
        }
    }
}

void rk_text_add_plain(rk_text *text, const char *typed)
{
    add(text, typed, false);
}

void rk_text_add_keys(rk_text *text, const char *typed)
{
    add(text, typed, true);
}

bool rk_same_keys(const char *one, const char *other)
{
    rk_text both = {0};
    rk_text_add_keys(&both, one);
    size_t length = both.length;
    rk_text_add_keys(&both, other);
    bool same = !both.failed && both.length == 2 * length;
    for (size_t i = 0; same && i < length; i++)
        same = rk_lower(both.bytes[i]) == rk_lower(both.bytes[length + i]);
    rk_text_free(&both);
    return same;
}

uint32_t rk_key_of(uint32_t character)
{
    spelling keys = {""};
    return spell_hangul(character, &keys) ? (uint32_t)keys.text[0] : character;
}

/* Steps past the next character if it is one of `count` from `first` on, and says which. */
static bool take_part(const char **text, uint32_t first, size_t count, uint32_t *index)
{
    const char *after = *text;
    *index = rk_utf8_next(&after) - first;
    if (*index < count)
        *text = after;
    return *index < count;
}

uint32_t rk_next_composed(const char **text)
{
    const uint32_t medials = RK_COUNT(vowels), endings = RK_COUNT(finals) + 1;
    uint32_t initial, medial, final;
    if (!take_part(text, FIRST_INITIAL, RK_COUNT(initials), &initial))
        return rk_utf8_next(text);
    if (!take_part(text, FIRST_MEDIAL, medials, &medial))
        return FIRST_INITIAL + initial;
    uint32_t open = FIRST_SYLLABLE + (initial * medials + medial) * endings;
    return take_part(text, FIRST_FINAL, RK_COUNT(finals), &final) ? open + final + 1 : open;
}
