#include "fixture.h"

#include "unit.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { HASH_BYTES = 1 << 20 };

static const void *find_component(const char *file, rk_kind kind, const char *name)
{
    void *library = dlopen(file, RTLD_NOW | RTLD_NODELETE);
    assert_non_null(library);
    const rk_plugin *plugin = dlsym(library, RK_ENTRY_SYMBOL);
    assert_true(!plugin->init || plugin->init(NULL));
    dlclose(library);
    for (const rk_component *const *component = plugin->components; *component; component++)
        if ((*component)->kind == kind && strcmp((*component)->name, name) == 0)
            return *component;
    return NULL;
}

int fixture_set_up(void **state)
{
    const rk_rules *rules =
        find_component(BUILD_DIR "/lib/rookery/chess.so", RK_KIND_RULES, "chess");
    const rk_search *search =
        find_component(BUILD_DIR "/lib/rookery/chess.so", RK_KIND_SEARCH, "chess");
    fixture *self = rules && search ? calloc(1, sizeof *self) : NULL;
    if (!self)
        return -1;

    rk_position start;
    rules->start(rules, 0, &start);
    game_init(&self->game, rules, &start);
    self->turn = (opponent_turn){
        .game = &self->game,
        .search = search,
        .searcher = search->create(search, HASH_BYTES),
        .level_path = BUNDLED_LEVEL("easy"),
        .personality_path = BALANCED,
        .threads = 1,
    };
    snprintf(self->folder, sizeof self->folder, "%s",
             P_tmpdir "/rookery-scripts-in-a-folder-with-a-name-that-lua-would-cut-short-XXXXXX");
    *state = self;
    return mkdtemp(self->folder) ? 0 : -1;
}

int fixture_tear_down(void **state)
{
    fixture *self = *state;
    for (size_t i = 0; i < RK_COUNT(self->paths); i++)
        unlink(self->paths[i]);
    int status = rmdir(self->folder);
    opponent_reply_free(&self->reply);
    self->turn.search->destroy(self->turn.searcher);
    game_free(&self->game);
    free(self);
    return status;
}

void fixture_set_game(fixture *self, const char *name)
{
    char plugin[FIXTURE_PATH_SIZE];
    snprintf(plugin, sizeof plugin, "%s/lib/rookery/%s.so", BUILD_DIR, name);
    bool is_race = strcmp(name, "race") == 0;
    const rk_rules *rules = find_component(is_race ? BUILD_DIR "/plugins/example/race.so" : plugin,
                                           RK_KIND_RULES, name);
    const rk_search *search = find_component(is_race ? BUILD_DIR "/lib/rookery/search.so" : plugin,
                                             RK_KIND_SEARCH, is_race ? RK_GENERIC_SEARCH : name);
    if (!rules || !search)
        abort();

    rk_position start;
    rules->start(rules, 0, &start);
    game_free(&self->game);
    game_init(&self->game, rules, &start);
    self->turn.search->destroy(self->turn.searcher);
    self->turn.search = search;
    self->turn.searcher = search->create(search, HASH_BYTES);
}

void fixture_set_position(fixture *self, const char *fen)
{
    const rk_rules *rules = self->game.rules;
    rk_position position;
    assert_true(rules->read_fen(rules, fen, &position, NULL));
    game_free(&self->game);
    game_init(&self->game, rules, &position);
}

void fixture_play(fixture *self, const char *move)
{
    rk_move read;
    assert_true(position_read_move(self->game.rules, &self->game.position, move, &read, NULL));
    assert_true(game_play(&self->game, read, NULL));
}

void fixture_write(fixture *self, script_kind kind, const char *source)
{
    char path[FIXTURE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.lua", self->folder,
             kind == SCRIPT_LEVEL ? "depth" : "style");
    FILE *file = fopen(path, "we");
    assert_non_null(file);
    fputs(source, file);
    assert_int_equal(fclose(file), 0);

    memcpy(self->paths[kind], path, sizeof path);
    if (kind == SCRIPT_LEVEL)
        self->turn.level_path = self->paths[kind];
    else
        self->turn.personality_path = self->paths[kind];
}

bool fixture_think(fixture *self)
{
    opponent_reply_free(&self->reply);
    bool succeeded = opponent_move(&self->turn, &self->reply, &self->problem);

    const rk_rules *rules = self->game.rules;
    rk_move legal[RK_MAX_MOVES];
    size_t count = rules->moves(rules, &self->game.position, legal);
    while (count > 0 && legal[count - 1] != self->reply.move)
        count--;
    assert_true(count > 0);
    rules->write_move(rules, &self->game.position, self->reply.move, RK_NOTATION_UCI, self->uci);
    return succeeded;
}

const char *fixture_move(fixture *self)
{
    if (!fixture_think(self))
        fail_msg("%s", self->problem.detail);
    return self->uci;
}

const char *fixture_move_of(fixture *self, const char *personality)
{
    fixture_write(self, SCRIPT_PERSONALITY, personality);
    return fixture_move(self);
}

void fixture_expect_faults(fixture *self, script_kind kind, const faulty_script *scripts,
                           size_t count)
{
    for (const faulty_script *script = scripts; script < scripts + count; script++) {
        fixture_write(self, kind, script->source);
        if (fixture_think(self))
            fail_msg("No fault was found in %s", script->source);

        char start[RK_DETAIL_SIZE];
        snprintf(start, sizeof start, "%s:%d: ", self->paths[kind], script->line);
        const char *detail = self->problem.detail;
        if (strncmp(detail, start, strlen(start)) != 0 || !strstr(detail, script->words))
            fail_msg("%s\ngave %s", script->source, detail);
        assert_string_equal(self->problem.code, "script_error");
    }
}
