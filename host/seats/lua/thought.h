/* One try at finding a move: what the scripts have settled so far, and the searches that they ask
 * for. It is the context of their sandbox. */
#ifndef HOST_SEATS_LUA_THOUGHT_H
#define HOST_SEATS_LUA_THOUGHT_H

#include "seats/lua/budget.h"
#include "seats/lua/opponent.h"

#include <rookery/insight.h>

enum { KEPT_LINES = 16 };

/* Where one side's pieces stand. */
typedef struct army_seen {
    uintptr_t leaf_number; /* of the position, or 0 if it was no leaf */
    rk_squares all, kinds[RK_MAX_PIECE_KINDS];
} army_seen;

typedef struct thought {
    const opponent_turn *turn;
    opponent_reply *reply;
    int64_t started, ends; /* in rk_now_milliseconds() */
    budget budget;         /* the level's */
    bool analysing;        /* the scores are wanted, so even a forced move is searched in full */
    bool cut_off;          /* the clock ended the scripts */

    members personality; /* its table, once it is loaded */
    script_info info;    /* of the script last loaded */

    bool weighted;
    float weights[RK_MAX_TERMS];
    const rk_tables *tables; /* or NULL; the Lua state's */
    int32_t contempt;
    int evaluate, judge, pick; /* references to the scripts' functions; 0 for none */

    const rk_search_report *report; /* of the last search of the game's position, or NULL */
    const rk_position *leaf;        /* the position being evaluated, or NULL */
    uintptr_t leaf_number;
    army_seen armies[2];
    lines_seen seen;
    rk_leaf_scorer scorer; /* for that position, if the search has filled it */

    /* What is left of that report once the searcher has turned to another position. */
    rk_search_report kept;
    rk_line kept_lines[KEPT_LINES];

    const rk_insight_extension *insight;

    /* Lua keeps one copy of each short string, so these names are known by their addresses. */
    const void *side_names[2], *kind_names[RK_MAX_PIECE_KINDS];
} thought;

static inline thought *thought_of(lua_State *lua)
{
    return sandbox_of(lua)->context;
}

static inline const rk_rules *thought_rules(const thought *self)
{
    return self->turn->game->rules;
}

static inline const float *thought_weights(const thought *self)
{
    return self->weighted ? self->weights : NULL;
}

/* The terms that a script may name. */
static inline const char *const *thought_terms(const thought *self)
{
    return self->turn->all_terms ? self->turn->all_terms : self->turn->search->terms;
}

/* Sets the budget of the whole move, and with it the time at which every search ends. */
void thought_set_budget(thought *self, budget whole);

/* Of the time up to a turn's cutoff, searches have the first part and scripts a little more. The
 * rest is for finding a move without a script that had to be ended. */
enum { SEARCHING_PERCENT = 70, SCRIPTING_PERCENT = 85 };

/* The time at which so much of what is left until the cutoff will be gone; 0 with no cutoff. */
int64_t thought_before_cutoff(const thought *self, int64_t percent);

/* Searches with the native evaluation. */
const rk_search_report *thought_search_natively(thought *self, const budget *limits);

/* What a script asks to have searched. */
typedef struct search_subject {
    const game *game;     /* the turn's, or one that starts elsewhere; it has a legal move */
    const rk_move *moves; /* the only first moves to look at; NULL for all */
    size_t move_count;
} search_subject;

/* Searches with the personality's `evaluate`, if it has one. With no subject, it searches the
 * turn's game. */
const rk_search_report *thought_search(lua_State *lua, const budget *limits,
                                       const search_subject *subject);

#endif
