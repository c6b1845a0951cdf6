#include "view/look_json.h"

#include "view/move_json.h"

#include <stdio.h>

static json_t *labels_json(const char *const *labels, uint32_t count)
{
    json_t *all = json_array();
    for (uint32_t i = 0; i < count; i++)
        all = json_with(all, json_text(labels[i]));
    return all;
}

static json_t *side_json(const rk_view_look *look, rk_side side)
{
    char colour[sizeof "#rrggbb"];
    snprintf(colour, sizeof colour, "#%06x", look->side_colours[side] & 0xffffffU);
    bool coloured = look->side_colours[RK_WHITE] || look->side_colours[RK_BLACK];
    return OBJECT_OF({"title", json_text(look->side_titles[side])},
                     {"colour", json_text(coloured ? colour : NULL)});
}

/* By the name of the piece. */
static json_t *faces_json(const rk_view *view, const rk_piece_face *faces)
{
    json_t *all = json_object();
    for (uint32_t kind = 0; kind < view->piece_count; kind++)
        all = json_with_member(all, view->pieces[kind].name,
                               OBJECT_OF({"picture", json_text(faces[kind].picture)},
                                         {"glyph", json_text(faces[kind].glyph)},
                                         {"title", json_text(faces[kind].title)}));
    return all;
}

json_t *look_json(const rk_view *view)
{
    const rk_view_look *look = &view->look;
    json_t *lines = json_array();
    for (uint32_t i = 0; i < look->line_count; i++)
        lines =
            json_with(lines, OBJECT_OF({"from", square_json(RK_GRID(view), look->lines[i].from)},
                                       {"to", square_json(RK_GRID(view), look->lines[i].to)}));
    json_t *styles = json_array();
    for (const rk_view_style *each = look->styles; each < look->styles + look->style_count; each++)
        styles = json_with(styles, OBJECT_OF({"name", json_text(each->name)},
                                             {"title", json_text(each->title)},
                                             {"white", faces_json(view, each->faces[RK_WHITE])},
                                             {"black", faces_json(view, each->faces[RK_BLACK])}));
    return OBJECT_OF({"points", json_boolean(look->points)}, {"lines", lines},
                     {"white", side_json(look, RK_WHITE)}, {"black", side_json(look, RK_BLACK)},
                     {"file_labels", labels_json(look->file_labels, view->files)},
                     {"rank_labels", labels_json(look->rank_labels, view->ranks)},
                     {"styles", styles});
}
