#include "engine.h"

#include <rookery/support/words.h>

bool engine_is_unready(const rk_view_engine *engine)
{
    bool explained = engine->line_count > 0;
    for (uint32_t i = 0; i < engine->line_count; i++)
        explained &= *engine->lines[i].idea != '\0';
    return engine->busy && !explained;
}

static void describe_line(rk_text *text, const rk_view_line *line)
{
    rk_text_add(text, line->score);
    for (const rk_view_line_move *move = line->moves; move < line->moves + line->move_count; move++)
        rk_text_printf(text, " %s%s%s", move->number, *move->number ? " " : "", move->written);
    rk_text_printf(text, "%s%s\n", *line->idea ? "\n   " : "", line->idea);
}

void describe_engine(rk_text *text, const game_table *table)
{
    const rk_view_engine *engine = &table->view->engine;
    if (!engine->on) {
        RK_SAY_LINE(text, table->voice, "The engine is off.");
        return;
    }
    if (*engine->trouble)
        rk_text_printf(text, "%s\n", engine->trouble);
    rk_text_printf(text, "%s: %s\n", engine->name,
                   engine->line_count > 0 ? engine->progress : engine->score);
    for (uint32_t i = 0; i < engine->line_count; i++) {
        rk_text_printf(text, "%u) ", i + 1);
        describe_line(text, &engine->lines[i]);
    }
}
