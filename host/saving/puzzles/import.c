#include "saving/puzzles/import.h"

#include "base/arena.h"
#include "base/progress_line.h"
#include "base/report.h"
#include "saving/puzzles/csv.h"
#include "saving/puzzles/sources.h"
#include "saving/puzzles/spellings.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* Each transaction writes the last page of every theme and band again, so they are large. */
enum { BATCH = 25000 };

typedef struct importing {
    const puzzle_solver *solver;
    import_count *count;
    rk_stored_puzzle *batch;
    uint32_t waiting;
    arena memory;
    double share; /* of the file that has been read */
} importing;

static bool store_batch(importing *self, rk_problem *problem)
{
    app *owner = self->solver->owner;
    uint32_t taken = 0;
    bool stored = self->waiting == 0 ||
                  ((!self->memory.failed || rk_out_of_memory(problem)) &&
                   owner->store->add_puzzles(owner->connection, self->solver->rules->component.name,
                                             self->batch, self->waiting, &taken, problem));
    self->count->stored += taken;
    self->count->known += stored ? self->waiting - taken : 0;
    self->waiting = 0;
    arena_free(&self->memory);
    return stored;
}

static void show_progress(const importing *self, const rk_voice *voice)
{
    rk_text words = {0};
    RK_SAY(&words, voice, "Puzzles read: {1}",
           rk_number(self->count->stored + self->count->known).text);
    progress_line_show(self->share, &words);
}

typedef struct respelling {
    importing *import;
    const puzzle *read;
    char id[PUZZLE_ID_SIZE]; /* under which it is stored, or else the first that is free */
    bool failed;
    rk_problem *problem;
} respelling;

static bool try_spelling(void *context, const char *id)
{
    respelling *self = context;
    puzzle stored;
    self->failed = !store_batch(self->import, self->problem) ||
                   !puzzle_find_imported(self->import->solver, id, &stored, self->problem);
    if (self->failed)
        return false;
    bool is_it = stored.id[0] && strcmp(stored.fen, self->read->fen) == 0 &&
                 strcmp(stored.moves, self->read->moves) == 0;
    if (is_it || (!stored.id[0] && !self->id[0]))
        rk_copy(self->id, sizeof self->id, id);
    return !is_it;
}

static bool take(void *context, const puzzle *read, rk_problem *problem)
{
    importing *self = context;
    respelling spelt = {self, read, .problem = problem};
    id_spellings(read->id, try_spelling, &spelt);
    if (spelt.failed)
        return false;
    arena *memory = &self->memory;
    self->batch[self->waiting++] = (rk_stored_puzzle){
        arena_text(memory, spelt.id[0] ? spelt.id : read->id), arena_text(memory, read->fen),
        arena_text(memory, read->moves), arena_text(memory, read->themes), .rating = read->rating};
    if (self->waiting < BATCH)
        return true;
    bool stored = store_batch(self, problem);
    show_progress(self, rk_voice_of(problem));
    return stored;
}

static void refuse(void *context, const rk_problem *why)
{
    ((importing *)context)->count->bad++;
    report_message(why->detail);
}

bool puzzles_import(const puzzle_solver *solver, const char *path, import_count *count,
                    rk_problem *problem)
{
    importing self = {solver, count, calloc(BATCH, sizeof *self.batch), .share = 0};
    puzzle_csv_reader reader = {solver->rules, take, refuse, &self, &self.share};
    bool done = (self.batch || rk_out_of_memory(problem)) && app_connect(solver->owner, problem) &&
                puzzle_csv_read(path, &reader, problem);
    done = store_batch(&self, done ? problem : NULL) && done;
    progress_line_clear();
    arena_free(&self.memory);
    free(self.batch);
    return done;
}
