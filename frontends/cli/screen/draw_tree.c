/* The tree as running text: the main line in bold, each variation on rows of its own behind a
 * guide, and the comments in between. */
#include "draw.h"

#include <common/study.h>

#include <stdlib.h>
#include <string.h>

enum { GUIDE_WIDTH = 2, WIDTH_FOR_A_GUIDE = 8, ROWS_OF_CONTEXT = 1 };

/* Where the text stood before a node, the row of its move, and the last row of its comment. */
struct node_place {
    int row, x;
    int move_row, last_row;
};

/* A pen that runs through the text. A window of no height only lays it out. */
typedef struct flow {
    canvas *on;
    const rk_view *view;
    area window;
    int first; /* the row at the window's top */
    int row, x;
    int guides;
    bool branches; /* the next row is the first of a variation */
} flow;

static bool is_in_sight(const flow *pen)
{
    return pen->row >= pen->first && pen->row < pen->first + pen->window.height;
}

static area cells_at(const flow *pen, int width)
{
    return (area){pen->window.x + pen->x, pen->window.y + pen->row - pen->first, width, 1};
}

static void end_row(flow *pen)
{
    pen->row += pen->x > 0;
    pen->x = 0;
}

/* Goes to where something of that width can stand, and returns the room there. */
static int make_room(flow *pen, int width)
{
    if (pen->x > 0 && ++pen->x + width > pen->window.width)
        end_row(pen);
    for (int left = pen->x == 0 ? pen->guides : 0; left > 0; left--, pen->x += GUIDE_WIDTH) {
        area cell = cells_at(pen, 1);
        if (is_in_sight(pen))
            canvas_put(pen->on, cell.x, cell.y, INK_FAINT, left == 1 && pen->branches ? "├" : "│");
    }
    pen->branches = false;
    return pen->window.width - pen->x;
}

static void add_comment(flow *pen, const char *text, uint32_t id)
{
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        int word = canvas_measure_span(pen->on, text, text + strcspn(text, " "));
        const char *end = canvas_line_end(pen->on, text, make_room(pen, word));
        area cells = cells_at(pen, canvas_measure_span(pen->on, text, end));
        if (is_in_sight(pen)) {
            canvas_write_span(pen->on, cells, INK_COMMENT, text, end);
            canvas_add_target(pen->on, cells, TARGET_NODE, (int)id);
        }
        pen->x += cells.width;
        text = end;
        if (*text)
            end_row(pen);
    }
}

static void add_move(flow *pen, const rk_view_node *node)
{
    const rk_view *view = pen->view;
    move_signs signs = signs_of(view, &node->move, node->depth == 0 ? node->ply : 0);
    int label = node->numbered ? canvas_measure(pen->on, node->label) + 1 : 0;
    int move = canvas_measure(pen->on, node->move.written);
    int width = label + move + canvas_measure(pen->on, signs.text);
    int room = make_room(pen, width);
    area cells = cells_at(pen, smaller(width, room));
    pen->x += cells.width;
    if (!is_in_sight(pen))
        return;
    bool shown = node->id == view->node;
    ink usual = node->depth == 0 ? INK_STRONG : INK_PLAIN;
    canvas_write(pen->on, cells.x, cells.y, label, INK_FAINT, label ? node->label : "");
    canvas_write(pen->on, cells.x + label, cells.y, room - label, shown ? INK_SELECTED : usual,
                 node->move.written);
    canvas_write(pen->on, cells.x + label + move, cells.y, room - label - move,
                 shown ? INK_SELECTED : signs.pen, signs.text);
    canvas_add_target(pen->on, cells, TARGET_NODE, (int)node->id);
}

static node_place add_node(flow *pen, const rk_view_node *node)
{
    node_place place = {.row = pen->row, .x = pen->x};
    pen->guides = smaller((int)node->depth, pen->window.width / WIDTH_FOR_A_GUIDE);
    pen->branches = node->opens;
    if (node->opens)
        end_row(pen);
    add_comment(pen, node->intro, node->id);
    add_move(pen, node);
    place.move_row = pen->row;
    add_comment(pen, node->move.comment, node->id);
    place.last_row = pen->row;
    if (node->closes > 0)
        end_row(pen);
    return place;
}

static void add_result(flow *pen)
{
    const char *result = pen->view->result_title;
    pen->guides = 0;
    if (*result)
        make_room(pen, canvas_measure(pen->on, result));
    area cells = cells_at(pen, pen->window.width - pen->x);
    if (is_in_sight(pen))
        canvas_write(pen->on, cells.x, cells.y, cells.width, INK_STRONG, result);
    pen->row += *result || pen->x > 0;
}

/* Is false when out of memory. */
static bool lay_out(tree_scroll *self, canvas *on, const rk_view *view, int width)
{
    const rk_view_tree *tree = view->tree;
    if (self->places && self->edition == tree->edition && self->width == width &&
        self->judged == view->judgement_count)
        return true;
    free(self->places);
    *self = (tree_scroll){tree->edition, view->judgement_count, width, .first = self->first,
                          .places = calloc(tree->node_count + 1, sizeof *self->places)};
    if (!self->places)
        return false;
    flow pen = {on, view, .window.width = width};
    add_comment(&pen, tree->comment, 0);
    end_row(&pen);
    for (uint32_t i = 0; i < tree->node_count; i++)
        self->places[i] = add_node(&pen, &tree->nodes[i]);
    add_result(&pen);
    self->rows = pen.row;
    return true;
}

/* Brings a newly shown move into sight, with as much of its comment as fits. */
static void follow_node(tree_scroll *self, const rk_view *view, int height)
{
    if (self->node != view->node || self->height != height) {
        int index = tree_index_of(view->tree, view->node);
        node_place place = index < 0 ? (node_place){0} : self->places[index];
        int spare = height - (place.last_row - place.move_row + 1);
        int context = clamped(spare / 2, 0, larger(ROWS_OF_CONTEXT, height / 4));
        int latest = place.move_row - context;
        self->first =
            clamped(self->first, smaller(place.last_row + context + 1 - height, latest), latest);
    }
    self->node = view->node;
    self->height = height;
    self->first = clamped(self->first, 0, self->rows - height);
}

void draw_tree(canvas *on, area place, const scene *shown)
{
    const rk_view *view = shown->board->view;
    const rk_view_tree *tree = view->tree;
    tree_scroll *self = shown->tree;
    if (!lay_out(self, on, view, place.width - 1))
        return;
    follow_node(self, view, place.height);
    draw_scrolling(on, &place, TARGET_TREE_SCROLL, self->first, self->rows);

    flow pen = {on, view, place, .first = self->first};
    uint32_t next = 0;
    while (next + 1 < tree->node_count && self->places[next].last_row < self->first)
        next++;
    if (next == 0) {
        add_comment(&pen, tree->comment, 0);
        end_row(&pen);
    } else {
        pen.row = self->places[next].row;
        pen.x = self->places[next].x;
    }
    while (next < tree->node_count && pen.row < self->first + place.height)
        add_node(&pen, &tree->nodes[next++]);
    add_result(&pen);
}
