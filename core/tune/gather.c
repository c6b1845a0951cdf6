#include "gather.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>
#include <self_play.h>

#include <stdio.h>

typedef struct gathering {
    const rk_rules *rules;
    FILE *file;
    played_game game;
    size_t positions;
} gathering;

static void write_position(void *context, const rk_position *position, uint32_t ply)
{
    gathering *self = context;
    char fen[RK_FEN_SIZE];
    self->rules->write_fen(self->rules, position, fen);
    fprintf(self->file, "%s;%d;%g\n", fen, self->game.plies[ply].score,
            (double)whites_points(self->game.result));
    self->positions++;
}

static bool play_games(const tuned_game *tuned, const play_settings *settings,
                       rk_searcher *searcher, FILE *file)
{
    gathering self = {.rules = tuned->rules, .file = file};
    self_player player = {tuned->search, searcher};
    self_play_terms terms = {tuned->rules, {player, player}, settings->nodes, .owner = 1};
    size_t results[RK_DRAW + 1] = {0};
    uint64_t seed = settings->seed;
    int64_t deadline = rk_now_milliseconds() + 1000 * (int64_t)settings->seconds;

    while (rk_now_milliseconds() < deadline) {
        if (!self_play(&terms, rk_random(&seed), &self.game))
            continue;
        results[self.game.result]++;
        self_play_replay(tuned->rules, &self.game, write_position, &self);

        /* Flushed game by game, so that an interrupted run loses nothing. */
        if (fflush(file) != 0)
            return false;
    }
    printf("Played: White won %zu, Black won %zu, %zu drawn; %zu positions kept.\n",
           results[RK_WHITE_WINS], results[RK_BLACK_WINS], results[RK_DRAW], self.positions);
    return true;
}

bool gather_positions(const tuned_game *game, const play_settings *settings, const char *path)
{
    /* Each game goes out in one write, so that several runs can share a file. */
    static char buffer[SELF_PLAY_MOST_PLIES * 2 * RK_FEN_SIZE];
    FILE *file = fopen(path, "ae");
    if (!file) {
        perror(path);
        return false;
    }
    setvbuf(file, buffer, _IOFBF, sizeof buffer);

    rk_searcher *searcher = game->search->create(game->search, SELF_PLAY_HASH_BYTES);
    bool played = searcher && play_games(game, settings, searcher, file);
    if (!played)
        perror(path);
    if (searcher)
        game->search->destroy(searcher);
    fclose(file);
    return played;
}
