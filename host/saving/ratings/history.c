#include "saving/ratings/history.h"

#include "base/arena.h"
#include "saving/profile_values.h"

#include <rookery/support/words.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    LEAST_POINTS = 100,
    MOST_POINTS = 4000,
    MOST_DEVIATION = 1000,
    PROVISIONAL_DEVIATION = 110,

    /* Each result is a rating period, and so is this much time without one: a year's rest makes a
     * settled rating provisional again. */
    SECONDS_OF_PERIOD = 4 * 24 * 60 * 60
};

static const int64_t latest_time = 253402214400; /* the last day that has a year of four digits */

typedef struct stored_result {
    int64_t time;
    glicko_result result;
    int32_t before;
    const char *key;
} stored_result;

typedef struct results {
    stored_result *all;
    size_t count, capacity;
    size_t prefix_length;
    arena memory;
} results;

int32_t rating_points(glicko rating)
{
    return (int32_t)lround(rating.rating);
}

bool rating_is_provisional(glicko rating)
{
    return rating.deviation > PROVISIONAL_DEVIATION;
}

static const char *value_name(arena *memory, rating_track track, const char *key)
{
    rk_text name = {0};
    rk_text_printf(&name, RATING_PREFIX "%s/%s/%s", track.variant,
                   track.kind == RATING_OF_GAMES ? "games" : "puzzles", key);
    return arena_take(memory, &name);
}

static const char *guess_name(arena *memory, const char *variant)
{
    rk_text name = {0};
    rk_text_printf(&name, RATING_PREFIX "%s/guess", variant);
    return arena_take(memory, &name);
}

static bool read_figure(const char **text, double least, double most, double *figure)
{
    char *end;
    *figure = strtod(*text, &end);
    bool read = end != *text && *figure >= least && *figure <= most;
    *text = end;
    return read;
}

/* A backup may bring any text. */
static bool read_result(const char *value, stored_result *read)
{
    double time, before;
    if (!read_figure(&value, 0, (double)latest_time, &time) ||
        !read_figure(&value, 0, 1, &read->result.score) ||
        !read_figure(&value, 0, MOST_POINTS, &read->result.rating) ||
        !read_figure(&value, 0, MOST_DEVIATION, &read->result.deviation) ||
        !read_figure(&value, LEAST_POINTS, MOST_POINTS, &before))
        return false;
    read->time = (int64_t)time;
    read->before = (int32_t)before;
    return true;
}

static void gather(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile;
    results *self = context;
    if (self->count == self->capacity) {
        size_t capacity = self->capacity * 2 + 64;
        stored_result *more = realloc(self->all, capacity * sizeof *more);
        self->memory.failed |= !more;
        if (!more)
            return;
        self->all = more;
        self->capacity = capacity;
    }
    if (read_result(value, &self->all[self->count]))
        self->all[self->count++].key = arena_text(&self->memory, name + self->prefix_length);
}

static int by_time(const void *left, const void *right)
{
    const stored_result *a = left, *b = right;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : strcmp(a->key, b->key);
}

static bool results_read(results *self, app *owner, rating_track track, rk_problem *problem)
{
    const char *prefix = value_name(&self->memory, track, "");
    self->prefix_length = strlen(prefix);
    bool read =
        self->memory.failed || values_list(owner, track.profile, prefix, gather, self, problem);
    if (self->count > 0)
        qsort(self->all, self->count, sizeof *self->all, by_time);
    return read && (!self->memory.failed || rk_out_of_memory(problem));
}

static void results_free(results *self)
{
    free(self->all);
    arena_free(&self->memory);
}

static glicko rest(glicko rating, int64_t from, int64_t until)
{
    return glicko_rest(rating, until > from ? (double)(until - from) / SECONDS_OF_PERIOD : 0);
}

/* `rating` is as the results before that one left it. */
static rating_step take_step(const results *self, size_t index, glicko *rating)
{
    const stored_result *next = &self->all[index];
    glicko before =
        index == 0 ? glicko_newcomer(next->before) : rest(*rating, next[-1].time, next->time);
    *rating = glicko_update(before, &next->result, 1);
    rating->rating = fmin(fmax(rating->rating, LEAST_POINTS), MOST_POINTS);
    return (rating_step){next->time, rating_points(before), rating_points(*rating),
                         rating_is_provisional(*rating)};
}

