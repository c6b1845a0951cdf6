#include "match/style.h"

#include <rookery/support/squares.h>

#include <stdlib.h>

/* The early lead is read at the first quiet move from here on, never amid an exchange. */
enum { EARLY_PLIES = 24 };

static rk_squares enemy_half(const rk_rules *rules, rk_side side)
{
    uint32_t lower_ranks = (rules->ranks + (side == RK_WHITE)) / 2;
    rk_squares lower = ((rk_squares)1 << (int)lower_ranks * RK_GRID(rules).width) - 1;
    return side == RK_WHITE ? ~lower : lower;
}

static void add_position(style *self, const rk_rules *rules, const rk_position *after,
                         rk_side mover)
{
    rk_marked_squares marked = rk_marks(rules, after);
    rk_squares enemies = rk_army(rules, after, rk_other(mover));
    self->moves++;
    self->checks += ((marked.check | marked.endangered) & enemies) != 0;
    self->advanced += rk_count(rk_army(rules, after, mover) & enemy_half(rules, mover));
    self->frozen += rk_count(marked.frozen & enemies);
    self->gap += abs(rk_lead(rules, after, RK_WHITE));
}

void style_add_game(style *const sides[2], const game *played, uint32_t first_ply)
{
    const rk_rules *rules = played->rules;
    rk_position position;
    game_position_at(played, first_ply, &position);
    int32_t first_lead = rk_lead(rules, &position, RK_WHITE);
    int32_t early_lead = 0;
    int32_t unanswered = 0; /* what the move before won for White, unless it ended a trade */
    bool early = true;

    for (uint32_t ply = first_ply; ply < played->ply; ply++) {
        rk_position_info info = position_inspect(rules, &position);
        bool captures = position_describe(rules, &position, played->moves[ply]).captures != 0;
        int32_t lead_before = rk_lead(rules, &position, RK_WHITE);
        position_advance(rules, &position, played->moves[ply]);
        int32_t won = rk_lead(rules, &position, RK_WHITE) - lead_before;

        bool ends_trade = captures && unanswered != 0 && won == -unanswered;
        unanswered = captures && !ends_trade ? won : 0;
        sides[rk_other(info.turn)]->trades += ends_trade;
        sides[info.turn]->captures += captures;
        add_position(sides[info.turn], rules, &position, info.turn);
        if (early)
            early_lead = lead_before + won - first_lead;
        early = early && (captures || ply - first_ply < EARLY_PLIES);
    }
    sides[RK_WHITE]->early_lead += early_lead;
    sides[RK_BLACK]->early_lead -= early_lead;
}
