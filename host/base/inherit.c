#include "base/inherit.h"

#define INHERIT(member) (rules->member = rules->member ? rules->member : base->member)

void rules_inherit(const rk_base_extension *heir, const rk_rules *base)
{
    rk_rules *rules = heir->rules;
    *heir->base = base;
    INHERIT(component.domain);
    INHERIT(component.data);
    INHERIT(files);
    INHERIT(ranks);
    INHERIT(pieces);
    INHERIT(piece_count);
    INHERIT(start);
    INHERIT(read_fen);
    INHERIT(write_fen);
    INHERIT(inspect);
    INHERIT(squares_of);
    INHERIT(moves);
    INHERIT(play);
    INHERIT(describe);
    INHERIT(write_move);
    INHERIT(read_move);
    INHERIT(outcome);
}
