#include "view/json.h"

#include "base/game.h"
#include "view/card_json.h"
#include "view/menu_json.h"
#include "view/pictures.h"

#include <rookery/support/fen.h>
#include <rookery/support/json.h>
#include <rookery/support/squares.h>

#include <string.h>

static const char *or_null(const char *text)
{
    return *text ? text : NULL;
}

static void write_squares(rk_text *json, const char *key, rk_squares squares)
{
    rk_json_begin_array(json, key);
    while (squares)
        rk_json_string(json, NULL, rk_square_name(rk_take_first(&squares)).text);
    rk_json_end_array(json);
}

static void write_players(rk_text *json, const rk_view *view)
{
    rk_json_begin_object(json, "players");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        rk_json_string(json, side_name(side), view->players[side].computer ? "computer" : "human");
    rk_json_end_object(json);
}

static void write_moves(rk_text *json, const rk_view *view)
{
    rk_json_begin_array(json, "moves");
    for (uint32_t i = 0; i < view->ply; i++) {
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "uci", view->moves[i].uci);
        rk_json_string(json, "san", view->moves[i].san);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
}

static void write_legal(rk_text *json, const rk_view *view)
{
    rk_json_begin_array(json, "legal");
    for (uint32_t i = 0; i < view->legal_count; i++) {
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "uci", view->legal[i].uci);
        rk_json_string(json, "san", view->legal[i].san);
        write_squares(json, "captures", view->legal[i].captures);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
}

static void write_captured(rk_text *json, const rk_view *view)
{
    rk_json_begin_object(json, "captured");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        const rk_view_player *player = &view->players[side];
        rk_json_begin_array(json, side_name(side));
        for (uint32_t i = 0; i < player->captured_count; i++) {
            char letter = view->pieces[player->captured[i]].letter;
            char text[] = {rk_letter_of(rk_other(side), letter), '\0'};
            rk_json_string(json, NULL, text);
        }
        rk_json_end_array(json);
    }
    rk_json_end_object(json);
}

static void write_clock(rk_text *json, const rk_view_clock *clock)
{
    if (!clock->shown) {
        rk_json_string(json, "clock", NULL);
        return;
    }
    rk_json_begin_object(json, "clock");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        rk_json_integer(json, side_name(side), clock->left[side]);
    rk_json_string(json, "running", clock->running ? side_name(clock->side) : NULL);
    rk_json_end_object(json);
}

static void write_offer(rk_text *json, const rk_view_offer *offer)
{
    if (!*offer->kind) {
        rk_json_string(json, "offer", NULL);
        return;
    }
    rk_json_begin_object(json, "offer");
    rk_json_string(json, "kind", offer->kind);
    rk_json_string(json, "by", side_name(offer->by));
    rk_json_end_object(json);
}

static void write_state(rk_text *json, const rk_view *view)
{
    rk_json_string(json, "id", or_null(view->id));
    rk_json_integer(json, "revision", view->revision);
    rk_json_string(json, "variant", view->variant);
    rk_json_string(json, "fen", view->fen);
    rk_json_string(json, "turn", side_name(view->turn));
    rk_json_integer(json, "ply", view->ply);
    write_players(json, view);
    rk_json_boolean(json, "thinking", view->thinking);
    write_moves(json, view);
    write_legal(json, view);
    rk_json_boolean(json, "check", view->check);
    write_captured(json, view);
    rk_json_integer(json, "material", view->players[RK_WHITE].lead);
    rk_json_string(json, "result", result_name(view->result));
    rk_json_string(json, "reason", or_null(view->reason));
    write_clock(json, &view->clock);
    write_offer(json, &view->offer);
}

static const char *name_of_kind(const rk_view *view, int32_t kind)
{
    return kind >= 0 && kind < (int32_t)view->piece_count ? view->pieces[kind].name : NULL;
}

static void write_view_pieces(rk_text *json, const rk_view *view)
{
    rk_json_begin_array(json, "pieces");
    for (uint32_t kind = 0; kind < view->piece_count; kind++) {
        const rk_piece_kind *piece = &view->pieces[kind];
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "name", piece->name);
        rk_json_string(json, "title", piece->title);
        rk_json_string(json, "letter", (char[]){piece->letter, '\0'});
        rk_json_integer(json, "points", piece->points);
        rk_json_string(json, "set_piece", set_piece_name(piece));
        rk_json_string(json, "picture", view->pictures[kind]);
        rk_json_string(json, "help", piece->help);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
}

static void write_marks(rk_text *json, uint32_t marks)
{
    static const struct {
        rk_mark mark;
        const char *name;
    } known[] = {
        {RK_MARK_LAST_FROM, "last_from"},   {RK_MARK_LAST_TO, "last_to"},
        {RK_MARK_CHECK, "check"},           {RK_MARK_FROZEN, "frozen"},
        {RK_MARK_ENDANGERED, "endangered"}, {RK_MARK_LAST_CAPTURE, "last_capture"},
        {RK_MARK_POINTED, "pointed"},       {RK_MARK_GOAL, "goal"},
    };
    rk_json_begin_array(json, "marks");
    for (size_t i = 0; i < RK_COUNT(known); i++)
        if (marks & known[i].mark)
            rk_json_string(json, NULL, known[i].name);
    rk_json_end_array(json);
}

