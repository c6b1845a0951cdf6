#include "view/json.h"

#include "base/game.h"
#include "view/card_json.h"
#include "view/engine_json.h"
#include "view/look.h"
#include "view/look_json.h"
#include "view/menu_json.h"
#include "view/move_json.h"
#include "view/tree_json.h"
#include "view/view.h"

#include <rookery/support/fen.h>
#include <rookery/support/squares.h>

#include <string.h>

static json_t *letter_json(char letter)
{
    return json_text((char[]){letter, '\0'});
}

static json_t *for_each_side(const rk_view *view, json_t *(*part)(const rk_view *, rk_side))
{
    return OBJECT_OF({"white", part(view, RK_WHITE)}, {"black", part(view, RK_BLACK)});
}

static json_t *seat_json(const rk_view *view, rk_side side)
{
    return json_text(view->players[side].computer ? "computer" : "human");
}

static void write_legal(rk_text *json, const rk_view *view)
{
    rk_text_add(json, "\"legal\":[");
    for (uint32_t i = 0; i < view->legal_count; i++) {
        rk_text_add(json, i > 0 ? "," : "");
        legal_move_write_json(json, RK_GRID(view), &view->legal[i]);
    }
    rk_text_add(json, "],");
}

static json_t *captured_json(const rk_view *view, rk_side side)
{
    const rk_view_player *player = &view->players[side];
    json_t *all = json_array();
    for (uint32_t i = 0; i < player->captured_count; i++) {
        char letter = view->pieces[player->captured[i]].letter;
        all = json_with(all, letter_json(rk_letter_of(rk_other(side), letter)));
    }
    return all;
}

static json_t *clock_json(const rk_view_clock *clock)
{
    if (!clock->shown)
        return json_null();
    return OBJECT_OF({"white", json_integer(clock->left[RK_WHITE])},
                     {"black", json_integer(clock->left[RK_BLACK])},
                     {"running", json_text(clock->running ? side_name(clock->side) : NULL)});
}

static json_t *sound_json(const rk_view_sound *sound)
{
    return OBJECT_OF({"name", json_text(sound->name)}, {"count", json_integer(sound->count)},
                     {"alarm", json_boolean(sound->alarm)});
}

static json_t *offer_json(const rk_view_offer *offer)
{
    if (!*offer->kind)
        return json_null();
    return OBJECT_OF({"kind", json_text(offer->kind)}, {"by", json_text(side_name(offer->by))});
}

static json_t *name_json(const rk_view *view, rk_side side)
{
    return json_text(view->players[side].name);
}

static json_t *away_json(const rk_view *view, rk_side side)
{
    return json_boolean(view->players[side].away);
}

static json_t *place_json(const rk_view *view)
{
    const rk_view_seat *place = &view->seat;
    return OBJECT_OF(
        {"side", json_text(place->watching ? NULL : side_name(place->side))},
        {"names", for_each_side(view, name_json)}, {"away", for_each_side(view, away_json)},
        {"invited", json_boolean(place->invited)}, {"waiting", json_boolean(place->waiting)});
}

json_t *opening_json(const rk_view_opening *opening)
{
    if (!*opening->name)
        return json_null();
    return OBJECT_OF({"eco", json_text(opening->eco)}, {"name", json_text(opening->name)});
}

static json_t *explorer_json(const rk_view_explorer *explorer)
{
    if (!explorer->shown)
        return json_null();
    json_t *moves = json_array();
    for (uint32_t i = 0; i < explorer->move_count; i++) {
        const rk_explored_move *move = &explorer->moves[i];
        moves = json_with(moves, OBJECT_OF({"uci", json_text(move->uci)},
                                           {"written", json_text(move->written)},
                                           {"spoken", json_text(move->spoken)},
                                           {"games", json_integer(move->games)},
                                           {"white", json_integer(move->wins[RK_WHITE])},
                                           {"draws", json_integer(move->draws)},
                                           {"black", json_integer(move->wins[RK_BLACK])}));
    }
    return OBJECT_OF({"title", json_text(explorer->title)}, {"note", json_text(explorer->note)},
                     {"moves", moves},
                     {"actions", actions_json(explorer->actions, explorer->action_count)});
}

/* The member "moves", between two others. It is joined in as text that is kept from view to view.
 */
