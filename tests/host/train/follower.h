/* One search's network term. It is compiled apart, since the search's names clash with the host's.
 */
#ifndef TESTS_FOLLOWER_H
#define TESTS_FOLLOWER_H

#include "../../../core/search/layers.h"

void follower_start(const rk_network *network, layers_function *layers);
int follower_score(const rk_rules *rules, const rk_position *position);

#endif
