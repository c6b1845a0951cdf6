#include "record/pgn/title.h"

#include "base/names.h"
#include "record/pgn/tags.h"

#include <rookery/support/words.h>

void pgn_say_title(rk_text *title, const pgn_game *recorded, const rk_voice *voice)
{
    const char *tags = rk_text_get(&recorded->record.tags);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        if (!pgn_tags_say(title, tags, pgn_player_tag(side)))
            rk_text_add(title, rk_side_title(recorded->record.line.rules, side, voice));
        rk_text_add(title, side == RK_WHITE ? " - " : ", ");
    }
    rk_text_add(title, pgn_tags_say(title, tags, "Event") ? ", " : "");
    rk_text_add(title, pgn_tags_say(title, tags, "Date") ? ", " : "");
    rk_text_add(title, result_title(recorded->result, voice));
}
