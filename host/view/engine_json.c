#include "view/engine_json.h"

static json_t *line_json(const rk_view_line *line)
{
    json_t *moves = json_array();
    for (const rk_view_line_move *move = line->moves; move < line->moves + line->move_count; move++)
        moves = json_with(moves, OBJECT_OF({"number", json_text(move->number)},
                                           {"written", json_text(move->written)},
                                           {"subject", json_text(move->subject)}));
    return OBJECT_OF({"score", json_text(line->score)}, {"chances", json_figure(line->chances)},
                     {"idea", json_text(line->idea)}, {"moves", moves},
                     {"subject", json_text(line->subject)});
}

json_t *engine_json(const rk_view_engine *engine)
{
    if (!engine->on)
        return json_null();
    json_t *lines = json_array();
    for (uint32_t i = 0; i < engine->line_count; i++)
        lines = json_with(lines, line_json(&engine->lines[i]));
    return OBJECT_OF({"busy", json_boolean(engine->busy)}, {"name", json_text(engine->name)},
                     {"progress", json_text(engine->progress)},
                     {"trouble", json_text(engine->trouble)}, {"score", json_text(engine->score)},
                     {"chances", json_figure(engine->chances)}, {"lines", lines},
                     {"most_lines", json_integer(engine->most_lines)});
}
