/* Whatever happens to the games, the record is what counting them gives. */
#include "fixture.h"

#include <rookery/support/random.h>

enum { STEPS = 1500, GAMES = 24, PROFILES = 2, LEVELS = 2, RESULTS = 4 };

static const char *const profiles[PROFILES] = {"ann", "bob"};
static const char *const levels[LEVELS] = {"", "easy"};

typedef struct counts {
    uint64_t of[LEVELS][LEVELS][RESULTS];
} counts;

static uint64_t *results_of(counts *all, const rk_stored_player players[2])
{
    return all->of[*players[RK_WHITE].level != '\0'][*players[RK_BLACK].level != '\0'];
}

static void count_game(void *all, const rk_stored_game *game)
{
    bool has_person = !*game->players[RK_WHITE].level || !*game->players[RK_BLACK].level;
    if (has_person && game->origin == RK_ORIGIN_PLAYED && game->result != RK_ONGOING)
        results_of(all, game->players)[game->result]++;
}

static void note_row(void *all, const rk_record_row *row)
{
    uint64_t *results = results_of(all, row->players);
    results[RK_WHITE_WINS] += row->white_wins;
    results[RK_BLACK_WINS] += row->black_wins;
    results[RK_DRAW] += row->draws;
    assert_true(row->white_wins + row->black_wins + row->draws > 0);
}

static void assert_record_agrees(rk_connection *connection, const char *profile)
{
    counts counted = {0}, recorded = {0};
    rk_games_query all = {.size = sizeof all, .profile = profile};
    assert_done(store->list(connection, &all, count_game, &counted, &problem));
    assert_done(store->record(connection, profile, note_row, &recorded, &problem));
    assert_memory_equal(&recorded, &counted, sizeof counted);
}

/* Saving a random result over another is finishing, undoing an ending, and finishing again. */
static void change_a_game(rk_connection *connection, uint64_t *chance)
{
    rk_short_text id = rk_number((int64_t)rk_random_below(chance, GAMES));
    int64_t seen = 0;
    store->revision(connection, id.text, &seen, NULL);
    rk_stored_game game = sample_game(id.text);
    game.revision = seen + 1;
    game.profile = profiles[rk_random_below(chance, PROFILES)];
    game.players[RK_WHITE].level = levels[rk_random_below(chance, LEVELS)];
    game.players[RK_BLACK].level = levels[rk_random_below(chance, LEVELS)];
    game.origin = rk_random_below(chance, 4) ? RK_ORIGIN_PLAYED : RK_ORIGIN_SET_UP;
    game.result = (rk_result)rk_random_below(chance, RESULTS);
    game.blank = game.result == RK_ONGOING && rk_random_below(chance, 2);

    rk_stored_game refused = sample_game("refused");
    refused.revision = 0;
    const rk_stored_game *batch[] = {&game, &game};
    int64_t revisions[] = {seen, seen};
    uint32_t taken;
    switch (rk_random_below(chance, 8)) {
    case 0:
        assert_int_equal(store->remove(connection, id.text, NULL), seen != 0);
        break;
    case 1:
        assert_int_equal(store->touch(connection, id.text, NULL), seen != 0);
        break;
    case 2:
        assert_done(store->restore(connection, batch, revisions, 2, &taken, &problem));
        break;
    case 3: /* rolled back, after its first game was written */
        batch[1] = &refused;
        revisions[1] = 0;
        assert_false(store->restore(connection, batch, revisions, 2, &taken, NULL));
        break;
    default:
        assert_done(store->save(connection, &game, seen, &problem));
    }
}

TEST(the_record_always_equals_a_count_of_the_games)
{
    rk_connection *connection = open_quick_store();
    uint64_t chance = 1;
    for (int step = 0; step < STEPS; step++) {
        change_a_game(connection, &chance);
        for (size_t i = 0; i < PROFILES; i++)
            assert_record_agrees(connection, profiles[i]);
    }
    store->close(connection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(the_record_always_equals_a_count_of_the_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
