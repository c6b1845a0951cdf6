#include "record/pgn/title.h"

#include "base/names.h"
#include "record/pgn/tags.h"

#include <stdlib.h>
#include <string.h>

bool pgn_say_event(rk_text *words, const char *tags)
{
    return pgn_tags_say(words, tags, "ChapterName") || pgn_tags_say(words, tags, "Event");
}

bool pgn_say_date(rk_text *words, const char *tags)
{
    size_t start = words->length;
    bool known = pgn_tags_say(words, tags, "Date") || pgn_tags_say(words, tags, "UTCDate");
    if (strspn(rk_text_get(words) + start, "0123456789") == strlen("YYYY"))
        for (size_t i = start; i < words->length; i++)
            words->bytes[i] = (char)(words->bytes[i] == '.' ? '-' : words->bytes[i]);
    return known;
}

int32_t pgn_rating(const char *tags, rk_side side)
{
    enum { MOST_DIGITS = 4 };
    pgn_span value = pgn_tags_find(tags, side == RK_WHITE ? "WhiteElo" : "BlackElo");
    size_t digits = value.bytes ? strspn(value.bytes, "0123456789") : 0;
    return digits > 0 && digits <= MOST_DIGITS ? (int32_t)strtol(value.bytes, NULL, 10) : 0;
}

void pgn_say_title(rk_text *title, const pgn_game *recorded, const rk_voice *voice)
{
    const char *tags = rk_text_get(&recorded->record.tags);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        if (!pgn_tags_say(title, tags, pgn_player_tag(side)))
            rk_text_add(title, rk_side_title(recorded->record.line.rules, side, voice));
        rk_text_add(title, side == RK_WHITE ? " - " : ", ");
    }
    rk_text_add(title, pgn_say_event(title, tags) ? ", " : "");
    rk_text_add(title, pgn_tags_say(title, tags, "Date") ? ", " : "");
    rk_text_add(title, result_title(recorded->result, voice));
}
