/* Chess under the name "faulty", with the one fault that the variable FAULT names. */
#include "fault.h"
#include "position.h"
#include "rules.h"

#include <rookery/support/words.h>
#include <rookery/tutor.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static rk_rules rules;
static const rk_adviser mute_adviser = {.size = sizeof mute_adviser};
static rk_tutor tutor = {
    .component = {.size = sizeof tutor, .kind = RK_KIND_TUTOR, .name = "faulty", .title = "Faulty"},
};
static const rk_component *components[] = {&rules.component, NULL};

static bool init(rk_problem *problem)
{
    position_init_tables();
    return !has_fault("init") || RK_FAIL(problem, "bad_plugin", "The tables are missing.");
}

__attribute__((visibility("default")))
rk_plugin rk_entry = {RK_ABI_MAJOR, RK_ABI_MINOR, components, init};

static void describe(const rk_rules *self, const rk_position *position, rk_move move,
                     rk_move_info *info)
{
    chess_rules.describe(self, position, move, info);
    if (info->captures && has_fault("crash"))
        abort();
    while (has_fault("hang"))
        pause();
    if (has_fault("captures"))
        info->captures = 0;
}

static void inspect(const rk_rules *self, const rk_position *position, rk_position_info *info)
{
    chess_rules.inspect(self, position, info);
    if (has_fault("key"))
        info->key = 7;
    if (has_fault("turn"))
        info->move_number = 1;
}

static size_t list_moves(const rk_rules *self, const rk_position *position, rk_move *moves)
{
    size_t count = chess_rules.moves(self, position, moves);
    if (count > 1 && has_fault("twice"))
        moves[1] = moves[0];
    return count;
}

static bool read_move(const rk_rules *self, const rk_position *position, const char *text,
                      rk_move *move, rk_problem *problem)
{
    return chess_rules.read_move(self, position, text, move, has_fault("silent") ? NULL : problem);
}

static void outcome(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                    rk_outcome *found)
{
    if (!has_fault("endless"))
        chess_rules.outcome(self, position, occurrences, found);
}

static bool never_wins(const rk_rules *self, const rk_position *position, rk_side side)
{
    (void)self;
    (void)position;
    (void)side;
    return false;
}

static const void *extension(const rk_component *self, const char *name)
{
    static const rk_can_win_extension hopeless = {never_wins};
    if (has_fault("hopeless") && strcmp(name, RK_CAN_WIN_EXTENSION) == 0)
        return &hopeless;
    return chess_rules.component.extension(self, name);
}

__attribute__((constructor)) static void spoil(void)
{
    rules = chess_rules;
    rules.component.name = has_fault("name") ? "chess" : "faulty";
    rules.component.extension = extension;
    rules.describe = describe;
    rules.inspect = inspect;
    rules.moves = list_moves;
    rules.read_move = read_move;
    rules.outcome = outcome;
    if (has_fault("short"))
        rules.component.size = offsetof(rk_rules, read_move);
    if (has_fault("missing"))
        rules.play = NULL;
    if (has_fault("board"))
        rules.files = 17;
    if (has_fault("area"))
        rules.files = rules.ranks = 12;
    if (has_fault("idle_tutor") || has_fault("adviser"))
        components[0] = &tutor.component;
    if (has_fault("adviser"))
        tutor.adviser = &mute_adviser;
    rk_entry.abi_major += has_fault("major");
    rk_entry.abi_major -= has_fault("old");
    rk_entry.abi_minor += has_fault("minor");
}
