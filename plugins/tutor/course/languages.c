#include "languages.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

/* ISO 639-1, and the longer codes that locales commonly use. Kanuri's "kr" is left out, since it is
 * nearly always meant for Korean. */
static const char LANGUAGES[] =
    " "
    "aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv "
    "cy da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr "
    "ht hu hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko ks ku kv kw ky "
    "la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny "
    "oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss "
    "st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo "
    "za zh zu ast ceb chr ckb crh csb dsb fil fur haw hsb kab kok mai nds sah scn szl yue ";

/* The codes of countries, and three-letter codes that do not begin with their two-letter one. */
static const char *const MEANT[][2] = {
    {"kr", "ko"},  {"kp", "ko"},  {"jp", "ja"},  {"cn", "zh"},  {"gr", "el"},  {"dk", "da"},
    {"cz", "cs"},  {"ua", "uk"},  {"vn", "vi"},  {"us", "en"},  {"gb", "en"},  {"il", "he"},
    {"jpn", "ja"}, {"chi", "zh"}, {"ger", "de"}, {"spa", "es"}, {"por", "pt"}, {"pol", "pl"},
    {"swe", "sv"}, {"tur", "tr"}, {"dut", "nl"},
};

static bool is_language(const char *code)
{
    char word[LANGUAGE_SIZE + 2];
    snprintf(word, sizeof word, " %s ", code);
    return strstr(LANGUAGES, word) != NULL;
}

static void name_fault(const char *code, rk_problem *problem)
{
    const char shortened[] = {code[0], code[1], '\0'};
    const char *meant = is_language(shortened) ? shortened : NULL;
    for (size_t i = 0; i < RK_COUNT(MEANT); i++)
        if (strcmp(MEANT[i][0], code) == 0)
            meant = MEANT[i][1];
    if (meant)
        RK_FAIL(problem, "bad_lesson",
                "Translations marked “{1}” are never shown. Did you mean “{2}”?", code, meant);
    else
        RK_FAIL(problem, "bad_lesson", "“{1}” is no language code, such as “ko”.", code);
}

static bool is_first_use(const lesson_file *lesson, const entry *line)
{
    const entry *first = lesson->entries;
    while (strcmp(first->language, line->language) != 0)
        first++;
    return first == line;
}

void languages_check(const lesson_file *lesson, const rk_school *school, const rk_voice *voice,
                     rk_problem_visitor *report, void *context)
{
    for (size_t i = 0; i < lesson->entry_count; i++) {
        const entry *line = &lesson->entries[i];
        if (!*line->language || is_language(line->language) || !is_first_use(lesson, line) ||
            school->speaks(school, line->language))
            continue;
        rk_problem problem = {.voice = voice};
        name_fault(line->language, &problem);
        lesson_blame(lesson, line->line, &problem);
        report(context, &problem);
    }
}
