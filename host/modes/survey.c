#include "modes/survey.h"

#include "base/names.h"
#include "modes/finding.h"
#include "record/openings.h"
#include "saving/library/me.h"
#include "seats/lua/plain_insight.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LAST_OPENING_MOVE = 12, PAGE_GAMES = 2 * SURVEYED_GAMES };

/* At most this share of the armies is left in an endgame. */
static const double endgame_phase = 0.3;

typedef struct own_game {
    const char *id;
    rk_side side;
} own_game;

typedef struct surveyor {
    survey *found;
    app *owner;
    const rk_rules *rules;
    const rk_voice *voice;
    arena *memory;

    rk_text own_names;
    own_game *games;
    uint32_t count;
    int64_t cursor; /* of the last game of a page, or 0 after an empty one */
} surveyor;

/* A game in which the profile has both sides has no result of its own. */
static void consider(void *context, const rk_stored_game *stored)
{
    surveyor *self = context;
    self->cursor = stored->cursor;
    if (self->found->partial || strcmp(stored->variant, self->rules->component.name) != 0)
        return;
    bool white = me_is_listed(rk_text_get(&self->own_names), stored, RK_WHITE);
    if (white == me_is_listed(rk_text_get(&self->own_names), stored, RK_BLACK))
        return;
    self->found->partial = self->count == SURVEYED_GAMES;
    if (!self->found->partial)
        self->games[self->count++] =
            (own_game){arena_text(self->memory, stored->id), white ? RK_WHITE : RK_BLACK};
}

static bool find_own_games(surveyor *self, const char *profile, rk_problem *problem)
{
    app *owner = self->owner;
    bool listed = me_list(&self->own_names, owner, profile, problem);
    for (bool more = true; listed && more; more = self->cursor && !self->found->partial) {
        rk_games_query query = {sizeof query, profile, self->cursor, .limit = PAGE_GAMES};
        self->cursor = 0;
        listed = owner->store->list(owner->connection, &query, consider, self, problem);
    }
    rk_text_free(&self->own_names);
    return listed;
}

static game_phase phase_of(const rk_rules *rules, const rk_position *position)
{
    if (insight_of(rules)->phase(rules, position) <= endgame_phase)
        return PHASE_ENDGAME;
    return position_inspect(rules, position).move_number <= LAST_OPENING_MOVE ? PHASE_OPENING
                                                                              : PHASE_MIDDLEGAME;
}

static void tally_moves(surveyor *self, const record *kept, rk_side side)
{
    const rk_rules *rules = self->rules;
    rk_position before = kept->line.start;
    node_id id = ROOT;
    for (uint32_t ply = 0, reached = 0; ply < kept->line.ply; ply++) {
        id = record_node(kept, id)->child;
        double cost;
        if (!finding_read_cost(rk_text_get(&record_notes(kept, id)->finding), &cost))
            continue;
        while (reached < ply)
            position_advance(rules, &before, kept->line.moves[reached++]);
        if (position_inspect(rules, &before).turn != side)
            continue;
        phase_tally *tally = &self->found->phases[phase_of(rules, &before)];
        tally->moves++;
        tally->cost += cost;
    }
}

static void say_opening(rk_text *name, const surveyor *self, const game *line)
{
    const char *named = opening_of(self->owner, line, line->ply).name;
    rk_text_add_bytes(name, named, strcspn(named, ":,"));
    if (*named)
        return;
    char move[RK_MOVE_TEXT_SIZE];
    position_title_move(self->rules, &line->start, line->moves[0], self->voice, move);
    rk_position_info start = position_inspect(self->rules, &line->start);
    say_move_number(name, start.move_number, start.turn);
    rk_text_add(name, move);
}

/* The file of names calls one opening "Sicilian" here and "Sicilian defence" there. */
static size_t stem_length(const char *name)
{
    static const char *const generic[] = {" defence", " defense", " opening", " game"};
    const char *last = strrchr(name, ' ');
    for (size_t i = 0; last && i < RK_COUNT(generic); i++)
        if (strcasecmp(last, generic[i]) == 0)
            return (size_t)(last - name);
    return strlen(name);
}

static opening_tally *find_tally(surveyor *self, const char *name, rk_side side)
{
    survey *found = self->found;
    size_t stem = stem_length(name);
    opening_tally *each = found->openings, *end = each + found->opening_count;
    while (each < end && (each->side != side || strncmp(each->name, name, stem) != 0 ||
                          stem_length(each->name) != stem))
        each++;
    found->opening_count += each == end;
    if (each == end || strlen(name) > strlen(each->name))
        each->name = arena_text(self->memory, name);
    each->side = side;
    return each;
}

static void tally_result(surveyor *self, const game_file *file, rk_side side)
{
    const game *line = &file->record.line;
    rk_result result = record_outcome(&file->record).result;
    if (result == RK_ONGOING || line->ply == 0 || file->setup.origin == RK_ORIGIN_SET_UP)
        return;
    rk_text name = {0};
    say_opening(&name, self, line);
    opening_tally *tally = find_tally(self, rk_text_get(&name), side);
    tally->draws += result == RK_DRAW;
    tally->wins += result == rk_win_for(side);
    tally->losses += result == rk_win_for(rk_other(side));
    rk_text_free(&name);
}

static int most_played_first(const void *left, const void *right)
{
    const opening_tally *a = left, *b = right;
    int order = (int)opening_games(b) - (int)opening_games(a);
    order = order ? order : strcmp(a->name, b->name);
    return order ? order : (int)a->side - (int)b->side;
}

bool survey_make(survey *self, app *owner, const char *profile, const rk_rules *rules,
                 arena *memory, rk_problem *problem)
{
    *self = (survey){.openings = arena_array(memory, SURVEYED_GAMES, sizeof(opening_tally))};
    surveyor work = {self,   owner,
                     rules,  rk_voice_of(problem),
                     memory, .games = arena_array(memory, SURVEYED_GAMES, sizeof(own_game))};
    if (!self->openings || !work.games)
        return rk_out_of_memory(problem);
    if (!find_own_games(&work, profile, problem))
        return false;
    for (const own_game *each = work.games; each < work.games + work.count; each++) {
        game_file file = {0};
        if (game_file_load(&file, owner, each->id, &(rk_problem){0})) {
            tally_moves(&work, &file.record, each->side);
            tally_result(&work, &file, each->side);
        }
        game_file_free(&file);
    }
    qsort(self->openings, self->opening_count, sizeof *self->openings, most_played_first);
    return true;
}
