#include "mine/collection.h"

#include "base/paths.h"
#include "base/text_file.h"
#include "saving/puzzles/csv.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static bool knows(const collection *self, const char *text)
{
    uint64_t digest = rk_digest(text, strlen(text));
    return memmem(rk_text_get(&self->known), self->known.length, &digest, sizeof digest) != NULL;
}

static bool remember(void *context, const puzzle *read, rk_problem *problem)
{
    collection *self = context;
    const uint64_t digests[] = {rk_digest(read->id, strlen(read->id)),
                                rk_digest(read->moves, strlen(read->moves))};
    rk_text_add_bytes(&self->known, (const char *)digests, sizeof digests);
    return !self->known.failed || rk_out_of_memory(problem);
}

static bool count(void *context, const puzzle *read, rk_problem *problem)
{
    spread_count(&((collection *)context)->counts, read);
    return remember(context, read, problem);
}

static bool append(const collection *self, const char *text, rk_problem *problem)
{
    return (fputs(text, self->file) >= 0 && fflush(self->file) == 0) ||
           fail_to_write(self->path, problem);
}

/* A row that a full disk cut short must not spoil the next. */
static bool begin_row(const collection *self, rk_problem *problem)
{
    off_t size = lseek(fileno(self->file), 0, SEEK_END);
    char last = '\n';
    if (size <= 0 || pread(fileno(self->file), &last, 1, size - 1) != 1)
        return append(self, PUZZLE_CSV_HEADER, problem);
    return last == '\n' || append(self, "\n", problem);
}

static bool remember_bundled(collection *self, const rk_rules *rules, rk_problem *problem)
{
    char *path = puzzle_csv_bundled_path(rules->component.name);
    puzzle_csv_reader reader = {.take = remember, .context = self};
    bool read = path ? access(path, F_OK) != 0 || puzzle_csv_read(path, &reader, problem)
                     : rk_out_of_memory(problem);
    free(path);
    return read;
}

bool collection_open(collection *self, const rk_rules *rules, uint32_t wanted, rk_problem *problem)
{
    *self = (collection){puzzle_csv_mined_path(rules->component.name), .counts.wanted = wanted};
    if (!self->path)
        return rk_out_of_memory(problem);
    self->file = path_make_parents(self->path) ? fopen(self->path, "a+e") : NULL;
    if (!self->file)
        return fail_to_write(self->path, problem);
    if (flock(fileno(self->file), LOCK_EX | LOCK_NB) != 0)
        return RK_FAIL(problem, "not_written", "Puzzles are already being mined into {1}.",
                       self->path);
    puzzle_csv_reader reader = {rules, count, puzzle_csv_complain, .context = self};
    return begin_row(self, problem) && puzzle_csv_read(self->path, &reader, problem) &&
           remember_bundled(self, rules, problem);
}

void collection_close(collection *self)
{
    if (self->file)
        fclose(self->file);
    free(self->path);
    rk_text_free(&self->known);
}

bool collection_is_full(const collection *self)
{
    return self->counts.total >= self->counts.wanted;
}

bool collection_offer(collection *self, const puzzle *offered, rk_problem *problem)
{
    if (collection_is_full(self) || knows(self, offered->id) || knows(self, offered->moves))
        return true;
    rk_text row = {0};
    puzzle_csv_write(&row, offered);
    bool added = (!row.failed || rk_out_of_memory(problem)) && append(self, row.bytes, problem) &&
                 count(self, offered, problem);
    rk_text_free(&row);
    return added;
}