static glicko read_guess(app *owner, rating_track track)
{
    arena memory = {0};
    rk_text value = {0};
    int64_t points;
    bool guessed =
        value_get(owner, track.profile, guess_name(&memory, track.variant), &value, NULL) &&
        read_integer(rk_text_get(&value), LEAST_POINTS, MOST_POINTS, &points);
    rk_text_free(&value);
    arena_free(&memory);
    return glicko_newcomer(guessed ? (double)points : USUAL_GUESS);
}

bool rating_read(app *owner, rating_track track, rating_history *history, rk_problem *problem)
{
    results found = {0};
    bool read = results_read(&found, owner, track, problem);
    *history = (rating_history){calloc(found.count + 1, sizeof(rating_step)),
                                .now = read_guess(owner, track)};
    for (; history->steps && history->count < found.count; history->count++)
        history->steps[history->count] = take_step(&found, history->count, &history->now);
    if (history->count > 0)
        history->now = rest(history->now, history->steps[history->count - 1].time, time(NULL));
    results_free(&found);
    return read && (history->steps || rk_out_of_memory(problem));
}

void rating_history_free(rating_history *history)
{
    free(history->steps);
    *history = (rating_history){0};
}

/* Most keys have no result, and that is found out without reading the others. */
static bool is_counted(app *owner, rating_track track, const char *key)
{
    arena memory = {0};
    rk_text value = {0};
    bool counted = value_get(owner, track.profile, value_name(&memory, track, key), &value, NULL) &&
                   value.length > 0;
    rk_text_free(&value);
    arena_free(&memory);
    return counted;
}

bool rating_find(app *owner, rating_track track, const char *key, rating_step *step)
{
    if (!is_counted(owner, track, key))
        return false;
    results found = {0};
    results_read(&found, owner, track, NULL);
    glicko rating = {0};
    bool is_it = false;
    for (size_t i = 0; i < found.count && !is_it; i++) {
        *step = take_step(&found, i, &rating);
        is_it = strcmp(found.all[i].key, key) == 0;
    }
    results_free(&found);
    return is_it;
}

static void say_lost(rk_text *words, const char *name, const rk_problem *cause)
{
    (void)name;
    RK_SAY(words, cause->voice, "A change of your rating could not be saved. {1}", cause->detail);
}

static bool store_result(app *owner, rating_track track, const char *key, glicko_result result,
                         rk_problem *problem)
{
    static const value_policy once = {value_keep_first, say_lost};
    rating_history history;
    rating_read(owner, track, &history, NULL); /* if the store fails, the result still waits */

    /* It comes after the others, even if the clock has been put back. */
    int64_t when = time(NULL);
    if (history.count > 0 && history.steps[history.count - 1].time >= when)
        when = history.steps[history.count - 1].time + 1;
    arena memory = {0};
    rk_text text = {0};
    rk_text_printf(&text, "%" PRId64 " %g %.0f %.0f %d", when < latest_time ? when : latest_time,
                   result.score, fmin(fmax(result.rating, 0), MOST_POINTS),
                   fmin(result.deviation, MOST_DEVIATION), rating_points(history.now));
    const char *name = value_name(&memory, track, key), *value = arena_take(&memory, &text);
    bool stored = memory.failed ? rk_out_of_memory(problem)
                                : value_set(owner, track.profile, name, value, &once, problem);
    arena_free(&memory);
    rating_history_free(&history);
    return stored;
}

bool rating_add(app *owner, rating_track track, const char *key, glicko_result result,
                rating_step *step, rk_problem *problem)
{
    return (is_counted(owner, track, key) || store_result(owner, track, key, result, problem)) &&
           (rating_find(owner, track, key, step) ||
            RK_FAIL(problem, "bad_store", "Your rating cannot be read."));
}

bool rating_guess(app *owner, const char *profile, const char *variant, int32_t points,
                  rk_problem *problem)
{
    static const value_policy latest_wins = {0};
    arena memory = {0};
    const char *name = guess_name(&memory, variant);
    bool set = memory.failed
                   ? rk_out_of_memory(problem)
                   : value_set(owner, profile, name, rk_number(points).text, &latest_wins, problem);
    arena_free(&memory);
    return set;
}
