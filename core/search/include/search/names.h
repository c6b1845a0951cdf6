/* One program holds several builds of the search: one for each game and instruction set. So each
 * name with external linkage gets its build's prefix, as search_node becomes
 * chess_baseline_search_node. */
#ifndef SEARCH_NAMES_H
#define SEARCH_NAMES_H

#define SEARCH_PASTE(game, build, name) game##_##build##_##name
#define SEARCH_NAME_IN(game, build, name) SEARCH_PASTE(game, build, name)
#define SEARCH_NAME(name) SEARCH_NAME_IN(SEARCH_GAME, SEARCH_BUILD, name)

#define base_reduction SEARCH_NAME(base_reduction)
#define correction_update SEARCH_NAME(correction_update)
#define helper_search SEARCH_NAME(helper_search)
#define helpers_free SEARCH_NAME(helpers_free)
#define helpers_nodes SEARCH_NAME(helpers_nodes)
#define helpers_start SEARCH_NAME(helpers_start)
#define helpers_stop SEARCH_NAME(helpers_stop)
#define hindsight_extension SEARCH_NAME(hindsight_extension)
#define history_reward_last_move SEARCH_NAME(history_reward_last_move)
#define history_update SEARCH_NAME(history_update)
#define late_move_reduction SEARCH_NAME(late_move_reduction)
#define limits_check SEARCH_NAME(limits_check)
#define limits_start SEARCH_NAME(limits_start)
#define network_score SEARCH_NAME(network_score)
#define network_start SEARCH_NAME(network_start)
#define picker_next SEARCH_NAME(picker_next)
#define prune_move SEARCH_NAME(prune_move)
#define prune_node SEARCH_NAME(prune_node)
#define score_corrected SEARCH_NAME(score_corrected)
#define score_if_over SEARCH_NAME(score_if_over)
#define score_leaf SEARCH_NAME(score_leaf)
#define score_without_moves SEARCH_NAME(score_without_moves)
#define search_create SEARCH_NAME(search_create)
#define search_destroy SEARCH_NAME(search_destroy)
#define search_dispatch_evaluate SEARCH_NAME(search_dispatch_evaluate)
#define search_dispatch_perft SEARCH_NAME(search_dispatch_perft)
#define search_dispatch_run SEARCH_NAME(search_dispatch_run)
#define search_evaluate SEARCH_NAME(search_evaluate)
#define search_moves SEARCH_NAME(search_moves)
#define search_node SEARCH_NAME(search_node)
#define search_perft SEARCH_NAME(search_perft)
#define search_quiescence SEARCH_NAME(search_quiescence)
#define search_root SEARCH_NAME(search_root)
#define search_zero_window SEARCH_NAME(search_zero_window)
#define singular_extension SEARCH_NAME(singular_extension)
#define variant_bonus SEARCH_NAME(variant_bonus)
#define variant_result SEARCH_NAME(variant_result)
#define weights_read SEARCH_NAME(weights_read)

#endif
