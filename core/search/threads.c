/* Lazy SMP: more threads search the same position, and help only by what they leave in the table.
 */
#include "searcher.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

enum { MOST_HELPERS = 255, STACK_BYTES = 4 << 20 };

struct search_helper {
    rk_searcher searcher;
    rk_search_request request;
    pthread_t thread;
    bool running;
    atomic_bool stop;
    _Atomic uint64_t nodes;
    search_helper *next;
};

static bool helper_should_stop(void *context)
{
    search_helper *self = context;
    atomic_store_explicit(&self->nodes, self->searcher.nodes, memory_order_relaxed);
    return atomic_load_explicit(&self->stop, memory_order_relaxed);
}

static void *help(void *context)
{
    search_helper *self = context;
    helper_search(&self->searcher, &self->request);
    helper_should_stop(self);
    return NULL;
}

/* Signals are for the program's own threads. */
static bool start_thread(search_helper *helper)
{
    pthread_attr_t attributes;
    sigset_t all, before;
    sigfillset(&all);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&helper->thread, &attributes, help, helper) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

static void start_helper(search_helper *helper, const rk_searcher *leader)
{
    helper->searcher.table = leader->table;
    network_start(&helper->searcher.network, leader->network.network);
    helper->request = *leader->request;
    helper->request.milliseconds = 0;
    helper->request.progress = NULL;
    helper->request.should_stop = helper_should_stop;
    helper->request.context = helper;
    atomic_store(&helper->stop, false);
    helper->running = start_thread(helper);
}

/* Where memory or threads run out, the search makes do with fewer. */
void helpers_start(rk_searcher *searcher)
{
    const rk_search_request *request = searcher->request;
    for (search_helper *helper = searcher->helpers; helper; helper = helper->next)
        atomic_store(&helper->nodes, 0);
    if (!searcher->uses_margins || request->nodes || searcher->root_count == 0)
        return;
    search_helper **link = &searcher->helpers;
    for (uint32_t count = 1; count < request->threads && count <= MOST_HELPERS; count++) {
        if (!*link)
            *link = calloc(1, sizeof **link);
        if (!*link)
            return;
        start_helper(*link, searcher);
        link = &(*link)->next;
    }
}

void helpers_stop(rk_searcher *searcher)
{
    for (search_helper *helper = searcher->helpers; helper; helper = helper->next)
        atomic_store(&helper->stop, true);
    for (search_helper *helper = searcher->helpers; helper; helper = helper->next) {
        if (helper->running)
            pthread_join(helper->thread, NULL);
        helper->running = false;
    }
}

uint64_t helpers_nodes(const rk_searcher *searcher)
{
    uint64_t nodes = 0;
    for (search_helper *helper = searcher->helpers; helper; helper = helper->next)
        nodes += atomic_load_explicit(&helper->nodes, memory_order_relaxed);
    return nodes;
}

void helpers_free(rk_searcher *searcher)
{
    while (searcher->helpers) {
        search_helper *helper = searcher->helpers;
        searcher->helpers = helper->next;
        free(helper);
    }
}
