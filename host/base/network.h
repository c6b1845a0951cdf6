/* A network in memory and in its file, whose format docs/training.md gives. Any thread. */
#ifndef HOST_BASE_NETWORK_H
#define HOST_BASE_NETWORK_H

#include <rookery/search.h>

enum { MOST_GENERATIONS = 64 };

typedef struct generation {
    uint64_t positions; /* that had been played when it was fitted */
    int32_t elo;        /* over no network: the sum of the matches won so far */
} generation;

typedef struct network {
    rk_search search; /* the game's, playing with this network */
    rk_network values;
    const rk_rules *rules;
    generation line[MOST_GENERATIONS]; /* its last forebears, and itself */
    uint32_t line_length;
    struct network *next; /* for its owner */
    _Alignas(64) int16_t rows[];
} network;

/* Whether a search can play with one. */
bool search_takes_network(const rk_search *search);

/* The other game whose networks serve these rules and this search, or NULL. */
const char *network_kin(const rk_rules *rules, const rk_search *search);

/* One that changes no score, for the caller to free(); or NULL. */
network *network_new(const rk_rules *rules, const rk_search *search);

/* Refuses with "bad_network", naming the file, one that is not whole or not for them. */
network *network_read(const char *path, const rk_rules *rules, const rk_search *search,
                      rk_problem *problem);

/* The file is replaced whole or not at all. */
bool network_write(const network *self, const char *path, rk_problem *problem);

/* That it has learnt from; 0 for NULL. */
uint64_t network_positions(const network *self);

/* Makes `self` the next generation after `parent`, which may be NULL. */
void network_descend(network *self, const network *parent, uint64_t positions, int32_t elo_gained);

#endif
