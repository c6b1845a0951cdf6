#include "export/markup.h"

#include <string.h>

/* U+FFFE and U+FFFF, which XML forbids. */
static bool is_noncharacter(const char *at)
{
    return strncmp(at, "\xEF\xBF\xBE", 3) == 0 || strncmp(at, "\xEF\xBF\xBF", 3) == 0;
}

void markup_add_text(rk_text *markup, const char *text)
{
    rk_text clean = {0};
    rk_text_add_harmless(&clean, text);
    for (const char *at = rk_text_get(&clean); *at; at++) {
        if (is_noncharacter(at))
            at += 2;
        else if (strchr("&<>\"'", *at))
            rk_text_printf(markup, "&#%d;", *at);
        else
            rk_text_add_bytes(markup, at, 1);
    }
    markup->failed |= clean.failed;
    rk_text_free(&clean);
}

void markup_add_element(rk_text *markup, const char *tag, const char *text)
{
    if (!*text)
        return;
    rk_text_printf(markup, "<%s>", tag);
    markup_add_text(markup, text);
    rk_text_printf(markup, "</%.*s>", (int)strcspn(tag, " "), tag);
}

void markup_take_element(rk_text *markup, const char *tag, rk_text *words)
{
    markup_add_element(markup, tag, rk_text_get(words));
    markup->failed |= words->failed;
    rk_text_free(words);
}
