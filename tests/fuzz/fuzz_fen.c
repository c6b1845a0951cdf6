/* The input is a FEN as a person pastes it, and every game reads it. */
#include "fuzzing.h"

static rk_position_info inspect(const rk_rules *rules, const rk_position *position)
{
    rk_position_info info;
    rules->inspect(rules, position, &info);
    return info;
}

static void require_round_trip(const rk_rules *rules, const rk_position *position)
{
    char fen[RK_FEN_SIZE], again[RK_FEN_SIZE];
    rules->write_fen(rules, position, fen);
    rk_position read;
    rk_problem problem = {0};
    REQUIRE(rules->read_fen(rules, fen, &read, &problem), problem.detail);
    rules->write_fen(rules, &read, again);
    require_same(fen, again);
    REQUIRE(inspect(rules, &read).key == inspect(rules, position).key, fen);
}

static void require_playable(const rk_rules *rules, const rk_position *position, size_t choice)
{
    rk_move moves[RK_MAX_MOVES];
    size_t count = rules->moves(rules, position, moves);
    rk_outcome outcome;
    rules->outcome(rules, position, 1, &outcome);
    REQUIRE(count > 0 || outcome.result != RK_ONGOING, "The game goes on with no move.");
    rk_marks(rules, position);
    for (size_t i = 0; i < count; i++) {
        rk_position next;
        rules->play(rules, position, moves[i], &next);
        if (i != choice % count)
            continue;
        require_notation(rules, position, moves[i]);
        rules->outcome(rules, &next, 1, &outcome);
        if (outcome.result == RK_ONGOING)
            require_round_trip(rules, &next);
    }
}

static void read_with(const rk_rules *rules, const fuzz_input *input)
{
    rk_position position;
    rk_problem problem = {.voice = input->voice};
    if (position_from_fen(rules, input->text, &position, &problem)) {
        require_round_trip(rules, &position);
        require_playable(rules, &position, input->size);
    } else {
        require_reason(&problem);
    }
}

void fuzz(const fuzz_input *input)
{
    for (const rk_rules *const *rules = input->games; *rules; rules++) {
        read_with(*rules, input);
        const rk_practice_extension *practice =
            rk_extension(&(*rules)->component, RK_PRACTICE_EXTENSION);
        if (practice)
            read_with(practice->rules, input);
    }
}
