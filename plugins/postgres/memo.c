#include "memo.h"

#include "query.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ANSWERS = 1 << 16, MOST_ANSWER_BYTES = 1024 };

typedef struct answer {
    rk_text question; /* the statement's address, and its arguments */
    uint32_t changes; /* of its topic, before it was asked */
    int columns;
    rk_text cells; /* each with its NUL */
} answer;

topic topic_of(char kind, const char *name, const char *detail, size_t detail_length)
{
    uint64_t digest = rk_mix(rk_digest(name, strlen(name)), rk_digest(detail, detail_length));
    return (topic)rk_mix(digest, (uint64_t)kind);
}

void memo_forget(memo *self, topic changed)
{
    self->changes[changed]++;
}

static void free_answer(void *item)
{
    answer *self = item;
    rk_text_free(&self->question);
    rk_text_free(&self->cells);
    free(self);
}

void memo_free(memo *self)
{
    tdestroy(self->answers, free_answer);
    self->answers = NULL;
    self->count = 0;
}

static int compare_questions(const void *a, const void *b)
{
    const rk_text *one = a, *other = b;
    if (one->length != other->length)
        return one->length < other->length ? -1 : 1;
    return memcmp(one->bytes, other->bytes, one->length);
}

static void keep_row(void *context, const char *const *cells)
{
    answer *self = context;
    for (int i = 0; i < self->columns; i++)
        rk_text_add_bytes(&self->cells, cells[i], strlen(cells[i]) + 1);
}

static void replay(const answer *self, row_reader *read, void *context)
{
    for (size_t at = 0; at < self->cells.length;) {
        const char *cells[MOST_CELLS];
        for (int i = 0; i < self->columns; at += strlen(cells[i++]) + 1)
            cells[i] = self->cells.bytes + at;
        read(context, cells);
    }
}

static void remember(memo *self, answer *fresh)
{
    if (self->count == MOST_ANSWERS)
        memo_free(self);
    answer **place = fresh->cells.length <= MOST_ANSWER_BYTES
                         ? tsearch(fresh, &self->answers, compare_questions)
                         : NULL;
    if (!place) {
        free_answer(fresh);
    } else if (*place == fresh) {
        self->count++;
    } else {
        free_answer(*place);
        *place = fresh;
    }
}

static bool ask(rk_connection *connection, answer wanted, const query *asked, row_reader *read,
                void *context, rk_problem *problem)
{
    uint32_t blanks = connection->news.blanks;
    answer *fresh = malloc(sizeof *fresh);
    if (!fresh) {
        rk_text_free(&wanted.question);
        return rk_out_of_memory(problem);
    }
    *fresh = wanted;
    bool done = query_read(connection, *asked, keep_row, fresh, problem) &&
                (!fresh->cells.failed || rk_out_of_memory(problem));
    if (done)
        replay(fresh, read, context);
    if (done && blanks == connection->news.blanks && !fresh->question.failed)
        remember(&connection->memo, fresh);
    else
        free_answer(fresh);
    return done;
}

bool memo_read(rk_connection *connection, topic about, const query *asked, int columns,
               row_reader *read, void *context, rk_problem *problem)
{
    if (!connection->waiter)
        return query_read(connection, *asked, read, context, problem);
    answer wanted = {.changes = connection->memo.changes[about], .columns = columns};
    rk_text_add_bytes(&wanted.question, (const char *)&asked->sql, sizeof asked->sql);
    for (int i = 0; i < asked->argument_count; i++)
        rk_text_add_bytes(&wanted.question, asked->arguments[i], strlen(asked->arguments[i]) + 1);
    answer **known = wanted.question.failed
                         ? NULL
                         : tfind(&wanted, &connection->memo.answers, compare_questions);
    if (!known || (*known)->changes != wanted.changes)
        return ask(connection, wanted, asked, read, context, problem);
    rk_text_free(&wanted.question);
    replay(*known, read, context);
    return true;
}
