#include "../fixture.h"

#include "base/networks.h"
#include "train/fit.h"
#include "train/games_file.h"

#include <math.h>

static const atomic_bool never;

typedef struct played_games {
    const rk_rules *rules;
    const rk_search *search;
    rk_text bytes;
    size_t count;
} played_games;

static played_games play_games(app *owner, const char *variant, uint64_t seeds)
{
    played_games self = {.rules = app_rules(owner, variant, NULL)};
    self.search = app_search_with(owner, self.rules, NETWORK_NONE, NULL);
    self_player player = {self.search, self.search->create(self.search, SELF_PLAY_HASH_BYTES)};
    self_play_terms terms = {self.rules, {player, player}, .nodes = 1, .owner = 1};
    played_game played;
    for (uint64_t seed = 0; seed < seeds; seed++)
        if (self_play(&terms, seed, &played)) {
            games_encode(&self.bytes, &played);
            self.count++;
        }
    self.search->destroy(player.searcher);
    return self;
}

static byte_span span_of(const rk_text *bytes)
{
    const unsigned char *at = (const unsigned char *)bytes->bytes;
    return (byte_span){at, at + bytes->length};
}

static size_t count_games(byte_span bytes)
{
    size_t count = 0;
    for (played_game played; games_next(&bytes, &played);)
        count++;
    return count;
}

/* Through the search and its integers, not the trainer's own arithmetic. */
typedef struct examination {
    const network *net;
    const played_game *played;
    double with, without;
} examination;

static void examine(void *context, const rk_position *position, uint32_t ply)
{
    (void)ply;
    examination *self = context;
    const rk_search *search = &self->net->search;
    int32_t terms[RK_MAX_TERMS];
    int score = search->evaluate(search, self->net->rules, position, NULL, terms);
    size_t last = 0;
    while (search->terms[last + 1])
        last++;
    assert_string_equal(search->terms[last], RK_NETWORK_TERM);
    double points = whites_points(self->played->result);
    if (position_inspect(self->net->rules, position).turn == RK_BLACK)
        points = 1 - points;
    self->with += pow(1 / (1 + exp(-score / 300.0)) - points, 2);
    self->without += pow(1 / (1 + exp((terms[last] - score) / 300.0)) - points, 2);
}

static void training_lowers_the_error_on_games_that_it_has_not_seen(void **state)
{
    played_games games = play_games(*state, "janggi", 1500);
    byte_span seen = span_of(&games.bytes), unseen = seen;
    played_game played;
    for (size_t i = 0; i < games.count * 3 / 4; i++)
        games_next(&unseen, &played);
    seen.end = unseen.at;

    network *net = network_new(games.rules, games.search);
    samples gathered;
    fit_report report;
    assert_true(
        samples_gather(&gathered, seen, games.rules, games.search, &net->values.shape, &never));
    assert_true(sample_count(&gathered.held_out) > 1000);
    assert_true(fit_network(net, NULL, &gathered, 1, &never, &report));
    assert_true(report.with < report.without);

    examination exam = {net, .played = &played};
    while (games_next(&unseen, &played))
        assert_true(self_play_replay(games.rules, &played, examine, &exam));
    assert_true(exam.with < exam.without);
    samples_free(&gathered);
    rk_text_free(&games.bytes);
    free(net);
}

/* So few games alone teach a small part of what the bundled network knows. */
static void a_fitting_keeps_what_the_network_that_it_starts_from_knew(void **state)
{
    played_games games = play_games(*state, "chess", 300);
    network *bundled = network_read_bundled(games.rules, games.search);
    network *net = network_new(games.rules, games.search);
    assert_non_null(bundled);
    samples gathered;
    assert_true(samples_gather(&gathered, span_of(&games.bytes), games.rules, games.search,
                               &net->values.shape, &never));
    fit_report report;
    assert_true(fit_network(net, bundled, &gathered, 1, &never, &report));

    double known = 0, changed = 0;
    for (size_t i = 0; i < (size_t)net->values.shape.rows * RK_NETWORK_WIDTH; i++) {
        known += abs(bundled->rows[i]);
        changed += abs(net->rows[i] - bundled->rows[i]);
    }
    assert_true(changed < known / 2);
    assert_true(report.with <= report.without);
    samples_free(&gathered);
    rk_text_free(&games.bytes);
    free(bundled);
    free(net);
}

static void damage_costs_only_the_games_that_it_touches(void **state)
{
    played_games games = play_games(*state, "ultima", 12);
    byte_span bytes = span_of(&games.bytes);
    assert_true(games.count > 4);
    assert_int_equal(count_games(bytes), games.count);
    assert_int_equal(count_games((byte_span){bytes.at + 1, bytes.end - 1}), games.count - 2);
    for (size_t at = 0; at < games.bytes.length; at += 37) {
        games.bytes.bytes[at] ^= 1;
        assert_int_equal(count_games(bytes), games.count - 1);
        games.bytes.bytes[at] ^= 1;
    }
    rk_text_free(&games.bytes);
}

static void games_played_by_other_rules_are_left_out(void **state)
{
    played_games games = play_games(*state, "ultima", 12);
    const rk_rules *chess = app_rules(*state, "chess", NULL);
    network *net = network_new(chess, app_search_with(*state, chess, NETWORK_NONE, NULL));
    samples gathered;
    assert_true(samples_gather(&gathered, span_of(&games.bytes), chess, &net->search,
                               &net->values.shape, &never));
    assert_int_equal(gathered.foreign_games, games.count);
    assert_int_equal(sample_count(&gathered.training) + sample_count(&gathered.held_out), 0);
    samples_free(&gathered);
    rk_text_free(&games.bytes);
    free(net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(training_lowers_the_error_on_games_that_it_has_not_seen),
        HOST_TEST(a_fitting_keeps_what_the_network_that_it_starts_from_knew),
        HOST_TEST(damage_costs_only_the_games_that_it_touches),
        HOST_TEST(games_played_by_other_rules_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
