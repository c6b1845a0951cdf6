/* The input is a move a line, as people type them, and every game plays it. A line that is a FEN
 * sets the position. */
#include "fuzzing.h"

#include <stdlib.h>

static void try_move(const rk_rules *rules, rk_position *position, const char *text,
                     const rk_voice *voice)
{
    rk_move move = RK_NO_MOVE;
    rk_problem problem = {.voice = voice};
    if (!position_read_move(rules, position, text, &move, &problem)) {
        require_reason(&problem);
        REQUIRE(!position_read_move(rules, position, text, &move, NULL), text);
        return;
    }
    require_legal(rules, position, move);
    require_notation(rules, position, move);
    position_advance(rules, position, move);
}

void fuzz(const fuzz_input *input)
{
    for (const rk_rules *const *each = input->games; *each; each++) {
        const rk_rules *rules = *each;
        rk_position position, given;
        rules->start(rules, 0, &position);
        const char *rest = input->text;
        for (char *line; (line = take_line(&rest)); free(line))
            if (rules->read_fen(rules, line, &given, NULL))
                position = given;
            else
                try_move(rules, &position, line, input->voice);
    }
}
