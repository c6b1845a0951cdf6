/* King of the Hill: chess, but a king that reaches one of the four centre squares wins. All else
 * is chess's, even its search. */
#include <rookery/inherit.h>
#include <rookery/support/squares.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

enum { KING = 5 }; /* among chess's kinds */

static const rk_rules *chess; /* the host sets it */

static int steps_to_hill(const rk_position *position, rk_side side)
{
    rk_square king = rk_first(chess->squares_of(chess, position, side, KING));
    int files = abs(2 * rk_file_of(king) - 7) / 2, ranks = abs(2 * rk_rank_of(king) - 7) / 2;
    return files > ranks ? files : ranks;
}

static bool has_ended(const rk_rules *self, const rk_position *position)
{
    (void)self;
    return steps_to_hill(position, RK_WHITE) == 0 || steps_to_hill(position, RK_BLACK) == 0;
}

static int32_t bonus(const rk_rules *self, const rk_position *position)
{
    (void)self;
    static const int32_t by_steps[] = {0, 80, 20, 0};
    return by_steps[steps_to_hill(position, RK_WHITE)] -
           by_steps[steps_to_hill(position, RK_BLACK)];
}

static void judge(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                  rk_outcome *outcome)
{
    rk_position_info info;
    chess->inspect(chess, position, &info);
    chess->outcome(chess, position, occurrences, outcome);
    if (has_ended(self, position)) {
        rk_side winner = steps_to_hill(position, RK_WHITE) == 0 ? RK_WHITE : RK_BLACK;
        *outcome = (rk_outcome){rk_win_for(winner), false, "hill", RK_N("reaching the hill")};
    } else if (outcome->result == RK_DRAW && !strcmp(outcome->reason, "insufficient_material")) {
        bool stalled = occurrences >= 3 || info.quiet_plies >= 100; /* a bare king can still win */
        *outcome = (rk_outcome){stalled ? RK_DRAW : RK_ONGOING, stalled, "no_progress",
                                RK_N("lack of progress")};
    }
}

static bool can_win(const rk_rules *self, const rk_position *position, rk_side side)
{
    (void)self, (void)position, (void)side;
    return true;
}

static rk_rules rules; /* not const: the host fills in what is left out below */

static const void *extension(const rk_component *self, const char *name)
{
    (void)self;
    static const rk_base_extension base = {"chess", &rules, &chess, has_ended, bonus};
    static const rk_can_win_extension always = {can_win};
    if (strcmp(name, RK_BASE_EXTENSION) == 0)
        return &base;
    if (strcmp(name, RK_CAN_WIN_EXTENSION) == 0)
        return &always;
    return strcmp(name, RK_PRACTICE_EXTENSION) ? rk_extension(&chess->component, name) : NULL;
}

static rk_rules rules = {.component = {sizeof rules, RK_KIND_RULES, "hill",
                                       RK_N("King of the Hill"), .extension = extension},
                         .pgn_names = (const char *const[]){"King of the Hill", NULL},
                         .outcome = judge};

static const rk_component *const components[] = {&rules.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
