#include "view/json.h"

#include "game/game.h"

#include <rookery/support/fen.h>
#include <rookery/support/json.h>
#include <rookery/support/squares.h>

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
    for (uint32_t i = 0; i < view->action_count; i++) {
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "uci", view->actions[i].uci);
        rk_json_string(json, "san", view->actions[i].san);
        write_squares(json, "captures", view->actions[i].captures);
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

void state_write_json(rk_text *json, const rk_view *view)
{
    rk_json_begin_object(json, NULL);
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
    rk_json_end_object(json);
}
