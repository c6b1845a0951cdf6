#include "record/pgn/tags.h"

#include <string.h>

void pgn_tags_add(rk_text *tags, const char *name, const char *value)
{
    rk_text_add(tags, name);
    rk_text_add(tags, "\t");
    rk_text_add_harmless(tags, value);
    rk_text_add(tags, "\n");
}

bool pgn_tags_next(const char **tags, pgn_tag *tag)
{
    const char *tab = strchr(*tags, '\t');
    const char *end = tab ? strchr(tab, '\n') : NULL;
    if (!end)
        return false;
    *tag = (pgn_tag){{*tags, (size_t)(tab - *tags)}, {tab + 1, (size_t)(end - tab - 1)}};
    *tags = end + 1;
    return true;
}

bool pgn_tag_is(const pgn_tag *tag, const char *name)
{
    return tag->name.length == strlen(name) &&
           strncasecmp(tag->name.bytes, name, tag->name.length) == 0;
}

bool pgn_tag_is_own(const pgn_tag *tag)
{
    return strncasecmp(tag->name.bytes, PGN_OWN_TAG_PREFIX, strlen(PGN_OWN_TAG_PREFIX)) == 0;
}

bool pgn_tags_have_own(const char *tags)
{
    for (pgn_tag tag; pgn_tags_next(&tags, &tag);)
        if (pgn_tag_is_own(&tag))
            return true;
    return false;
}

void pgn_tags_remove(rk_text *tags, const char *name)
{
    const char *rest = rk_text_get(tags);
    for (pgn_tag tag; pgn_tags_next(&rest, &tag);)
        if (pgn_tag_is(&tag, name)) {
            size_t kept = (size_t)(tag.name.bytes - tags->bytes);
            size_t following = strlen(rest);
            memmove(tags->bytes + kept, rest, following);
            rk_text_cut(tags, kept + following);
            return;
        }
}

pgn_span pgn_tags_find(const char *tags, const char *name)
{
    for (pgn_tag tag; pgn_tags_next(&tags, &tag);)
        if (pgn_tag_is(&tag, name))
            return tag.value;
    return (pgn_span){0};
}

bool pgn_tags_say(rk_text *words, const char *tags, const char *name)
{
    pgn_span value = pgn_tags_find(tags, name);
    if (!value.bytes || strspn(value.bytes, "?.- ") == value.length)
        return false;
    /* A date may be known only in part: 1858.??.?? */
    while (value.length > 3 && memcmp(value.bytes + value.length - 3, ".??", 3) == 0)
        value.length -= 3;
    rk_text_add_bytes(words, value.bytes, value.length);
    return true;
}

time_control pgn_tags_time_control(const char *tags)
{
    char text[32] = "";
    pgn_span value = pgn_tags_find(tags, PGN_TIME_CONTROL);
    if (value.bytes && value.length < sizeof text)
        memcpy(text, value.bytes, value.length);
    return time_control_of_tag(text);
}

const char *pgn_player_tag(rk_side side)
{
    return side == RK_WHITE ? "White" : "Black";
}