static void write_moves(rk_text *json, const rk_view *view, move_detail detail, uint32_t count)
{
    rk_text_add(json, ",\"moves\":[");
    if (count > 0)
        move_list_write_json(json, view_move_list(view), detail, count);
    rk_text_add(json, "],");
}

static void write_state_members(rk_text *json, const rk_view *view)
{
    json_t *before = OBJECT_OF(
        {"id", json_text_or_null(view->id)}, {"revision", json_integer(view->revision)},
        {"variant", json_text(view->variant)}, {"fen", json_text(view->fen)},
        {"turn", json_text(side_name(view->turn))}, {"ply", json_integer(view->ply)},
        {"players", for_each_side(view, seat_json)}, {"thinking", json_boolean(view->thinking)});
    json_t *after = OBJECT_OF(
        {"check", json_boolean(view->check)}, {"captured", for_each_side(view, captured_json)},
        {"material", json_integer(view->players[RK_WHITE].lead)},
        {"result", json_text(result_name(view->result))},
        {"reason", json_text_or_null(view->reason)}, {"clock", clock_json(&view->clock)},
        {"offer", offer_json(&view->offer)}, {"opening", opening_json(&view->opening)});
    if (view->seat.taken)
        after = json_with_member(after, "seat", place_json(view));
    json_write_members(json, before);
    write_moves(json, view, MOVE_BRIEF, view->ply);
    write_legal(json, view);
    json_write_members(json, after);
}

static json_t *kind_json(const rk_view *view, int32_t kind)
{
    bool known = kind >= 0 && kind < (int32_t)view->piece_count;
    return json_text(known ? view->pieces[kind].name : NULL);
}

/* "knight" for /pieces/white-knight.svg: the piece's own name if one is bundled for it. */
static const char *bundled_picture_name(const rk_view *view, uint32_t kind)
{
    const rk_piece_kind *piece = &view->pieces[kind];
    const char *picture = view->look.styles[0].faces[RK_WHITE][kind].picture;
    return !strchr(picture, '/') && strstr(picture, piece->name) ? piece->name
                                                                 : set_piece_name(piece);
}

static json_t *pieces_json(const rk_view *view)
{
    json_t *all = json_array();
    for (uint32_t kind = 0; kind < view->piece_count; kind++) {
        const rk_piece_kind *piece = &view->pieces[kind];
        all = json_with(all, OBJECT_OF({"name", json_text(piece->name)},
                                       {"title", json_text(piece->title)},
                                       {"letter", letter_json(piece->letter)},
                                       {"points", json_integer(piece->points)},
                                       {"set_piece", json_text(set_piece_name(piece))},
                                       {"picture", json_text(bundled_picture_name(view, kind))},
                                       {"help", json_text(piece->help)}));
    }
    return all;
}

static json_t *marks_json(uint32_t marks)
{
    static const struct {
        rk_mark mark;
        const char *name;
    } known[] = {
        {RK_MARK_LAST_FROM, "last_from"},   {RK_MARK_LAST_TO, "last_to"},
        {RK_MARK_CHECK, "check"},           {RK_MARK_FROZEN, "frozen"},
        {RK_MARK_ENDANGERED, "endangered"}, {RK_MARK_LAST_CAPTURE, "last_capture"},
        {RK_MARK_POINTED, "pointed"},       {RK_MARK_GOAL, "goal"},
        {RK_MARK_WRONG, "wrong"},
    };
    json_t *all = json_array();
    for (size_t i = 0; i < RK_COUNT(known); i++)
        if (marks & known[i].mark)
            all = json_with(all, json_text(known[i].name));
    return all;
}

static json_t *content_json(const rk_view *view, const rk_view_square *content)
{
    bool empty = content->kind == RK_NO_PIECE;
    json_t *json =
        OBJECT_OF({"piece", kind_json(view, content->kind)},
                  {"side", json_text(empty ? NULL : side_name(content->side))},
                  {"marks", marks_json(content->marks)}, {"spoken", json_text(content->spoken)},
                  {"title", json_text(content->title)});
    return *content->note ? json_with_member(json, "note", json_text(content->note)) : json;
}

static json_t *board_json(const rk_view *view)
{
    json_t *all = json_object();
    for (rk_squares rest = rk_grid_all(RK_GRID(view)); rest;) {
        rk_square square = rk_take_first(&rest);
        all = json_with_member(all, rk_grid_name(RK_GRID(view), square).text,
                               content_json(view, &view->squares[square]));
    }
    return all;
}

