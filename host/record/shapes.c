#include "record/shapes.h"

#include "record/comment.h"

#include <string.h>

#define ARROWS "[%cal "
#define CIRCLES "[%csl "

bool shape_read(rk_grid grid, const char **text, rk_shape *shape)
{
    static const char letters[] = RK_SHAPE_LETTERS;
    const char *letter = **text ? strchr(letters, **text) : NULL;
    if (!letter)
        return false;
    ++*text;
    shape->colour = (rk_shape_colour)(letter - letters);
    shape->from = rk_grid_read(grid, text);
    shape->to = rk_grid_read(grid, text);
    if (shape->to == RK_NO_SQUARE)
        shape->to = shape->from;
    return shape->from != RK_NO_SQUARE;
}

static bool is_of_shapes(const char *command)
{
    return strncmp(command, ARROWS, strlen(ARROWS)) == 0 ||
           strncmp(command, CIRCLES, strlen(CIRCLES)) == 0;
}

void shapes_read(shapes *self, rk_grid grid, const char *comment)
{
    self->count = 0;
    for (const char *at; (at = comment_next_command(&comment)) != NULL;) {
        if (!is_of_shapes(at))
            continue;
        for (at += strlen(ARROWS); *at != ']' && self->count < MOST_SHAPES;) {
            bool read = shape_read(grid, &at, &self->of[self->count]);
            size_t rest = strcspn(at, ", ]");
            self->count += read && rest == 0;
            at += rest + strspn(at + rest, ", ");
        }
    }
}

bool shapes_toggle(shapes *self, rk_shape shape)
{
    bool was_there = false;
    uint32_t kept = 0;
    for (const rk_shape *each = self->of; each < self->of + self->count; each++)
        if (each->from == shape.from && each->to == shape.to)
            was_there |= each->colour == shape.colour;
        else
            self->of[kept++] = *each;
    if (!was_there && kept == MOST_SHAPES)
        return false;
    if (!was_there)
        self->of[kept++] = shape;
    self->count = kept;
    return true;
}

static void write_command(rk_text *comment, const shapes *self, rk_grid grid, bool circles)
{
    rk_text list = {0};
    for (const rk_shape *each = self->of; each < self->of + self->count; each++)
        if ((each->from == each->to) == circles)
            rk_text_printf(&list, ",%c%s%s", RK_SHAPE_LETTERS[each->colour],
                           rk_grid_name(grid, each->from).text,
                           circles ? "" : rk_grid_name(grid, each->to).text);
    if (list.length > 0)
        rk_text_printf(comment, "%s%s%s]", comment->length ? " " : "", circles ? CIRCLES : ARROWS,
                       list.bytes + 1);
    comment->failed |= list.failed;
    rk_text_free(&list);
}

void shapes_write(rk_text *comment, const shapes *self, rk_grid grid)
{
    rk_text rest = {0};
    const char *words = rk_text_get(comment);
    for (const char *after = words, *command; (command = comment_next_command(&after)) != NULL;)
        if (is_of_shapes(command)) {
            rk_text_add_bytes(&rest, words, (size_t)(command - words));
            words = after;
        }
    rk_text_add(&rest, words);
    rk_text_cut(comment, 0);
    comment_add(comment, rk_text_get(&rest));
    comment->failed |= rest.failed;
    rk_text_free(&rest);
    write_command(comment, self, grid, true);
    write_command(comment, self, grid, false);
}
