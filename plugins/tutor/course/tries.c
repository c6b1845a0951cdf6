#include "tries.h"

#include <rookery/support/typed.h>

#include <string.h>

choice try_read(const scene *stage, const char *text, rk_problem *refusal)
{
    const board *at = &stage->game.now;
    if (stage->kind->input == RK_TASK_MOVE) {
        rk_move move;
        bool legal = stage->mind->school->read_move(at->rules, &at->position, text, &move, refusal);
        return legal ? move : RK_NO_MOVE;
    }
    rk_text keys = {0};
    rk_text_add_keys(&keys, text);
    rk_square square;
    bool read = read_square(at->rules, rk_text_get(&keys), &square, refusal);
    rk_text_free(&keys);
    return read ? (choice)square + 1 : 0;
}

/* An illegal move has many spellings but no value, so two are the same if their refusals are. */
static bool is_same_try(const scene *stage, const char *one, const char *other)
{
    rk_problem first = {0}, second = {0};
    return try_read(stage, one, &first) == try_read(stage, other, &second) &&
           strcmp(first.detail, second.detail) == 0;
}

/* A refusal, and a square that is found already, have better answers of their own. */
static bool is_any_other(const scene *stage, const char *text)
{
    choice tried = try_read(stage, text, &(rk_problem){0});
    return tried && (stage->kind != &task_point || !rk_has(stage->found, (rk_square)tried - 1));
}

const entry *try_reply(const scene *stage, const char *text)
{
    if (stage->game.count > stage->lead)
        return NULL; /* the replies are about the step's own position */
    const entry *otherwise = NULL;
    for (const entry *each = stage->step; (each = entry_find(each, KEY_TRY));) {
        if (strcmp(each->value, ANY_OTHER_TRY) == 0) {
            otherwise = entry_reply(each);
            continue;
        }
        for (const char *rest = each->value; *rest;)
            if (is_same_try(stage, take_word(&rest).text, text))
                return entry_reply(each);
    }
    return otherwise && is_any_other(stage, text) ? otherwise : NULL;
}
