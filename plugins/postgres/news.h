/* Hearing of what others change, by LISTEN and NOTIFY, and of their deaths, by a heartbeat.
 *
 * Whatever was said while the line was down is lost, so a line that comes or goes counts as a
 * change to everything. A notification is a letter and the topics that have changed: "d 17 4100".
 */
#ifndef POSTGRES_STORE_NEWS_H
#define POSTGRES_STORE_NEWS_H

#include "memo.h"

#include <rookery/shared_store.h>

#define CHANNEL "'rookery'"

/* These are notifications, or their letters. */
#define NEWS_OF_DATA "d"
#define NEWS_OF_HOLDS "h"
#define NEWS_OF_ALL "*"
#define NEWS_OF_ARRIVAL "+"

typedef struct news {
    uint64_t edition;
    uint32_t blanks;    /* how often all was forgotten */
    bool holds_changed; /* since hear() last said so */
    int64_t company;    /* other connections, as far as is known */
    int descriptor;     /* over the line and the timer; -1 until it is asked for */
    int timer;
    int64_t last_beat;
    rk_text orphans; /* each with its NUL */
} news;

typedef struct notice {
    char text[24];
} notice;

/* What a change tells the others. This connection's own memo learns of it here. */
notice notice_of(rk_connection *connection, const char *letter, topic one, topic another);
const char *notice_of_all(rk_connection *connection);

/* Takes in the notifications that have arrived. */
void news_collect(rk_connection *connection);

void news_line_changed(rk_connection *connection);
void news_close(news *self);

uint64_t news_edition(rk_connection *connection);
int news_watch(rk_connection *connection);
bool news_hear(rk_connection *connection);
bool news_is_current(rk_connection *connection);
void news_catch_up(rk_connection *connection);
bool news_next_orphan(rk_connection *connection, char name[RK_HOLD_NAME_SIZE]);
int64_t news_now(rk_connection *connection);

#endif
