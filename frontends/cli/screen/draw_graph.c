/* White's chances through the game as bars, over a row that marks the errors and the move shown. */
#include "draw.h"

enum { EIGHTHS = 8, WIDEST_BAR = 3 };

static const char *block_of(const canvas *on, int eighths)
{
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const plain[] = {" ", "_", "_", ".", "=", "=", "#", "#", "#"};
    return (on->unicode ? blocks : plain)[clamped(eighths, 0, EIGHTHS)];
}

void draw_share(const canvas *on, area bar, rk_side below, double share)
{
    static const colour colours[] = {COLOUR_WHITE_SHARE, COLOUR_BLACK_SHARE};
    ink pen = INK_PLAIN;
    if (on->depth == MANY_COLOURS)
        pen = (ink){colours[below], colours[rk_other(below)], A_NORMAL};
    int eighths = (int)(share * bar.height * EIGHTHS + 0.5);
    for (; bar.height > 0; eighths -= EIGHTHS) {
        /* In many fonts a full block leaves a hairline uncovered. */
        bool ground = eighths >= EIGHTHS && on->depth == MANY_COLOURS;
        canvas_fill(on, area_cut_bottom(&bar, 1), ground ? (ink){.back = pen.front} : pen,
                    ground ? " " : block_of(on, eighths));
    }
}

/* Where moves share a column, it stands for the one shown, or else for the last of the worst. */
static int move_to_show(const rk_view *view, int first, int end)
{
    int chosen = first;
    for (int i = first; i < end && i < (int)view->judgement_count; i++) {
        if (i + 1 == (int)view->ply)
            return i;
        if (view->judgements[i].verdict >= view->judgements[chosen].verdict)
            chosen = i;
    }
    return chosen;
}

void draw_graph(canvas *on, area place, const rk_view *view)
{
    int moves = (int)view->move_count;
    int width = smaller(place.width, moves * WIDEST_BAR);
    area signs = area_cut_bottom(&place, 1);
    for (int column = 0, previous = -1; column < width && signs.height > 0; column++) {
        int index = move_to_show(view, column * moves / width, (column + 1) * moves / width);
        if (index >= (int)view->judgement_count)
            break;
        const rk_view_judgement *judged = &view->judgements[index];
        area bar = {place.x + column, place.y, 1, place.height};
        draw_share(on, bar, RK_WHITE, judged->chances);
        if (index + 1 == (int)view->ply)
            canvas_put(on, bar.x, signs.y, INK_ACCENT, "▴");
        else if (judged->verdict >= RK_MISTAKE && index != previous)
            canvas_put(on, bar.x, signs.y, INK_TROUBLE, "?");
        bar.height++;
        canvas_add_target(on, bar, TARGET_PLY, index + 1);
        previous = index;
    }
}
