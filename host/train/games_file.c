#include "train/games_file.h"

#include "base/networks.h"
#include "base/paths.h"
#include "base/text_file.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADING "Rookery self-play 1"
#define BAD_GAMES "bad_network"

enum {
    HEAD_BYTES = 2 + 1 + 8 + 4, /* length, result, seed and ending */
    PLY_BYTES = 3,
    MOVE_BITS = 9,
    DIGEST_BYTES = 4,
    MILLISECONDS_BETWEEN_SYNCS = 20000,
    MERGED_BYTES_A_WRITE = 1 << 20,
    NAME_SIZE = 64
};

_Static_assert(RK_MAX_MOVES <= 1 << MOVE_BITS, "a move's place must fit");
_Static_assert(2 * SELF_PLAY_MOST_SCORE < 1 << (8 * PLY_BYTES - MOVE_BITS), "a score must fit");

void games_encode(rk_text *out, const played_game *game)
{
    size_t start = out->length;
    binary_add(out, game->length, 2);
    binary_add(out, game->result, 1);
    binary_add(out, game->seed, 8);
    binary_add(out, game->ending, 4);
    for (const scored_ply *ply = game->plies; ply < game->plies + game->length; ply++)
        binary_add(out, (uint64_t)(ply->score + SELF_PLAY_MOST_SCORE) << MOVE_BITS | ply->move,
                   PLY_BYTES);
    if (!out->failed)
        binary_add(out, rk_digest(out->bytes + start, out->length - start), DIGEST_BYTES);
}

static bool take_game(byte_span *bytes, played_game *game)
{
    byte_span rest = *bytes;
    game->length = (uint32_t)binary_take(&rest, 2);
    uint64_t result = binary_take(&rest, 1);
    size_t size = HEAD_BYTES + (size_t)game->length * PLY_BYTES;
    if (game->length > SELF_PLAY_MOST_PLIES || result == RK_ONGOING || result > RK_DRAW ||
        size + DIGEST_BYTES > binary_left(*bytes))
        return false;
    game->result = (rk_result)result;
    game->seed = binary_take(&rest, 8);
    game->ending = (uint32_t)binary_take(&rest, 4);
    for (scored_ply *ply = game->plies; ply < game->plies + game->length; ply++) {
        int bits = (int)binary_take(&rest, PLY_BYTES);
        *ply = (scored_ply){(uint16_t)(bits % (1 << MOVE_BITS)),
                            (int16_t)((bits >> MOVE_BITS) - SELF_PLAY_MOST_SCORE)};
    }
    if (binary_take(&rest, DIGEST_BYTES) != (uint32_t)rk_digest(bytes->at, size))
        return false;
    *bytes = rest;
    return true;
}

bool games_next(byte_span *bytes, played_game *game)
{
    for (; bytes->at < bytes->end; bytes->at++)
        if (take_game(bytes, game))
            return true;
    return false;
}

static bool check_heading(const games_file *self, byte_span bytes, const char *path,
                          rk_problem *problem)
{
    if (!binary_take_line(&bytes, HEADING))
        return RK_FAIL(problem, BAD_GAMES, "{1} is no file of training games.", path);
    char its_game[NAME_SIZE];
    binary_peek_line(bytes, its_game, sizeof its_game);
    return binary_take_line(&bytes, self->rules->component.name) ||
           RK_FAIL(problem, BAD_GAMES, "The games in {1} are of {2}, not of {3}.", path, its_game,
                   self->rules->component.name);
}

static bool map_games(const games_file *self, const char *path, byte_span *file,
                      rk_problem *problem)
{
    if (!binary_map(path, file))
        return RK_FAIL(problem, BAD_GAMES, "Cannot read {1}: {2}.", path, strerror(errno));
    if (check_heading(self, *file, path, problem))
        return true;
    binary_unmap(*file);
    return false;
}

