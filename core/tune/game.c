#include "game.h"

#include SEARCH_GAME_HEADER
#include TUNE_PARAMETERS_HEADER

#define NAMED(game, suffix) game##_##suffix
#define OF_GAME(game, suffix) NAMED(game, suffix)

#define GROUP_ONE(name) {#name, SHAPE_ONE, 1, 1},
#define GROUP_ROW(name, length) {#name, SHAPE_ROW, 1, length},
#define GROUP_GRID(name, rows, length) {#name, SHAPE_GRID, rows, length},

extern const rk_rules OF_GAME(SEARCH_GAME, rules);
extern const rk_search OF_GAME(SEARCH_GAME, search);

static const parameter_group groups[] = {EVALUATION_PARAMETERS(GROUP_ONE, GROUP_ROW, GROUP_GRID)};

static void evaluate_with_trace(const rk_rules *rules, const rk_position *position)
{
    game_position imported;
    game_import(rules, position, &imported);
    game_evaluate(&imported, NULL, NULL);
}

tuned_game game_to_tune(void)
{
    position_init_tables();
    const rk_rules *rules = &OF_GAME(SEARCH_GAME, rules);
    return (tuned_game){
        .name = rules->component.name,
        .rules = rules,
        .search = &OF_GAME(SEARCH_GAME, search),
        .parameters_path = TUNE_PARAMETERS_HEADER,
        .groups = groups,
        .group_count = RK_COUNT(groups),
        .values = (const phased *)&parameters,
        .value_count = sizeof parameters / sizeof(phased),
        .trace = evaluate_with_trace,
    };
}
