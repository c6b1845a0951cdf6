/* What the teacher says about a try, and the remarks that several tasks share. */
#ifndef COURSE_REMARK_H
#define COURSE_REMARK_H

#include "advice/advice.h"
#include "scene.h"

typedef struct remark {
    const rk_rules *rules;
    const rk_voice *voice;
    rk_text text;
    rk_squares squares;
    rk_arrow arrows[RK_ADVICE_ARROWS + 1];
    uint32_t arrow_count;
} remark;

/* Adds a sentence. */
#define SAY(out, ...) GAME_SAY(sentence(out), (out)->rules, (out)->voice, __VA_ARGS__)
rk_text *sentence(remark *out);

/* "e4" and "king", as the learner knows them. */
rk_short_text remark_square(const remark *out, rk_square square);
const char *remark_king(const remark *out);

void remark_arrow(remark *out, const board *at, rk_move move, rk_tone tone);

/* "White's rook to d7": a learner may not know notation yet. */
typedef struct move_words {
    char text[128];
} move_words;
move_words remark_move(const remark *out, const board *at, rk_move move);

/* Each of these three says nothing, and is false, unless it is so. */
bool remark_on_end(remark *out, const trail *game, rk_move move);
bool remark_on_defeat(remark *out, const board *at, rk_move move);
bool remark_on_mistake(remark *out, const scene *stage, rk_move move);

/* Why a move does not win within `moves`, as `solution` does. */
void remark_on_missed_win(remark *out, const scene *stage, rk_move move, uint32_t moves,
                          rk_move solution);

/* Names the other side's last move, and gives the turn to the learner. */
void remark_on_answer(const scene *stage, remark *out);

#endif
