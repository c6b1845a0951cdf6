#include "view/tree_json.h"

#include "modes/variations.h"
#include "view/card_json.h"
#include "view/move_json.h"
#include "view/tree.h"

#include <rookery/support/words.h>

static void write_node(rk_text *json, const rk_view_node *shown)
{
    json_t *glyphs = json_array();
    for (uint32_t i = 0; i < shown->glyph_count; i++)
        glyphs = json_with(glyphs, json_integer(shown->glyphs[i]));
    rk_text_add(json, "{");
    json_write_members(
        json,
        OBJECT_OF({"node", json_integer(shown->id)},
                  {"parent", shown->parent ? json_integer(shown->parent) : json_null()},
                  {"ply", json_integer(shown->ply)}, {"depth", json_integer(shown->depth)},
                  {"opens", json_boolean(shown->opens)}, {"closes", json_integer(shown->closes)},
                  {"numbered", json_boolean(shown->numbered)},
                  {"played", json_boolean(shown->played)}, {"label", json_text(shown->label)},
                  {"intro", json_text(shown->intro)}, {"glyphs", glyphs},
                  {"tone", json_text(tone_name(shown->tone))}));
    rk_text_add(json, ",");
    json_write_members(json, played_move_json(&shown->move));
    rk_text_add(json, "}");
}

bool tree_write_json(rk_text *json, rk_session *session, node_id only, rk_problem *problem)
{
    if (!session->game)
        return RK_FAIL(problem, "not_found", "A lesson has no variations.");
    if (!check_node(session, only, problem))
        return false;
    shown_tree *tree = shown_tree_of(session, rk_voice_of(problem));
    if (!tree)
        return rk_out_of_memory(problem);
    rk_text_add(json, only ? "" : "[");
    for (uint32_t i = 0; i < tree->shown.node_count; i++) {
        if (only && tree->shown.nodes[i].id != only)
            continue;
        rk_text_add(json, only || i == 0 ? "" : ",");
        write_node(json, &tree->shown.nodes[i]);
    }
    rk_text_add(json, only ? "" : "]");
    shown_tree_release(tree);
    return true;
}

static json_t *shapes_json(const rk_view *view)
{
    static const char *const colours[] = {"green", "red", "yellow", "blue"};
    json_t *all = json_array();
    for (uint32_t i = 0; i < view->shape_count; i++) {
        const rk_shape *shape = &view->shapes[i];
        all = json_with(all, OBJECT_OF({"from", square_json(RK_GRID(view), shape->from)},
                                       {"to", square_json(RK_GRID(view), shape->to)},
                                       {"colour", json_text(colours[shape->colour])}));
    }
    return all;
}

static json_t *summary_json(const rk_view_tree *tree)
{
    if (!tree)
        return json_null();
    return OBJECT_OF({"edition", json_integer((json_int_t)tree->edition)},
                     {"comment", json_text(tree->comment)},
                     {"count", json_integer(tree->node_count)});
}

json_t *study_json(const rk_view *view)
{
    return OBJECT_OF({"tree", summary_json(view->tree)}, {"node", json_integer(view->node)},
                     {"analysing", json_boolean(view->analysing)},
                     {"comment", json_text(view->comment)}, {"shapes", shapes_json(view)});
}
