#include "modes/unclaimed.h"

#include <rookery/support/fen.h>

#include <stdlib.h>

bool *unclaimed_find(const game *played, bool goes_on)
{
    bool *unclaimed = calloc((size_t)played->ply + 1, sizeof *unclaimed);
    rk_position position = played->start;
    uint32_t unmarked = 0; /* the first such ply of this run */
    bool passed = false;
    for (uint32_t ply = 0; unclaimed && ply <= played->ply; ply++) {
        if (ply > 0)
            position_advance(played->rules, &position, played->moves[ply - 1]);
        if (position_inspect(played->rules, &position).quiet_plies == 0) {
            unmarked = ply;
            passed = false;
        }
        if (!passed && (ply < played->ply || goes_on))
            passed = game_outcome_at(played, &position, ply).claimable;
        while (passed && unmarked <= ply)
            unclaimed[unmarked++] = true;
    }
    return unclaimed;
}

void unclaimed_restart_count(const rk_rules *rules, rk_position *position)
{
    char text[RK_FEN_SIZE];
    rk_fen fen;
    rk_position restarted;
    rules->write_fen(rules, position, text);
    if (!rk_fen_read(rules, text, &fen, NULL))
        return;
    fen.quiet_plies = 0;
    rk_fen_write(rules, &fen, text);
    if (rules->read_fen(rules, text, &restarted, NULL))
        *position = restarted;
}
