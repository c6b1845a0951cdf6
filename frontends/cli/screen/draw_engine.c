/* The engine's lines with their ideas, and the evaluation bar. */
#include "draw.h"

#include <rookery/support/words.h>

enum { KEY_WIDTH = 2, SCORE_WIDTH = 6, CELLS_OF_AN_IDEA = 84 };

static void draw_name(canvas *on, area line, const scene *shown)
{
    const rk_view_engine *engine = &shown->board->view->engine;
    int progress = canvas_measure(on, engine->progress);
    canvas_write(on, line.x + line.width - progress, line.y, progress, INK_FAINT, engine->progress);
    if (engine->busy)
        canvas_put(on, line.x, line.y, INK_FAINT, spinner_of(on, shown));
    area score = {line.x + KEY_WIDTH, line.y,
                  larger(canvas_measure(on, engine->score) + 1, SCORE_WIDTH), 1};
    canvas_write(on, score.x, score.y, score.width, INK_STRONG, engine->score);
    canvas_write(on, score.x + score.width, line.y,
                 line.width - KEY_WIDTH - score.width - progress - 1, INK_FAINT, engine->name);
}

static void draw_line_moves(canvas *on, area line, const rk_view_line *own, int index)
{
    for (int i = 0; i < smaller((int)own->move_count, MOVES_OF_A_LINE); i++) {
        const rk_view_line_move *move = &own->moves[i];
        int number = *move->number ? canvas_measure(on, move->number) + 1 : 0;
        area cells = {line.x, line.y, number + canvas_measure(on, move->written), 1};
        if (cells.width > line.width)
            return;
        canvas_write(on, cells.x, cells.y, number, INK_FAINT, move->number);
        canvas_write(on, cells.x + number, cells.y, cells.width, INK_PLAIN, move->written);
        canvas_add_target(on, cells, TARGET_LINE_MOVE, index * MOVES_OF_A_LINE + i);
        line.x += cells.width + 1;
        line.width -= cells.width + 1;
    }
}

static void draw_line(canvas *on, area line, const scene *shown, int index)
{
    const rk_view *view = shown->board->view;
    const rk_view_line *own = &view->engine.lines[index];
    bool chosen = view->card.kind == RK_CARD_NONE && own == chosen_line(view, shown->line);
    canvas_add_target(on, line, TARGET_LINE, index);
    if (lines_have_keys(view))
        canvas_put(on, line.x, line.y, INK_ACCENT, rk_number(index + 1).text);
    int score = canvas_write(on, line.x + KEY_WIDTH, line.y, line.width,
                             chosen ? INK_SELECTED : INK_STRONG, own->score);
    int taken = KEY_WIDTH + larger(score + 1, SCORE_WIDTH);
    draw_line_moves(on, (area){line.x + taken, line.y, line.width - taken, 1}, own, index);
}

static void draw_idea(const canvas *on, area place, const rk_view_line *line)
{
    if (canvas_wrap(on, place, 0, INK_COMMENT, line->idea) > place.height && place.height > 0)
        canvas_put(on, place.x + place.width - 1, place.y + place.height - 1, INK_COMMENT, "…");
}

/* The rows depend only on the room, so that nothing moves while the engine thinks. Each line has
 * its idea below it if all fit, and otherwise the chosen line's comes last. */
void draw_engine(canvas *on, area *place, const scene *shown, int room)
{
    const rk_view_engine *engine = &shown->board->view->engine;
    int count = (int)engine->most_lines;
    int trouble = canvas_wrap(on, (area){.width = place->width}, 0, INK_PLAIN, engine->trouble);
    canvas_wrap(on, area_cut_top(place, trouble), 0, INK_TROUBLE, engine->trouble);
    draw_name(on, area_cut_top(place, 1), shown);

    int spare = shown->board->view->card.kind == RK_CARD_NONE ? room - 1 - count : 0;
    int idea_rows = (CELLS_OF_AN_IDEA + place->width - 1) / place->width;
    bool all_fit = count * idea_rows <= spare;
    for (int i = 0; i < count; i++) {
        area line = area_cut_top(place, 1);
        area idea = area_cut_top(place, all_fit * idea_rows);
        if (i >= (int)engine->line_count || line.height == 0)
            continue;
        draw_line(on, line, shown, i);
        draw_idea(on, (area){idea.x + KEY_WIDTH, idea.y, idea.width - KEY_WIDTH, idea.height},
                  &engine->lines[i]);
    }
    area idea = area_cut_top(place, all_fit ? 0 : smaller(idea_rows, spare));
    if (engine->line_count > 0)
        draw_idea(on, idea, chosen_line(shown->board->view, shown->line));
}

void draw_evaluation(const canvas *on, area bar, const board_controller *board)
{
    double chances = board->view->engine.chances;
    draw_share(on, bar, board->bottom, board->bottom == RK_WHITE ? chances : 1 - chances);
}
