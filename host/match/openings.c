#include "match/openings.h"

#include "base/passes.h"
#include "base/report.h"
#include "base/text_file.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* Each random move is one of the few best of a shallow search, so nothing is given away. */
enum { RANDOM_PLIES = 8, DEPTH = 2, CHOICES = 6, MARGIN = 40, HASH_BYTES = 1 << 16 };

openings openings_of(const app *owner, const rk_rules *rules)
{
    return (openings){rules, .search = app_search_with(owner, rules, NETWORK_NONE, NULL)};
}

bool openings_add(openings *self, const char *fen, rk_problem *problem)
{
    rk_position position;
    if (!position_from_fen(self->rules, fen, &position, problem))
        return false;
    game trial;
    game_init(&trial, self->rules, &position);
    if (game_outcome(&trial).result != RK_ONGOING)
        return RK_FAIL(problem, "game_over", "The game is already over in this position.");

    if (self->count == self->capacity) {
        size_t capacity = 2 * self->capacity + 16;
        rk_position *listed = realloc(self->listed, capacity * sizeof *listed);
        if (!listed)
            return rk_out_of_memory(problem);
        self->listed = listed;
        self->capacity = capacity;
    }
    self->listed[self->count++] = position;
    return true;
}

static bool add_line(openings *self, const char *line, const char *path, size_t number,
                     rk_problem *problem)
{
    line += strspn(line, " \t");
    return *line == '\0' || *line == '#' || openings_add(self, line, problem) ||
           problem_locate_line(problem, path, number);
}

bool openings_read(openings *self, const char *path, rk_problem *problem)
{
    rk_text text = {0};
    bool read = text_file_read(path, "bad_fen", &text, problem);
    char *rest = text.bytes;
    for (size_t number = 1; read && rest; number++)
        read = add_line(self, strsep(&rest, "\n"), path, number, problem);
    rk_text_free(&text);
    return read && (self->count > 0 ||
                    RK_FAIL(problem, "bad_fen", "{1} has no positions. Give a FEN a line.", path));
}

static rk_move sane_move(const openings *self, const game *played, uint64_t *random)
{
    rk_search_request request = {
        .size = sizeof request,
        .rules = self->rules,
        .position = &played->position,
        .history = played->keys,
        .history_length = played->ply,
        .depth = DEPTH,
        .lines = CHOICES,
        .margin = MARGIN,
        .threads = 1,
        .exhaustive = true,
    };
    const rk_search_report *report = self->search->run(self->searcher, &request);
    const rk_line *lines[RK_MAX_MOVES];
    uint32_t count = lines_without_idle_pass(played, report, lines);
    return lines[rk_random_below(random, count)]->moves[0];
}

static void set_out(const openings *self, uint32_t number, uint64_t *random, game *started)
{
    rk_position start;
    if (self->count > 0)
        start = self->listed[number % self->count];
    else
        self->rules->start(self->rules, rk_random(random), &start);
    game_init(started, self->rules, &start);
}

void openings_set_out(const openings *self, uint32_t number, uint64_t seed, game *started)
{
    set_out(self, number, &(uint64_t){rk_mix(seed, number)}, started);
}

bool openings_start(openings *self, uint32_t number, uint64_t seed, game *started,
                    rk_problem *problem)
{
    uint64_t random = rk_mix(seed, number);
    set_out(self, number, &random, started);
    if (self->count > 0)
        return true;
    if (!self->searcher)
        self->searcher = self->search->create(self->search, HASH_BYTES);
    if (!self->searcher)
        return rk_out_of_memory(problem);

    while (started->ply < RANDOM_PLIES) {
        if (!game_play(started, sane_move(self, started, &random), problem))
            return false;
        if (game_outcome(started).result != RK_ONGOING) {
            game_rewind(started, started->ply / 2); /* so short a game needs a shorter opening */
            break;
        }
    }
    return true;
}

void openings_free(openings *self)
{
    if (self->searcher)
        self->search->destroy(self->searcher);
    free(self->listed);
}