static json_t *player_json(const rk_view *view, rk_side side)
{
    const rk_view_player *player = &view->players[side];
    json_t *captured = json_array();
    for (uint32_t i = 0; i < player->captured_count; i++)
        captured = json_with(captured, kind_json(view, player->captured[i]));
    return OBJECT_OF({"name", json_text(player->name)}, {"rating", json_text(player->rating)},
                     {"computer", json_boolean(player->computer)},
                     {"to_move", json_boolean(player->to_move)},
                     {"away", json_boolean(player->away)}, {"level", json_text(player->level)},
                     {"personality", json_text(player->personality)}, {"captured", captured},
                     {"lead", json_integer(player->lead)}, {"score", json_text(player->score)});
}

static json_t *legal_in_full_json(const rk_view *view)
{
    json_t *all = json_array();
    for (uint32_t i = 0; i < view->legal_count; i++) {
        const rk_legal_move *move = &view->legal[i];
        all = json_with(all, OBJECT_OF({"from", square_json(RK_GRID(view), move->from)},
                                       {"to", square_json(RK_GRID(view), move->to)},
                                       {"also_to", square_json(RK_GRID(view), move->also_to)},
                                       {"choice", kind_json(view, move->choice)},
                                       {"captures", squares_json(RK_GRID(view), move->captures)},
                                       {"uci", json_text(move->uci)}, {"san", json_text(move->san)},
                                       {"title", json_text(move->title)},
                                       {"written", json_text(move->written)},
                                       {"pass", json_boolean(move->pass)}));
    }
    return all;
}

static json_t *refusal_json(const rk_view_refusal *refusal)
{
    if (!*refusal->code)
        return json_null();
    return OBJECT_OF({"code", json_text(refusal->code)}, {"detail", json_text(refusal->detail)});
}

static bool can_undo(const rk_view *view)
{
    for (uint32_t i = 0; i < view->menu_count; i++)
        if (strcmp(view->menu[i].name, "undo") == 0)
            return view->menu[i].enabled;
    return false;
}

static void write_view_members(rk_text *json, const rk_view *view)
{
    json_t *before = OBJECT_OF(
        {"variant_title", json_text(view->variant_title)}, {"files", json_integer(view->files)},
        {"ranks", json_integer(view->ranks)}, {"bottom", json_text(side_name(view->bottom))},
        {"coin_tossed", json_boolean(view->coin_tossed)}, {"pieces", pieces_json(view)},
        {"squares", board_json(view)}, {"players", for_each_side(view, player_json)},
        {"actions", legal_in_full_json(view)}, {"caption", json_text(view->caption)},
        {"profile", json_text(view->profile)}, {"prompt", json_text(view->prompt)},
        {"explorer", explorer_json(&view->explorer)});
    json_t *after = OBJECT_OF(
        {"ply", json_integer(view->ply)}, {"can_move", json_boolean(view->can_move)},
        {"refusal", refusal_json(&view->refusal)}, {"can_undo", json_boolean(can_undo(view))},
        {"status", json_text(view->status)}, {"result_title", json_text(view->result_title)},
        {"rating", json_text(view->rating)}, {"news", json_text(view->news)},
        {"warning", json_text(view->warning)}, {"remark", json_text(view->remark)},
        {"clock_low", json_integer(view->clock.low)}, {"sound", sound_json(&view->sound)},
        {"menu", actions_json(view->menu, view->menu_count)}, {"card", card_json(&view->card)},
        {"offers", offers_json(view)}, {"engine", engine_json(&view->engine)},
        {"arrows", arrows_json(view)}, {"judgements", judgements_json(view)},
        {"can_point", json_boolean(view->can_point)}, {"look", look_json(view)});
    json_write_members(json, before);
    rk_text_add(json, ",");
    json_write_members(json, study_json(view));
    write_moves(json, view, MOVE_IN_FULL, view->move_count);
    json_write_members(json, after);
}

void state_write_json(rk_text *json, const rk_view *view)
{
    rk_text_add(json, "{");
    write_state_members(json, view);
    rk_text_add(json, "}");
}

void view_write_json(rk_text *json, const rk_view *view)
{
    rk_text_add(json, "{");
    write_state_members(json, view);
    rk_text_add(json, ",\"view\":{");
    write_view_members(json, view);
    rk_text_add(json, "}}");
}
