#include <rookery/support/ascii.h>
#include <rookery/support/lesson_id.h>
#include <rookery/support/typed.h>
#include <rookery/support/utf8.h>

#include <string.h>
#include <strings.h>

static bool is_kept(uint32_t character)
{
    static const struct {
        uint32_t first, last;
    } kept[] = {
        {'-', '-'},         {'0', '9'},       {'A', 'Z'},
        {'a', 'z'},         {0x00c0, 0x1fff}, /* most alphabets */
        {0x3040, 0xd7ff},                     /* kana, hanja and Hangul */
        {0xf900, 0xfaff},                     /* more hanja */
        {0x20000, 0x3ffff},                   /* and rare ones */
    };
    for (size_t i = 0; i < RK_COUNT(kept); i++)
        if (character >= kept[i].first && character <= kept[i].last)
            return !rk_is_control(character);
    return false;
}

void rk_text_add_as_id(rk_text *text, const char *words)
{
    rk_text plain = {0};
    rk_text_add_plain(&plain, words);
    const char *rest = rk_text_get(&plain);
    bool gap = false;
    for (uint32_t character, last = '-'; (character = rk_next_composed(&rest)) != 0;) {
        if (!is_kept(character)) {
            gap = true;
            continue;
        }
        if (gap && last != '-' && character != '-')
            rk_text_add(text, "-");
        rk_text_add_character(text,
                              character <= 'z' ? (uint32_t)rk_lower((char)character) : character);
        last = character;
        gap = false;
    }
    text->failed |= plain.failed;
    rk_text_free(&plain);
}

bool rk_lesson_id(const char *path, char id[RK_LESSON_ID_SIZE])
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *ending = strrchr(name, '.');
    if (!ending || strcasecmp(ending, RK_LESSON_ENDING) != 0 || !rk_utf8_is_valid(name))
        return false;
    rk_text stem = {0}, whole = {0};
    rk_text_add_bytes(&stem, name, (size_t)(ending - name));
    rk_text_add_as_id(&whole, rk_text_get(&stem));
    const char *start = rk_text_get(&whole);
    size_t digits = strspn(start, "0123456789");
    if (digits && start[digits] == '-')
        start += digits + 1;
    bool named = *start && !whole.failed && rk_copy(id, RK_LESSON_ID_SIZE, start);
    rk_text_free(&stem);
    rk_text_free(&whole);
    return named;
}
