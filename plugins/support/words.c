#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* How a word ends when it is read aloud in Korean, which decides the particle after it. */
typedef enum ending { ENDS_IN_VOWEL, ENDS_IN_RIEUL, ENDS_IN_CONSONANT } ending;

enum { FIRST_SYLLABLE = 0xac00, LAST_SYLLABLE = 0xd7a3, FINALS = 28, FINAL_RIEUL = 8 };

static ending ending_of_character(uint32_t character, ending otherwise)
{
    if (character >= FIRST_SYLLABLE && character <= LAST_SYLLABLE) {
        uint32_t final = (character - FIRST_SYLLABLE) % FINALS;
        if (final == 0)
            return ENDS_IN_VOWEL;
        return final == FINAL_RIEUL ? ENDS_IN_RIEUL : ENDS_IN_CONSONANT;
    }
    if (character > 'z')
        return otherwise;
    if (strchr("178lLR", (int)character))
        return ENDS_IN_RIEUL;
    if (strchr("036mnMN", (int)character))
        return ENDS_IN_CONSONANT;
    bool spoken = character >= 'A' || (character >= '0' && character <= '9');
    return spoken ? ENDS_IN_VOWEL : otherwise;
}

static ending ending_of(const char *word)
{
    ending last = ENDS_IN_VOWEL;
    while (*word)
        last = ending_of_character(rk_utf8_next(&word), last);
    return last;
}

/* `pair` is "은/는" and runs up to `end`. */
static void add_particle(rk_text *text, const char *word, const char *pair, const char *end)
{
    const char *slash = memchr(pair, '/', (size_t)(end - pair));
    if (!slash)
        return;
    ending last = ending_of(word);
    bool rieul_is_vowel = strncmp(pair, "으로", strlen("으로")) == 0;
    if (last == ENDS_IN_VOWEL || (last == ENDS_IN_RIEUL && rieul_is_vowel))
        rk_text_add_bytes(text, slash + 1, (size_t)(end - slash - 1));
    else
        rk_text_add_bytes(text, pair, (size_t)(slash - pair));
}

/* `style` is what follows the argument's number, up to the closing brace at `end`. */
static void add_argument(rk_text *text, const char *argument, const char *style, const char *end)
{
    bool styled = *style == ':';
    if (styled && style[1] == '^' && *argument >= 'a' && *argument <= 'z')
        rk_text_add_character(text, (uint32_t)(*argument++ - 'a' + 'A'));
    rk_text_add_harmless(text, argument);
    if (styled)
        add_particle(text, argument, style + 1, end);
}

const char *rk_translate(const rk_voice *voice, const char *domain, const char *text)
{
    return voice && domain ? voice->translate(voice, domain, text) : text;
}

void rk_say(rk_text *text, const rk_voice *voice, const char *domain, const char *const *message)
{
    int argument_count = 0;
    while (message[argument_count + 1])
        argument_count++;

    const char *rest = rk_translate(voice, domain, message[0]);
    for (const char *open = strchr(rest, '{'); open; open = strchr(open + 1, '{')) {
        int number = open[1] - '0';
        const char *close = strchr(open, '}');
        if (open < rest || !close || number < 1 || number > argument_count)
            continue;
        rk_text_add_bytes(text, rest, (size_t)(open - rest));
        add_argument(text, message[number], open + 2, close);
        rest = close + 1;
    }
    rk_text_add(text, rest);
}

void rk_fail(rk_problem *problem, const char *code, const char *rule, const char *domain,
             const char *const *message)
{
    static const char ellipsis[] = "…";
    if (!problem)
        return;
    rk_text detail = {0};
    rk_say(&detail, problem->voice, domain, message);
    const char *words = detail.failed ? message[0] : rk_text_get(&detail);
    if (!rk_copy(problem->detail, sizeof problem->detail - strlen(ellipsis), words))
        memcpy(strchr(problem->detail, '\0'), ellipsis, sizeof ellipsis);
    rk_text_free(&detail);
    rk_copy(problem->code, sizeof problem->code, code);
    rk_copy(problem->rule, sizeof problem->rule, rule);
}

void rk_fail_for_memory(rk_problem *problem)
{
    RK_FAIL(problem, "out_of_memory", "There is not enough memory.");
}

void rk_say_problem(rk_text *text, const rk_problem *problem)
{
    if (strchr(problem->rule, ' '))
        rk_say(text, NULL, NULL, RK_MESSAGE("{1} ({2})", problem->detail, problem->rule));
    else if (problem->rule[0])
        RK_SAY(text, problem->voice, "{1} (FIDE chess rule {2})", problem->detail, problem->rule);
    else
        rk_text_add_harmless(text, problem->detail);
}

bool rk_problem_is(const rk_problem *problem, const char *code)
{
    return strcmp(problem->code, code) == 0;
}

rk_short_text rk_number(int64_t number)
{
    rk_short_text digits;
    snprintf(digits.text, sizeof digits.text, "%" PRId64, number);
    return digits;
}
