#include <rookery/support/outcome.h>

rk_outcome rk_outcome_after(const rk_rules *rules, const rk_position *position,
                            const uint64_t *keys, uint32_t count)
{
    rk_position_info info = {0};
    rules->inspect(rules, position, &info);
    uint32_t occurrences = 1;
    uint32_t span = 0;
    for (uint32_t back = 2; back <= count && back <= info.quiet_plies; back += 2)
        if (keys[count - back] == info.key) {
            occurrences++;
            span = back;
        }

    rk_outcome outcome = {.result = RK_ONGOING};
    const rk_repetition_extension *repetition =
        span ? rk_extension(&rules->component, RK_REPETITION_EXTENSION) : NULL;
    if (repetition)
        repetition->outcome(rules, position, occurrences, span, &outcome);
    else
        rules->outcome(rules, position, occurrences, &outcome);
    return outcome;
}
