/* Chess under the name "dressed", with a look, a local notation, a start option and its own word on
 * repetitions, and with the one fault that FAULT names. The test supplies its pictures. */
#include "fault.h"
#include "position.h"
#include "rules.h"

#include <rookery/look.h>

#include <math.h>

static rk_rules rules;
static const rk_component *const components[] = {&rules.component, NULL};

static bool init(rk_problem *problem)
{
    (void)problem;
    position_init_tables();
    return true;
}

__attribute__((visibility("default")))
rk_plugin rk_entry = {RK_ABI_MAJOR, RK_ABI_MINOR, components, init};

static double score(const rk_rules *self, const rk_position *position, rk_side side)
{
    (void)self, (void)position, (void)side;
    return has_fault("score") ? (double)NAN : 1.5;
}

static void write_locally(const rk_rules *self, const rk_position *position, rk_move move,
                          char text[RK_MOVE_TEXT_SIZE])
{
    self->write_move(self, position, move, RK_NOTATION_UCI, text);
    if (has_fault("notation"))
        text[0] = 'z';
}

static void start(const rk_rules *self, const uint32_t *chosen, uint64_t seed,
                  rk_position *position)
{
    self->start(self, seed, position);
    if (chosen[0] == 1)
        self->read_fen(self,
                       has_fault("start") ? "k7/8/1Q6/8/8/8/8/K7 b - - 0 1"
                                          : "rn2k3/8/8/8/8/8/8/RN2K3 w - - 0 1",
                       position, NULL);
}

static void judge_repetition(const rk_rules *self, const rk_position *position,
                             uint32_t occurrences, uint32_t span, rk_outcome *outcome)
{
    (void)span;
    self->outcome(self, position, occurrences, outcome);
    if (occurrences == 3 && has_fault("repetition"))
        outcome->reason = NULL;
}

static void describe(const rk_rules *self, const rk_position *position, rk_move move,
                     rk_move_info *info)
{
    chess_rules.describe(self, position, move, info);
    info->pass = has_fault("pass");
}

static void inspect(const rk_rules *self, const rk_position *position, rk_position_info *info)
{
    chess_rules.inspect(self, position, info);
    if (has_fault("quiet"))
        info->quiet_plies = 0;
}

static const char *glyphs[] = {"卒", "N", "B", "R", "Q", "K"};
static const char *labels[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
static rk_segment diagonal = {0, 63};
static rk_choice armies[] = {{"whole", "Whole", ""}, {"small", "Small", ""}};
static rk_start_option army = {"army", "Army", armies, RK_COUNT(armies)};

static const void *extension(const rk_component *self, const char *name)
{
    static const rk_piece_style style = {"plain", "Plain", {glyphs, glyphs}};
    static const rk_look_extension look = {
        .lines = &diagonal, .line_count = 1, .styles = &style, .style_count = 1, .score = score};
    static const rk_local_notation_extension local = {"ko", write_locally, labels, labels, true};
    static const rk_start_options_extension options = {&army, 1, start};
    static const rk_repetition_extension repetition = {judge_repetition};
    if (strcmp(name, RK_LOOK_EXTENSION) == 0)
        return &look;
    if (strcmp(name, RK_LOCAL_NOTATION_EXTENSION) == 0)
        return &local;
    if (strcmp(name, RK_START_OPTIONS_EXTENSION) == 0)
        return &options;
    if (strcmp(name, RK_REPETITION_EXTENSION) == 0)
        return &repetition;
    return chess_rules.component.extension(self, name);
}

__attribute__((constructor)) static void dress(void)
{
    rules = chess_rules;
    rules.component.name = "dressed";
    rules.component.extension = extension;
    rules.describe = describe;
    rules.inspect = inspect;
    if (has_fault("glyph"))
        glyphs[1] = "馬N";
    if (has_fault("labels"))
        labels[7] = "1";
    if (has_fault("line"))
        diagonal.to = 64;
    if (has_fault("dot"))
        diagonal.to = 0;
    if (has_fault("field"))
        army.name = "clock";
    if (has_fault("choices"))
        armies[1].name = "whole";
}
