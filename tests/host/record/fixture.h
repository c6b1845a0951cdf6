/* Records that are made from PGN and changed by edits. */
#ifndef TESTS_HOST_RECORD_FIXTURE_H
#define TESTS_HOST_RECORD_FIXTURE_H

#include "host/fixture.h"
#include "host/record/trees.h"

#define RESIGNATION ((edit){EDIT_END, .ending = {RK_BLACK_WINS, END_RESIGNATION}})

static inline record record_of(void **state, const char *pgn)
{
    record kept = {0};
    rk_problem problem = {0};
    if (!read_pgn(&kept, *state, pgn, &problem))
        fail_msg("%s", problem.detail);
    return kept;
}

static inline void apply(record *kept, edit change)
{
    assert_true(record_apply(kept, &change, NULL, NULL));
}

static inline edit move_edit(const record *kept, const char *text, int32_t clock)
{
    edit change = {EDIT_MOVE, .number = clock};
    assert_true(
        position_read_move(kept->line.rules, &kept->line.position, text, &change.move, NULL));
    return change;
}

static inline void play(record *kept, const char *text)
{
    apply(kept, move_edit(kept, text, NO_CLOCK));
}

static inline void go(record *kept, int32_t ply)
{
    apply(kept, (edit){EDIT_HEAD, .number = ply});
}

static inline void assert_tree(const record *kept, const char *wanted)
{
    rk_text text = {0};
    assert_string_equal(describe_tree(&text, kept, true), wanted);
    rk_text_free(&text);
}

/* Also after the store has kept it, and after a backup has. */
static inline void assert_lasting_tree(void **state, const record *kept, const char *wanted)
{
    assert_tree(kept, wanted);
    rk_problem problem = {0};
    record stored = {0}, restored = {0};
    if (!copy_by_store(&stored, kept, &problem) ||
        !copy_by_backup(&restored, *state, kept, &problem))
        fail_msg("%s", problem.detail);
    assert_tree(&stored, wanted);
    assert_tree(&restored, wanted);
    record_free(&stored);
    record_free(&restored);
}

#endif
