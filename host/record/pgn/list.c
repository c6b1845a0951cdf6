#include "record/pgn/list.h"

#include "record/pgn/tags.h"
#include "view/names.h"

#include <rookery/support/words.h>

void pgn_say_title(rk_text *title, const pgn_game *recorded, const rk_voice *voice)
{
    const char *tags = rk_text_get(&recorded->tags);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        if (!pgn_tags_say(title, tags, pgn_player_tag(side)))
            rk_text_add(title, side_title(side, voice));
        rk_text_add(title, side == RK_WHITE ? " - " : ", ");
    }
    rk_text_add(title, pgn_tags_say(title, tags, "Event") ? ", " : "");
    rk_text_add(title, pgn_tags_say(title, tags, "Date") ? ", " : "");
    rk_text_add(title, result_title(recorded->result, voice));
}

static void visit_game(const pgn_game *recorded, rk_pgn_visitor *visit, void *context)
{
    rk_text title = {0};
    pgn_say_title(&title, recorded, recorded->problem.voice);
    rk_pgn_entry entry = {
        .size = sizeof entry,
        .number = recorded->number,
        .line = recorded->line,
        .title = rk_text_get(&title),
        .problem = recorded->bad ? &recorded->problem : NULL,
    };
    visit(context, &entry);
    rk_text_free(&title);
}

bool pgn_games_each(const app *owner, const rk_pgn_source *source, uint32_t first, uint32_t limit,
                    rk_pgn_visitor *visit, void *context, rk_problem *problem)
{
    pgn_reader *reader = pgn_reader_open(owner, source, problem);
    if (!reader)
        return false;
    const pgn_game *each = pgn_reader_seek(reader, first);
    for (uint32_t count = 1; each; count++, each = pgn_reader_next(reader)) {
        visit_game(each, visit, context);
        if (count == limit)
            break;
    }
    bool listed = each || pgn_reader_ended_well(reader, problem);
    pgn_reader_close(reader);
    return listed;
}
