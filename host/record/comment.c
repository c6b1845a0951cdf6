#include "record/comment.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };
static const char FINDING[] = "[%review ";

/* From `start` on, leaves single spaces between words and none at either end. */
static void tidy_spaces(rk_text *text, size_t start)
{
    char *bytes = text->bytes;
    size_t kept = start;
    bool after_space = start == 0 || bytes[start - 1] == ' ';
    for (size_t i = start, length = text->length; i < length; i++) {
        bool space = bytes[i] == ' ';
        bytes[kept] = bytes[i];
        kept += !(space && after_space);
        after_space = space;
    }
    rk_text_cut(text, kept - (kept > start && after_space));
}

static void separate(rk_text *comment)
{
    if (comment->length > 0)
        rk_text_add(comment, " ");
}

void comment_add(rk_text *comment, const char *text)
{
    size_t start = comment->length;
    separate(comment);
    rk_text_add_harmless(comment, text);
    if (comment->length == start)
        return;
    for (char *brace = comment->bytes + start; (brace = strpbrk(brace, "{}")) != NULL;)
        *brace = *brace == '{' ? '(' : ')';
    tidy_spaces(comment, start);
}

void comment_add_once(rk_text *comment, const char *text)
{
    rk_text tidy = {0};
    comment_add(&tidy, text);
    if (!strstr(rk_text_get(comment), rk_text_get(&tidy)))
        comment_add(comment, rk_text_get(&tidy));
    comment->failed |= tidy.failed;
    rk_text_free(&tidy);
}

const char *comment_next_command(const char **comment)
{
    const char *open = strstr(*comment, "[%");
    const char *close = open ? strchr(open, ']') : NULL;
    if (!close)
        return NULL;
    *comment = close + 1;
    return open;
}

void comment_say(rk_text *words, const char *comment)
{
    size_t start = words->length;
    for (const char *after = comment, *open; (open = comment_next_command(&after)) != NULL;
         comment = after)
        rk_text_add_bytes(words, comment, (size_t)(open - comment));
    rk_text_add_harmless(words, comment);
    tidy_spaces(words, start);
}

void comment_reword(rk_text *comment, const char *words)
{
    rk_text all = {0};
    for (const char *open; (open = strstr(words, "[%")) != NULL; words = open + 1)
        rk_text_printf(&all, "%.*s[ ", (int)(open - words), words);
    rk_text_add(&all, words);
    for (const char *after = rk_text_get(comment), *open;
         (open = comment_next_command(&after)) != NULL;)
        rk_text_printf(&all, " %.*s", (int)(after - open), open);
    rk_text_cut(comment, 0);
    comment_add(comment, rk_text_get(&all));
    comment->failed |= all.failed;
    rk_text_free(&all);
}

static bool read_clock(const char *text, int32_t *clock)
{
    int32_t hours, minutes, seconds;
    bool read = read_duration(&text, HOUR, &hours) && *text++ == ':' &&
                read_duration(&text, MINUTE, &minutes) && *text++ == ':' &&
                read_duration(&text, SECOND, &seconds) && *text == ']' &&
                (int64_t)hours + minutes + seconds <= INT32_MAX;
    if (read)
        *clock = hours + minutes + seconds;
    return read;
}

/* Another program's command of the same name has no fields, and stays in the comment. */
static bool read_finding(const char *text, node *into)
{
    size_t length = strcspn(text, "[]");
    if (text[length] != ']' || !memchr(text, '|', length))
        return false;
    if (!into->notes && !(into->notes = calloc(1, sizeof(notes))))
        return false;
    rk_text_cut(&into->notes->finding, 0);
    rk_text_add_bytes(&into->notes->finding, text, length);
    return true;
}

static bool read_command(const char *open, node *into)
{
    enum { LENGTH = sizeof "[%clk " - 1 };
    if (strncmp(open, FINDING, strlen(FINDING)) == 0)
        return read_finding(open + strlen(FINDING), into);
    if (strncmp(open, "[%clk ", LENGTH) == 0)
        return read_clock(open + LENGTH, &into->clock);
    return strncmp(open, "[%end ", LENGTH) == 0 && ending_read(open + LENGTH, &into->ending);
}

void comment_take_commands(rk_text *comment, size_t start, node *into)
{
    if (comment->length == start)
        return;
    const char *last = strrchr(comment->bytes + start, ']');
    for (char *open = strchr(comment->bytes + start, '['); open && last && open < last;
         open = strchr(open + 1, '['))
        if (read_command(open, into))
            memset(open, ' ', strcspn(open, "]") + 1);
    tidy_spaces(comment, start);
}

void comment_add_clock(rk_text *comment, int32_t milliseconds)
{
    separate(comment);
    rk_text_printf(comment, "[%%clk %d:%02d:%02d", milliseconds / HOUR, milliseconds / MINUTE % 60,
                   milliseconds / SECOND % 60);
    int32_t fraction = milliseconds % SECOND;
    int digits = 3;
    for (; fraction > 0 && fraction % 10 == 0; digits--)
        fraction /= 10;
    if (fraction > 0)
        rk_text_printf(comment, ".%0*d", digits, fraction);
    rk_text_add(comment, "]");
}

void comment_add_ending(rk_text *comment, ending how)
{
    separate(comment);
    rk_text_printf(comment, "[%%end %s %s]", result_name(how.result), ending_name(how.reason));
}

void comment_add_finding(rk_text *comment, const char *finding)
{
    separate(comment);
    rk_text_printf(comment, "%s%s]", FINDING, finding);
}