bool games_file_append(games_file *self, const rk_text *games, uint64_t positions,
                       rk_problem *problem)
{
    if (games->failed)
        return rk_out_of_memory(problem);
    errno = ENOSPC; /* a short write sets none */
    if (write(self->descriptor, rk_text_get(games), games->length) != (ssize_t)games->length)
        return fail_to_write(self->path, problem);
    self->positions += positions;
    if (rk_now_milliseconds() - self->synced < MILLISECONDS_BETWEEN_SYNCS)
        return true;
    self->synced = rk_now_milliseconds();
    return fdatasync(self->descriptor) == 0 || fail_to_write(self->path, problem);
}

static bool begin_if_empty(games_file *self, rk_problem *problem)
{
    if (lseek(self->descriptor, 0, SEEK_END) > 0)
        return true;
    rk_text heading = {0};
    rk_text_printf(&heading, HEADING "\n%s\n", self->rules->component.name);
    bool begun = games_file_append(self, &heading, 0, problem);
    rk_text_free(&heading);
    return begun;
}

bool games_file_open(games_file *self, const rk_rules *rules, rk_problem *problem)
{
    *self = (games_file){rules, path_of_trained(rules, ".games"), .descriptor = -1};
    if (!self->path)
        return rk_out_of_memory(problem);
    if (path_make_parents(self->path))
        self->descriptor = open(self->path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    if (self->descriptor < 0)
        return fail_to_write(self->path, problem);
    if (flock(self->descriptor, LOCK_EX | LOCK_NB) != 0)
        return RK_FAIL(problem, "not_written", "Another training is using {1}.", self->path);

    byte_span file;
    if (!begin_if_empty(self, problem) || !map_games(self, self->path, &file, problem))
        return false;
    played_game game;
    for (byte_span rest = file; games_next(&rest, &game);)
        self->positions += game.length;
    binary_unmap(file);
    return true;
}

void games_file_close(games_file *self)
{
    if (self->descriptor >= 0)
        close(self->descriptor);
    free(self->path);
}

static uint64_t identity_of(const played_game *game)
{
    return rk_mix(rk_mix(game->seed, game->ending), game->length);
}

static int compare_identities(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(uint64_t));
}

/* `known` holds identities in order. */
static bool append_unknown(games_file *self, byte_span theirs, const rk_text *known,
                           rk_problem *problem)
{
    rk_text out = {0};
    uint64_t positions = 0;
    played_game game;
    bool written = true;
    for (bool more = true; more && written;) {
        more = games_next(&theirs, &game);
        if (more &&
            !bsearch(&(uint64_t){identity_of(&game)}, rk_text_get(known),
                     known->length / sizeof(uint64_t), sizeof(uint64_t), compare_identities)) {
            games_encode(&out, &game);
            positions += game.length;
        }
        if (!more || out.length > MERGED_BYTES_A_WRITE) {
            written = games_file_append(self, &out, positions, problem);
            rk_text_free(&out);
            positions = 0;
        }
    }
    return written;
}

static bool list_identities(const games_file *self, rk_text *known, rk_problem *problem)
{
    byte_span file;
    if (!map_games(self, self->path, &file, problem))
        return false;
    played_game game;
    for (byte_span rest = file; games_next(&rest, &game);)
        rk_text_add_bytes(known, (const char *)&(uint64_t){identity_of(&game)}, sizeof(uint64_t));
    binary_unmap(file);
    if (known->length)
        qsort(known->bytes, known->length / sizeof(uint64_t), sizeof(uint64_t), compare_identities);
    return !known->failed || rk_out_of_memory(problem);
}

bool games_file_merge(games_file *self, const char *path, rk_problem *problem)
{
    byte_span theirs;
    if (!map_games(self, path, &theirs, problem))
        return false;
    rk_text known = {0};
    bool merged =
        list_identities(self, &known, problem) && append_unknown(self, theirs, &known, problem);
    rk_text_free(&known);
    binary_unmap(theirs);
    return merged;
}