static void write_view_squares(rk_text *json, const rk_view *view)
{
    rk_json_begin_object(json, "squares");
    for (uint32_t rank = 0; rank < view->ranks; rank++)
        for (uint32_t file = 0; file < view->files; file++) {
            rk_square square = (rk_square)(rank * RK_BOARD_SIDE + file);
            const rk_view_square *content = &view->squares[square];
            const char *piece = name_of_kind(view, content->kind);
            rk_json_begin_object(json, rk_square_name(square).text);
            rk_json_string(json, "piece", piece);
            rk_json_string(json, "side", piece ? side_name(content->side) : NULL);
            write_marks(json, content->marks);
            rk_json_string(json, "spoken", content->spoken);
            rk_json_end_object(json);
        }
    rk_json_end_object(json);
}

static void write_view_players(rk_text *json, const rk_view *view)
{
    rk_json_begin_object(json, "players");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        const rk_view_player *player = &view->players[side];
        rk_json_begin_object(json, side_name(side));
        rk_json_string(json, "name", player->name);
        rk_json_boolean(json, "computer", player->computer);
        rk_json_boolean(json, "to_move", player->to_move);
        rk_json_string(json, "level", player->level);
        rk_json_string(json, "personality", player->personality);
        rk_json_begin_array(json, "captured");
        for (uint32_t i = 0; i < player->captured_count; i++)
            rk_json_string(json, NULL, name_of_kind(view, player->captured[i]));
        rk_json_end_array(json);
        rk_json_integer(json, "lead", player->lead);
        rk_json_end_object(json);
    }
    rk_json_end_object(json);
}

static void write_square(rk_text *json, const char *key, rk_square square)
{
    rk_json_string(json, key, square == RK_NO_SQUARE ? NULL : rk_square_name(square).text);
}

static void write_view_legal(rk_text *json, const rk_view *view)
{
    rk_json_begin_array(json, "actions");
    for (uint32_t i = 0; i < view->legal_count; i++) {
        const rk_legal_move *action = &view->legal[i];
        rk_json_begin_object(json, NULL);
        write_square(json, "from", action->from);
        write_square(json, "to", action->to);
        write_square(json, "also_to", action->also_to);
        rk_json_string(json, "choice", name_of_kind(view, action->choice));
        write_squares(json, "captures", action->captures);
        rk_json_string(json, "uci", action->uci);
        rk_json_string(json, "san", action->san);
        rk_json_string(json, "title", action->title);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
}

static void write_view_moves(rk_text *json, const rk_view *view)
{
    rk_json_begin_array(json, "moves");
    for (uint32_t i = 0; i < view->move_count; i++) {
        const rk_view_move *move = &view->moves[i];
        rk_json_begin_object(json, NULL);
        rk_json_integer(json, "number", move->number);
        rk_json_string(json, "side", side_name(move->side));
        rk_json_string(json, "uci", move->uci);
        rk_json_string(json, "san", move->san);
        rk_json_string(json, "spoken", move->spoken);
        rk_json_string(json, "comment", move->comment);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
}

static void write_refusal(rk_text *json, const rk_view_refusal *refusal)
{
    if (!*refusal->code) {
        rk_json_string(json, "refusal", NULL);
        return;
    }
    rk_json_begin_object(json, "refusal");
    rk_json_string(json, "code", refusal->code);
    rk_json_string(json, "detail", refusal->detail);
    rk_json_end_object(json);
}

static bool can_undo(const rk_view *view)
{
    for (uint32_t i = 0; i < view->menu_count; i++)
        if (strcmp(view->menu[i].name, "undo") == 0)
            return view->menu[i].enabled;
    return false;
}

static void write_view(rk_text *json, const rk_view *view)
{
    rk_json_begin_object(json, "view");
    rk_json_string(json, "variant_title", view->variant_title);
    rk_json_integer(json, "files", view->files);
    rk_json_integer(json, "ranks", view->ranks);
    rk_json_string(json, "bottom", side_name(view->bottom));
    rk_json_boolean(json, "coin_tossed", view->coin_tossed);
    write_view_pieces(json, view);
    write_view_squares(json, view);
    write_view_players(json, view);
    write_view_legal(json, view);
    write_view_moves(json, view);
    rk_json_integer(json, "ply", view->ply);
    rk_json_boolean(json, "can_move", view->can_move);
    write_refusal(json, &view->refusal);
    rk_json_boolean(json, "can_undo", can_undo(view));
    rk_json_string(json, "status", view->status);
    rk_json_string(json, "result_title", view->result_title);
    rk_json_string(json, "news", view->news);
    rk_json_string(json, "warning", view->warning);
    rk_json_string(json, "remark", view->remark);
    rk_json_integer(json, "clock_low", view->clock.low);
    actions_write_json(json, "menu", view->menu, view->menu_count);
    card_write_json(json, view);
    rk_json_end_object(json);
}

void state_write_json(rk_text *json, const rk_view *view)
{
    rk_json_begin_object(json, NULL);
    write_state(json, view);
    rk_json_end_object(json);
}

void view_write_json(rk_text *json, const rk_view *view)
{
    rk_json_begin_object(json, NULL);
    write_state(json, view);
    write_view(json, view);
    rk_json_end_object(json);
}
