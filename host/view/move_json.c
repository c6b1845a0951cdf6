#include "view/move_json.h"

#include "base/game.h"

#include <rookery/support/utf8.h>

#include <stdlib.h>
#include <string.h>

json_t *square_json(rk_grid grid, rk_square square)
{
    return json_text(square == RK_NO_SQUARE ? NULL : rk_grid_name(grid, square).text);
}

json_t *squares_json(rk_grid grid, rk_squares squares)
{
    json_t *all = json_array();
    while (squares)
        all = json_with(all, square_json(grid, rk_take_first(&squares)));
    return all;
}

typedef struct brief_move {
    char uci[RK_MOVE_TEXT_SIZE], san[RK_MOVE_TEXT_SIZE];
    rk_squares captures;
    rk_grid grid; /* that names them */
    bool legal;   /* only such a move lists its captures */
} brief_move;

static json_t *brief_json(const brief_move *move)
{
    json_t *json = OBJECT_OF({"uci", json_text(move->uci)}, {"san", json_text(move->san)});
    return move->legal
               ? json_with_member(json, "captures", squares_json(move->grid, move->captures))
               : json;
}

static uint32_t hash_of(const brief_move *move)
{
    uint32_t hash = move->legal;
    for (const char *at = move->uci; *at; at++)
        hash = 31 * hash + (unsigned char)*at;
    return 31 * hash + (unsigned char)move->san[0];
}

static bool is_same(const brief_move *one, const brief_move *other)
{
    return one->legal == other->legal && one->captures == other->captures &&
           one->grid.width == other->grid.width && strcmp(one->uci, other->uci) == 0 &&
           strcmp(one->san, other->san) == 0;
}

/* Such moves are most of a state, and the same ones come up in state after state. jansson takes
 * longer to write one than the rules take to find and name it, so the latest are remembered. */
static void write_brief(rk_text *json, brief_move move, const char *uci, const char *san)
{
    static struct remembered {
        brief_move move;
        char *json;
    } latest[4093];
    rk_copy(move.uci, sizeof move.uci, uci);
    rk_copy(move.san, sizeof move.san, san);
    struct remembered *slot = &latest[hash_of(&move) % RK_COUNT(latest)];
    if (!slot->json || !is_same(&slot->move, &move)) {
        free(slot->json);
        *slot = (struct remembered){move, json_line(brief_json(&move))};
    }
    if (slot->json)
        rk_text_add(json, slot->json);
    else
        json->failed = true;
}

void legal_move_write_json(rk_text *json, rk_grid grid, const rk_legal_move *move)
{
    write_brief(json, (brief_move){.captures = move->captures, .grid = grid, .legal = true},
                move->uci, move->san);
}

json_t *played_move_json(const rk_view_move *move)
{
    return OBJECT_OF({"number", json_integer(move->number)},
                     {"side", json_text(side_name(move->side))}, {"uci", json_text(move->uci)},
                     {"san", json_text(move->san)}, {"spoken", json_text(move->spoken)},
                     {"comment", json_text(move->comment)}, {"written", json_text(move->written)},
                     {"pass", json_boolean(move->pass)}, {"signs", json_text(move->signs)});
}

void played_move_write_json(rk_text *json, const rk_view_move *move, move_detail detail)
{
    if (detail == MOVE_BRIEF)
        write_brief(json, (brief_move){.legal = false}, move->uci, move->san);
    else
        json_write(json, played_move_json(move));
}
