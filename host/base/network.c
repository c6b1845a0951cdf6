#include "base/network.h"

#include "base/binary.h"
#include "base/text_file.h"

#include <rookery/support/grid.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "Rookery network 1"
#define BAD_NETWORK "bad_network"

enum { DIGEST_BYTES = 8, NAME_SIZE = 64 };

bool search_takes_network(const rk_search *search)
{
    for (const char *const *term = search->terms; *term; term++)
        if (strcmp(*term, RK_NETWORK_TERM) == 0)
            return true;
    return false;
}

const char *network_kin(const rk_rules *rules, const rk_search *search)
{
    const rk_network_kin_extension *kin =
        rk_extension(&search->component, RK_NETWORK_KIN_EXTENSION);
    return kin && strcmp(rules->component.name, search->component.name) == 0 ? kin->game : NULL;
}

static void shape_views(rk_network_shape *shape, rk_grid grid)
{
    for (int rank = 0; rank < grid.ranks; rank++)
        for (int file = 0; file < grid.files; file++) {
            const int files[] = {file, grid.files - 1 - file};
            const int ranks[] = {[RK_WHITE] = rank, [RK_BLACK] = grid.ranks - 1 - rank};
            rk_square square = rk_grid_square(grid, file, rank);
            shape->on_right[square] = files[0] > files[1];
            for (int i = 0; i < 4; i++)
                shape->views[i / 2][i % 2][square] =
                    (uint8_t)rk_grid_square(grid, files[i % 2], ranks[i / 2]);
        }
}

static rk_network_shape shape_of(const rk_rules *rules)
{
    rk_grid grid = RK_GRID(rules);
    rk_network_shape shape = {.kinds = rules->piece_count,
                              .squares = (uint32_t)(grid.ranks * grid.width),
                              .king = RK_NO_PIECE};
    shape.rows = RK_FIRST_PIECE_ROW + 2 * shape.kinds * shape.squares;
    shape_views(&shape, grid);

    rk_position start;
    rules->start(rules, 0, &start);
    int at_start = 0;
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++) {
        at_start += rk_count(rules->squares_of(rules, &start, RK_WHITE, kind) |
                             rules->squares_of(rules, &start, RK_BLACK, kind));
        if (rules->pieces[kind].points == 0)
            shape.king = kind;
    }
    for (int pieces = 0; pieces <= RK_MAX_SQUARES; pieces++)
        shape.buckets[pieces] =
            (uint8_t)(pieces > at_start ? RK_NETWORK_BUCKETS - 1
                                        : pieces * RK_NETWORK_BUCKETS / (at_start + 1));
    return shape;
}

static size_t value_count(const rk_network_shape *shape)
{
    return (size_t)shape->rows * RK_NETWORK_WIDTH;
}

network *network_new(const rk_rules *rules, const rk_search *search)
{
    rk_network_shape shape = shape_of(rules);
    size_t size = sizeof(network) + value_count(&shape) * sizeof(int16_t);
    network *self = aligned_alloc(_Alignof(network), size);
    if (!self)
        return NULL;
    memset(self, 0, size);
    self->search = *search;
    self->search.network = &self->values;
    self->values = (rk_network){shape, .rows = self->rows};
    self->rules = rules;
    return self;
}

uint64_t network_positions(const network *self)
{
    return self && self->line_length ? self->line[self->line_length - 1].positions : 0;
}

void network_descend(network *self, const network *parent, uint64_t positions, int32_t elo_gained)
{
    uint32_t length = parent ? parent->line_length : 0;
    self->line_length = 0;
    for (uint32_t i = length == MOST_GENERATIONS; i < length; i++)
        self->line[self->line_length++] = parent->line[i];
    int32_t elo = length ? parent->line[length - 1].elo : 0;
    self->line[self->line_length++] = (generation){positions, elo + elo_gained};
}

