#include "saving/library/search.h"

#include "base/fold.h"
#include "saving/library/changes.h"
#include "saving/library/entry.h"
#include "saving/library/me.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* A batch is one wait for the disk, and short enough for other processes to wait out. */
enum { BATCH_GAMES = 256 };

typedef struct batch {
    app *owner;
    rk_stored_game games[BATCH_GAMES];
    uint32_t count;
    arena memory;
} batch;

static void add_to_batch(void *context, const rk_stored_game *stored)
{
    batch *self = context;
    if (self->count == BATCH_GAMES)
        return;
    game_file file = {0};
    bool read = game_file_read(&file, self->owner, stored, &(rk_problem){0});
    self->games[self->count++] = (rk_stored_game){
        .size = sizeof *stored,
        .id = arena_text(&self->memory, stored->id),
        .revision = stored->revision,
        .variant = arena_text(&self->memory, stored->variant),
        .entry = entry_make(self->owner, stored, read ? &file.record.line : NULL, &self->memory)};
    game_file_free(&file);
}

static bool index_batch(app *owner, const char *profile, const rk_rules *rules, uint32_t *taken,
                        rk_problem *problem)
{
    batch self = {.owner = owner};
    const rk_store *store = owner->store;
    *taken = 0;
    bool done = store->list_unindexed(owner->connection, profile, rules->component.name,
                                      entry_method(owner, rules), BATCH_GAMES, add_to_batch, &self,
                                      problem) &&
                (!self.memory.failed || rk_out_of_memory(problem)) &&
                (self.count == 0 ||
                 store->index_games(owner->connection, self.games, self.count, taken, problem));
    arena_free(&self.memory);
    return done;
}

/* It ends with a round that finds nothing, since a store may drop entries at any time. */
static bool catch_up(app *owner, const char *profile, rk_problem *problem)
{
    if (!app_connect(owner, problem))
        return false;
    for (bool again = true; again;) {
        again = false;
        for (const loaded_component *each = owner->plugins.components; each; each = each->next) {
            uint32_t taken = 0;
            if (each->component->kind == RK_KIND_RULES &&
                !index_batch(owner, profile, (const rk_rules *)each->component, &taken, problem))
                return false;
            again |= taken > 0;
        }
        if (again)
            library_forget(owner);
    }
    return true;
}

bool library_search_is_empty(const library_search *wanted)
{
    return (!wanted->text || !*wanted->text) && wanted->whose == WHOSE_ANY &&
           wanted->result == WANTED_ANY && !wanted->rules;
}

static uint32_t results_for(const library_search *wanted, rk_side side)
{
    enum { WHITE_WINS = 1 << RK_WHITE_WINS, BLACK_WINS = 1 << RK_BLACK_WINS };
    static const uint32_t results[][2] = {
        [WANTED_ANY] = {UINT32_MAX, UINT32_MAX},
        [WANTED_WON] = {WHITE_WINS, BLACK_WINS},
        [WANTED_LOST] = {BLACK_WINS, WHITE_WINS},
        [WANTED_DRAW] = {1 << RK_DRAW, 1 << RK_DRAW},
        [WANTED_WHITE_WINS] = {WHITE_WINS, WHITE_WINS},
        [WANTED_BLACK_WINS] = {BLACK_WINS, BLACK_WINS},
        [WANTED_UNFINISHED] = {1 << RK_ONGOING, 1 << RK_ONGOING},
    };
    bool other_side = wanted->whose == (side == RK_WHITE ? WHOSE_MINE_BLACK : WHOSE_MINE_WHITE);
    return other_side ? 0 : results[wanted->result][side];
}

static bool make_criteria(rk_criteria *criteria, app *owner, const char *profile,
                          const library_search *wanted, arena *memory, rk_problem *problem)
{
    bool mine =
        wanted->whose != WHOSE_ANY || wanted->result == WANTED_WON || wanted->result == WANTED_LOST;
    rk_text words = {0}, players = {0};
    fold_words(&words, wanted->text ? wanted->text : "");
    bool named = !mine || me_list(&players, owner, profile, problem);
    const rk_rules *rules = wanted->rules;
    *criteria =
        (rk_criteria){.words = arena_take(memory, &words),
                      .players = arena_take(memory, &players),
                      .results = {results_for(wanted, RK_WHITE), results_for(wanted, RK_BLACK)},
                      .variant = rules ? rules->component.name : "",
                      .key = rules ? position_inspect(rules, &wanted->position).key : 0};
    return named && (!memory->failed || rk_out_of_memory(problem));
}

bool library_list(app *owner, rk_games_query query, const library_search *wanted,
                  rk_game_visitor *visit, void *context, rk_problem *problem)
{
    arena memory = {0};
    rk_criteria criteria;
    query.criteria = library_search_is_empty(wanted) ? NULL : &criteria;
    bool listed = app_connect(owner, problem) &&
                  (!query.criteria ||
                   (catch_up(owner, query.profile, problem) &&
                    make_criteria(&criteria, owner, query.profile, wanted, &memory, problem))) &&
                  owner->store->list(owner->connection, &query, visit, context, problem);
    arena_free(&memory);
    return listed;
}

/* What decides an answer, while this process changes nothing. */
typedef struct question {
    const rk_rules *rules;
    uint64_t key, edition;
    whose_games whose;
} question;

typedef struct last_explored {
    explored answer;
    question asked;
    char profile[];
} last_explored;

static bool answers(const last_explored *last, const char *profile, const question *asked)
{
    return last && last->asked.rules == asked->rules && last->asked.key == asked->key &&
           last->asked.edition == asked->edition && last->asked.whose == asked->whose &&
           strcmp(last->profile, profile) == 0;
}

static bool count_moves(explored *found, app *owner, const char *profile,
                        const library_search *wanted, rk_problem *problem)
{
    const rk_rules *rules = wanted->rules;
    found->count = (uint32_t)rules->moves(rules, &wanted->position, found->moves);
    for (uint32_t i = 0; i < found->count; i++) {
        rk_position next;
        rules->play(rules, &wanted->position, found->moves[i], &next);
        found->counts[i].key = position_inspect(rules, &next).key;
    }
    arena memory = {0};
    rk_criteria criteria;
    bool counted = make_criteria(&criteria, owner, profile, wanted, &memory, problem) &&
                   owner->store->count_moves(owner->connection, profile, &criteria, found->counts,
                                             found->count, problem);
    arena_free(&memory);
    return counted;
}

const explored *library_explore(app *owner, const char *profile, const rk_rules *rules,
                                const rk_position *position, whose_games whose, rk_problem *problem)
{
    if (!catch_up(owner, profile, problem))
        return NULL;
    question asked = {rules, position_inspect(rules, position).key,
                      owner->store->edition(owner->connection), whose};
    if (answers(owner->explored, profile, &asked))
        return &owner->explored->answer;
    library_forget(owner);
    size_t size = strlen(profile) + 1;
    last_explored *last = calloc(1, sizeof *last + size);
    library_search wanted = {.whose = whose, .rules = rules, .position = *position};
    if (!(last ? count_moves(&last->answer, owner, profile, &wanted, problem)
               : rk_out_of_memory(problem))) {
        free(last);
        return NULL;
    }
    last->asked = asked;
    memcpy(last->profile, profile, size);
    owner->explored = last;
    return &last->answer;
}
