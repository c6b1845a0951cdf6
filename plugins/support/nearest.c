#include <rookery/support/nearest.h>

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum { LONGEST_NAME = 63, LETTERS_PER_SLIP = 3, MOST_SLIPS = 3 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same(char a, char b)
{
    return lower_case(a) == lower_case(b);
}

/* Each slip adds, drops or changes a letter, or swaps two neighbours. */
static size_t slips_between(const char *a, size_t a_length, const char *b, size_t b_length)
{
    /* slips[i][j] is the answer for the first i letters of `a` and the first j of `b`. */
    unsigned char slips[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t fewest = i + j;
            if (i > 0 && j > 0) {
                fewest = smaller(slips[i - 1][j], slips[i][j - 1]) + 1;
                fewest =
                    smaller(fewest, slips[i - 1][j - 1] + (same(a[i - 1], b[j - 1]) ? 0U : 1U));
            }
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                fewest = smaller(fewest, slips[i - 2][j - 2] + 1U);
            slips[i][j] = (unsigned char)fewest;
        }
    }
    return slips[a_length][b_length];
}

const char *rk_nearest(const char *word, const char *const *known)
{
    size_t length = strlen(word);
    if (length > LONGEST_NAME)
        return NULL;

    const char *nearest = NULL;
    size_t fewest = MOST_SLIPS + 1;
    for (; *known; known++) {
        size_t known_length = strlen(*known);
        if (known_length > LONGEST_NAME)
            continue;
        size_t slips = slips_between(word, length, *known, known_length);
        size_t longer = length > known_length ? length : known_length;
        if (slips < fewest && slips * LETTERS_PER_SLIP <= longer) {
            nearest = *known;
            fewest = slips;
        }
    }
    return nearest;
}
