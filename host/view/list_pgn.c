/* The games of a PGN source, to choose one from. */
#include "base/report.h"
#include "modes/general.h"
#include "modes/open.h"
#include "modes/reread.h"
#include "record/pgn/title.h"
#include "view/list.h"

static json_t *game_json(const pgn_game *recorded, const char *title)
{
    return OBJECT_OF({"number", json_integer(recorded->number)},
                     {"line", json_integer((int64_t)recorded->line)}, {"title", json_text(title)},
                     {"problem", recorded->bad ? problem_json(&recorded->problem) : json_null()});
}

static void add_game(list_draft *self, const pgn_game *recorded)
{
    rk_text title = {0};
    rk_text_printf(&title, "%u. ", recorded->number);
    size_t numbered = title.length;
    pgn_say_title(&title, recorded, self->voice);
    list_add_json(self, game_json(recorded, rk_text_get(&title) + (title.failed ? 0 : numbered)));
    list_add_row(self,
                 (rk_row){rk_number(recorded->number).text,
                          .fault = recorded->bad ? recorded->problem.detail : NULL},
                 (const char *[]){rk_text_get(&title)});
    rk_text_free(&title);
}

/* A bad game is a row with a fault. The list fails only if the source cannot be read. */
bool list_pgn_games(list_draft *self, rk_problem *problem)
{
    list_begin(self, RK_N("Choose a game"), RK_N("There are no more games."));
    list_add_column(self, RK_N("Game"), RK_COLUMN_TITLE);
    list_add_row_action(self, &open_game_action);
    const rk_pgn_source *source = self->request->pgn ? self->request->pgn : launch_pgn(self->owner);
    int64_t after;
    if (!source)
        return RK_FAIL(problem, "not_found", "No PGN file is open.");
    const rk_session *session = self->request->session;
    if (!self->request->pgn && session && reread_is_offered(session) &&
        self->owner->reread.of_launch)
        list_add_action(self, &(rk_action)ENCODING_ACTION);
    if (!list_read_cursor(self, INT32_MAX, &after, problem))
        return false;
    pgn_reader *reader = pgn_reader_open(self->owner, source, problem);
    if (!reader)
        return false;
    const pgn_game *each = pgn_reader_seek(reader, (uint32_t)after + 1);
    for (; each && !list_is_full(self, each->number - 1); each = pgn_reader_next(reader))
        add_game(self, each);
    bool listed = each || pgn_reader_ended_well(reader, problem);
    pgn_reader_close(reader);
    return listed;
}
