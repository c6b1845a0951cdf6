#include "commands/repertoire.h"

#include "base/arena.h"
#include "base/report.h"
#include "record/pgn/read.h"
#include "record/pgn/tags.h"
#include "record/pgn/write.h"
#include "seats/lua/book/shelf.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

enum { OPENING_PLIES = 24, MOST_BYTES_A_SIDE = BOOK_MOST_MEGABYTES << 19 };

/* A player at one side of a game. */
typedef struct appearance {
    const char *name, *opening;
    const rk_rules *rules;
    rk_side side;
    uint32_t game;
} appearance;

typedef struct cast {
    appearance *all;
    size_t count, capacity;
    arena memory;
} cast;

static const char *opening_of(const pgn_game *recorded, const char *const names[2], arena *memory)
{
    const game *line = &recorded->record.line;
    record opening = {0};
    rk_text pgn = {0};
    if (record_of_game(&opening, line, line->ply < OPENING_PLIES ? line->ply : OPENING_PLIES, NULL))
        pgn_write(&pgn, &opening,
                  &(pgn_heading){"?", "?", "?", .players = {names[RK_WHITE], names[RK_BLACK]}});
    else
        memory->failed = true;
    record_free(&opening);
    return arena_take(memory, &pgn);
}

static bool add_game(cast *self, const pgn_game *recorded, const char *wanted)
{
    const char *names[2], *opening = NULL;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        rk_text name = {0};
        pgn_tags_say(&name, rk_text_get(&recorded->record.tags), pgn_player_tag(side));
        names[side] = arena_take(&self->memory, &name);
    }
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        if (!*names[side] || (wanted && !strcasestr(names[side], wanted)))
            continue;
        if (self->count == self->capacity) {
            self->capacity = 2 * self->capacity + 64;
            appearance *all = realloc(self->all, self->capacity * sizeof *all);
            if (!all)
                return false;
            self->all = all;
        }
        opening = opening ? opening : opening_of(recorded, names, &self->memory);
        self->all[self->count++] =
            (appearance){names[side], opening, recorded->record.line.rules, side, recorded->number};
    }
    return !self->memory.failed;
}

static bool read_cast(cast *self, const app *owner, const char *path, const char *wanted,
                      rk_problem *problem)
{
    rk_pgn_source source = {sizeof source, .path = path};
    pgn_reader *reader = pgn_reader_open(owner, &source, problem);
    bool read = reader != NULL;
    for (const pgn_game *each; read && (each = pgn_reader_next(reader));) {
        if (each->bad)
            report_message(each->problem.detail);
        else if (each->record.line.ply > 0)
            read = add_game(self, each, wanted) || rk_out_of_memory(problem);
    }
    read = read && pgn_reader_ended_well(reader, problem);
    pgn_reader_close(reader);
    return read;
}

static int by_name_and_game(const void *a, const void *b)
{
    const appearance *one = a, *other = b;
    int order = strcasecmp(one->name, other->name);
    return order ? order : (one->game > other->game) - (one->game < other->game);
}

/* The first appearance of the player with just that name, or else with the most games; or NULL. */
static const appearance *find_lead(cast *self, const char *wanted, rk_problem *problem)
{
    qsort(self->all, self->count, sizeof *self->all, by_name_and_game);
    const appearance *lead = self->all, *rival = NULL, *end = self->all + self->count;
    ptrdiff_t most = 0;
    for (const appearance *first = self->all, *next = first; first < end; first = next) {
        if (wanted && strcasecmp(first->name, wanted) == 0)
            return first;
        while (next < end && strcasecmp(next->name, first->name) == 0)
            next++;
        if (next - first == most)
            rival = first;
        if (next - first > most) {
            most = next - first;
            lead = first;
            rival = NULL;
        }
    }
    if (rival)
        RK_FAIL(problem, "bad_usage",
                "“{1}” and “{2}” played equally often. Name one with --player.", lead->name,
                rival->name);
    return rival ? NULL : lead;
}

static void take_games(repertoire *self, const appearance *lead, const appearance *end)
{
    rk_copy(self->player, sizeof self->player, lead->name);
    self->rules = lead->rules;
    for (const appearance *each = lead; each < end && strcasecmp(each->name, lead->name) == 0;
         each++) {
        rk_text *book = &self->books[each->side];
        if (each->rules == self->rules &&
            book->length + strlen(each->opening) < MOST_BYTES_A_SIDE) {
            rk_text_printf(book, "%s\n", each->opening);
            self->games[each->side]++;
        }
    }
}

static bool refuse_absent(const char *path, const char *wanted, rk_problem *problem)
{
    return wanted ? RK_FAIL(problem, "not_found", "{1} has no game of “{2}”.", path, wanted)
                  : RK_FAIL(problem, "not_found",
                            "{1} names no player. To play all its moves, put it beside a script "
                            "and name it as that script's “book”.",
                            path);
}

bool repertoire_read(repertoire *self, const app *owner, const char *path, const char *wanted,
                     rk_problem *problem)
{
    cast players = {0};
    const appearance *lead = NULL;
    if (read_cast(&players, owner, path, wanted, problem) &&
        (players.count > 0 || refuse_absent(path, wanted, problem)))
        lead = find_lead(&players, wanted, problem);
    if (lead)
        take_games(self, lead, players.all + players.count);
    free(players.all);
    arena_free(&players.memory);
    return lead != NULL;
}

void repertoire_free(repertoire *self)
{
    rk_text_free(&self->books[RK_WHITE]);
    rk_text_free(&self->books[RK_BLACK]);
}