bool network_write(const network *self, const char *path, rk_problem *problem)
{
    const rk_network_shape *shape = &self->values.shape;
    rk_text out = {0};
    rk_text_printf(&out, HEADING "\n%s\n%s\n", self->rules->component.name,
                   self->search.component.name);
    binary_add(&out, shape->kinds, 1);
    binary_add(&out, shape->squares, 1);
    binary_add(&out, self->line_length, 1);
    for (const generation *each = self->line; each < self->line + self->line_length; each++) {
        binary_add(&out, each->positions, 8);
        binary_add(&out, (uint32_t)each->elo, 4);
    }
    for (size_t bucket = 0; bucket < RK_NETWORK_BUCKETS; bucket++) {
        const rk_network_output *output = &self->values.outputs[bucket];
        for (size_t i = 0; i < (size_t)2 * RK_NETWORK_WIDTH; i++)
            binary_add(&out, (uint8_t)output->weights[i / RK_NETWORK_WIDTH][i % RK_NETWORK_WIDTH],
                       1);
        binary_add(&out, (uint16_t)output->bias, 2);
    }
    for (size_t i = (size_t)RK_VIEWER_ROW * RK_NETWORK_WIDTH; i < value_count(shape); i++)
        binary_add(&out, (uint16_t)self->rows[i], 2);
    binary_add(&out, rk_digest(out.bytes, out.length), DIGEST_BYTES);

    bool written = text_file_replace(path, &out, problem);
    rk_text_free(&out);
    return written;
}

/* Is false if they are not all there, or not for this board and these pieces. */
static bool take_values(network *self, byte_span bytes)
{
    const rk_network_shape *shape = &self->values.shape;
    if (binary_take(&bytes, 1) != shape->kinds || binary_take(&bytes, 1) != shape->squares)
        return false;
    self->line_length = (uint32_t)binary_take(&bytes, 1);
    if (self->line_length > MOST_GENERATIONS)
        return false;
    for (generation *each = self->line; each < self->line + self->line_length; each++) {
        each->positions = binary_take(&bytes, 8);
        each->elo = (int32_t)binary_take(&bytes, 4);
    }
    for (size_t bucket = 0; bucket < RK_NETWORK_BUCKETS; bucket++) {
        rk_network_output *output = &self->values.outputs[bucket];
        for (size_t i = 0; i < (size_t)2 * RK_NETWORK_WIDTH; i++) {
            int weight = (int)binary_take(&bytes, 1);
            output->weights[i / RK_NETWORK_WIDTH][i % RK_NETWORK_WIDTH] =
                (int16_t)(weight > INT8_MAX ? weight - UINT8_MAX - 1 : weight);
        }
        output->bias = (int16_t)binary_take(&bytes, 2);
    }
    for (size_t i = (size_t)RK_VIEWER_ROW * RK_NETWORK_WIDTH; i < value_count(shape); i++)
        self->rows[i] = (int16_t)binary_take(&bytes, 2);
    return binary_left(bytes) == DIGEST_BYTES;
}

static bool is_whole(byte_span file)
{
    if (binary_left(file) < DIGEST_BYTES)
        return false;
    size_t length = binary_left(file) - DIGEST_BYTES;
    return rk_digest(file.at, length) ==
           binary_take(&(byte_span){file.at + length, file.end}, DIGEST_BYTES);
}

static bool take_file(network *self, byte_span bytes, const char *path, rk_problem *problem)
{
    byte_span file = bytes;
    if (!binary_take_line(&bytes, HEADING))
        return RK_FAIL(problem, BAD_NETWORK, "{1} is no network that this version can read.", path);
    if (!is_whole(file))
        return RK_FAIL(problem, BAD_NETWORK, "The network {1} is cut short or damaged.", path);

    char its_game[NAME_SIZE];
    binary_peek_line(bytes, its_game, sizeof its_game);
    const char *game = self->rules->component.name;
    const char *kin = network_kin(self->rules, &self->search);
    bool of_kin = kin && binary_take_line(&bytes, kin);
    if (!of_kin && !binary_take_line(&bytes, game))
        return RK_FAIL(problem, BAD_NETWORK, "The network {1} is for {2}, not for {3}.", path,
                       its_game, game);
    return (binary_take_line(&bytes, of_kin ? kin : self->search.component.name) &&
            take_values(self, bytes)) ||
           RK_FAIL(
               problem, BAD_NETWORK,
               "The network {1} was trained with another board, other pieces or another search.",
               path);
}

network *network_read(const char *path, const rk_rules *rules, const rk_search *search,
                      rk_problem *problem)
{
    byte_span file;
    if (!binary_map(path, &file)) {
        RK_FAIL(problem, BAD_NETWORK, "Cannot read the network {1}: {2}.", path, strerror(errno));
        return NULL;
    }
    network *self = network_new(rules, search);
    bool read = self ? take_file(self, file, path, problem) : rk_out_of_memory(problem);
    binary_unmap(file);
    if (read)
        return self;
    free(self);
    return NULL;
}
