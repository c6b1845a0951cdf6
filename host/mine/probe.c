#include "mine/probe.h"

#include <rookery/support/squares.h>

enum { HASH_BYTES = 4 << 20 };

bool probe_open(probe *self, const rk_rules *rules, const rk_search *search, atomic_bool *stop)
{
    *self = (probe){rules, search, search->create(search, HASH_BYTES), .memory = 1};
    self->stop = stop;
    return self->searcher != NULL;
}

void probe_close(probe *self)
{
    if (self->searcher)
        self->search->destroy(self->searcher);
}

bool probe_is_stopped(const probe *self)
{
    return atomic_load(self->stop);
}

bool probe_should_stop(void *stop)
{
    return atomic_load((atomic_bool *)stop);
}

const rk_search_report *probe_report(const probe *self, const rk_position *position,
                                     rk_search_request limits)
{
    limits.size = sizeof limits;
    limits.rules = self->rules;
    limits.position = position;
    limits.lines += limits.lines == 0;
    limits.threads = 1;
    limits.owner = self->memory;
    limits.context = self->stop;
    limits.should_stop = probe_should_stop;
    return self->search->run(self->searcher, &limits);
}

rk_line probe_search(const probe *self, const rk_position *position, rk_search_request limits)
{
    return probe_report(self, position, limits)->lines[0];
}

rk_search_request about_nodes(uint64_t nodes)
{
    return (rk_search_request){.soft_nodes = nodes * 3 / 4 + 1, .nodes = 3 * nodes + 1};
}

rk_outcome probe_outcome(const probe *self, const rk_position *position)
{
    rk_outcome outcome;
    self->rules->outcome(self->rules, position, 1, &outcome);
    return outcome;
}

bool probe_wins_at_once(const probe *self, const rk_position *position, rk_move move)
{
    rk_position next;
    self->rules->play(self->rules, position, move, &next);
    return probe_outcome(self, &next).result ==
           rk_win_for(position_inspect(self->rules, position).turn);
}

bool move_attacks_king(const rk_rules *rules, const rk_position *position, rk_move move)
{
    rk_position next;
    rules->play(rules, position, move, &next);
    rk_marked_squares marked = rk_marks(rules, &next);
    return (marked.check | marked.endangered) != 0;
}

double probe_lead(const probe *self, const rk_position *position, rk_side side)
{
    const rk_rules *rules = self->rules;
    int32_t least = rules->pieces[0].points > 0 ? rules->pieces[0].points : 1;
    return (double)rk_lead(rules, position, side) / least;
}
