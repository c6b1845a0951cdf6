/* The game that the tuner is built for. game.c is compiled once for each. */
#ifndef TUNE_GAME_H
#define TUNE_GAME_H

#include <rookery/search.h>
#include <tune/phased.h>

typedef enum group_shape { SHAPE_ONE, SHAPE_ROW, SHAPE_GRID } group_shape;

typedef struct parameter_group {
    const char *name;
    group_shape shape;
    size_t rows, length;
} parameter_group;

typedef struct tuned_game {
    const char *name;
    const rk_rules *rules;
    const rk_search *search;

    const char *parameters_path; /* of evaluate_parameters.h */
    const parameter_group *groups;
    size_t group_count;
    const phased *values; /* as compiled, group after group */
    size_t value_count;

    /* Evaluates for the sake of the trace that it leaves. */
    void (*trace)(const rk_rules *rules, const rk_position *position);
} tuned_game;

/* Makes the game ready to be played. */
tuned_game game_to_tune(void);

#endif
