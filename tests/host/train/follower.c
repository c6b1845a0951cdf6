#include "follower.h"

#include "../../../core/search/network.h"

static network_state state;

void follower_start(const rk_network *network, layers_function *layers)
{
#ifndef SEARCH_GENERIC_GAME_H
    position_init_tables();
#endif
    network_start(&state, network);
    state.layers = layers;
}

int follower_score(const rk_rules *rules, const rk_position *position)
{
    static game_position imported;
    game_import(rules, position, &imported);
    return network_score(&state, &imported);
}
