#include "language.h"
#include "unit.h"

static const rk_voice english = {.language = "en"};
static const rk_voice korean = {.language = "ko"};
static const rk_voice usual = {.language = "usual"};

static const rk_voice *find_voice(rk_host *host, const char *tag)
{
    (void)host;
    if (!tag)
        return &usual;
    if (strcspn(tag, "-") != 2)
        return NULL;
    if (strncmp(tag, "ko", 2) == 0)
        return &korean;
    return strncmp(tag, "en", 2) == 0 ? &english : NULL;
}

TEST(the_best_liked_known_language_wins)
{
    static const struct {
        const char *header, *want;
    } cases[] = {
        {"ko", "ko"},
        {"ko-KR,ko;q=0.9,en;q=0.8", "ko"},
        {"en;q=0.8, ko;q=0.9", "ko"},
        {"en, ko", "en"},
        {"fr, de;q=0.9, ko;q=0.001", "ko"},
        {"en ; Q=0.25 , ko ; q=0.3", "ko"},
        {"en;q=0.999,ko;q=1.0", "ko"},
        {"ko;q=0, en;q=0.1", "en"},
        {"ko;q=high, en;q=0.1", "en"},
        {",, ,ko,", "ko"},
        {"fr, *;q=0.5", "usual"},
        {"*;q=0.5, ko", "ko"},
        {"ko;q=0.000", "none"},
        {"ko;", "none"},
        {"ko;q=", "none"},
        {"ko-a-tag-far-longer-than-any-language-has-ever-had", "none"},
        {"fr", "none"},
        {"", "none"},
        {NULL, "none"},
    };
    rk_host host = {.voice = find_voice};
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        const rk_voice *voice = language_negotiate(&host, cases[i].header);
        const char *got = voice ? voice->language : "none";
        if (strcmp(got, cases[i].want) != 0)
            fail_msg("case %zu: got %s, not %s", i, got, cases[i].want);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_best_liked_known_language_wins)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
