/* nodes NODES RULES SEARCH PLUGIN...: the nodes that a search visits in a second of CPU time.
 * nodes.py compiles it against the headers of each release that it compares. */
#include <rookery/search.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { POSITIONS = 4, PLIES_BETWEEN = 3, HASH_BYTES = 16 << 20 };

static const void *find(char **files, rk_kind kind, const char *name)
{
    for (; *files; files++) {
        void *library = dlopen(*files, RTLD_NOW);
        const rk_plugin *entry = library ? dlsym(library, RK_ENTRY_SYMBOL) : NULL;
        for (size_t i = 0; entry && entry->components[i]; i++) {
            const rk_component *each = entry->components[i];
            if (each->kind == kind && strcmp(each->name, name) == 0)
                return !entry->init || entry->init(NULL) ? each : NULL;
        }
    }
    return NULL;
}

/* By the move's text, since a release may list the moves in another order. */
static unsigned lot_of(const rk_rules *rules, const rk_position *position, rk_move move)
{
    char text[RK_MOVE_TEXT_SIZE];
    rules->write_move(rules, position, move, RK_NOTATION_UCI, text);
    unsigned lot = 0;
    for (const char *letter = text; *letter; letter++)
        lot = (lot + (unsigned char)*letter) * 2654435761U;
    return lot;
}

static void play_on(const rk_rules *rules, rk_position *position)
{
    for (int ply = 0; ply < PLIES_BETWEEN; ply++) {
        rk_move moves[RK_MAX_MOVES];
        rk_position before = *position;
        size_t count = rules->moves(rules, &before, moves);
        for (size_t i = 1; i < count; i++)
            if (lot_of(rules, &before, moves[i]) > lot_of(rules, &before, moves[0]))
                moves[0] = moves[i];
        if (count > 0)
            rules->play(rules, &before, moves[0], position);
    }
}

int main(int count, char **words)
{
    const rk_rules *rules = count > 4 ? find(words + 4, RK_KIND_RULES, words[2]) : NULL;
    const rk_search *search = rules ? find(words + 4, RK_KIND_SEARCH, words[3]) : NULL;
    rk_searcher *searcher = search ? search->create(search, HASH_BYTES) : NULL;
    if (!searcher) {
        fputs("Usage: nodes NODES RULES SEARCH PLUGIN...\n", stderr);
        return EXIT_FAILURE;
    }
    rk_position position;
    rules->start(rules, 0, &position);
    rk_search_request request = {.size = sizeof request,
                                 .rules = rules,
                                 .position = &position,
                                 .nodes = strtoull(words[1], NULL, 10) / POSITIONS,
                                 .lines = 1,
                                 .threads = 1};
    uint64_t nodes = 0;
    clock_t started = clock();
    for (int i = 0; i < POSITIONS; i++) {
        play_on(rules, &position);
        nodes += search->run(searcher, &request)->nodes;
    }
    printf("%.0f\n", (double)nodes * CLOCKS_PER_SEC / (double)(clock() - started));
    search->destroy(searcher);
    return EXIT_SUCCESS;
}
