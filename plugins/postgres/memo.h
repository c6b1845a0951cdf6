/* Small answers that a server remembers, so that a change to one game costs no question about each
 * of the others. Every answer is about a topic, and every change names the topics that it touches.
 * A topic is only a number, so that a notification shows no name. */
#ifndef POSTGRES_STORE_MEMO_H
#define POSTGRES_STORE_MEMO_H

#include <rookery/support/text.h>

enum { TOPIC_COUNT = 1 << 16 };

typedef uint16_t topic;

topic topic_of(char kind, const char *name, const char *detail, size_t detail_length);

/* Starts zeroed. */
typedef struct memo {
    void *answers; /* a tree of <search.h> */
    size_t count;
    uint32_t changes[TOPIC_COUNT];
} memo;

void memo_forget(memo *self, topic changed);
void memo_free(memo *self);

struct query;
struct rk_connection;

/* As query_read(). */
bool memo_read(struct rk_connection *connection, topic about, const struct query *asked,
               int columns, void (*read)(void *context, const char *const *cells), void *context,
               rk_problem *problem);

#endif
