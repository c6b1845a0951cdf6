/* A game of chess, and scripts written by a test to play it. */
#ifndef TESTS_OPPONENT_FIXTURE_H
#define TESTS_OPPONENT_FIXTURE_H

#include "seats/lua/opponent.h"

#define BUNDLED_LEVEL(name) BUILD_DIR "/share/rookery/ai-scripts/levels/" name ".lua"
#define BALANCED BUILD_DIR "/share/rookery/ai-scripts/personalities/balanced.lua"

/* A personality with these members, which start on its second line. */
#define PERSONALITY(members) "return { name = 'Test',\n" members " }"

/* A personality that runs `code`, which starts on its third line, and then plays a3. */
#define RUNNING(code) PERSONALITY("choose = function(pos, engine)\n" code "\nreturn 'a3' end")

/* Runs a test on a fixture of its own, which is `*state`. */
#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_set_up, fixture_tear_down)

enum { FIXTURE_PATH_SIZE = 512 };

typedef struct fixture {
    game game;
    opponent_turn turn; /* at first, the easy level and the balanced personality */
    opponent_reply reply;
    rk_problem problem;
    char uci[RK_MOVE_TEXT_SIZE]; /* of the reply's move */
    char folder[FIXTURE_PATH_SIZE / 2];
    char paths[2][FIXTURE_PATH_SIZE]; /* by script_kind */
} fixture;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

/* Starts a game of "ultima", "janggi" or the example's "race", which has no search or insight. */
void fixture_set_game(fixture *self, const char *name);

void fixture_set_position(fixture *self, const char *fen);
void fixture_play(fixture *self, const char *move);

/* Writes a script, and makes it the turn's level or personality. */
void fixture_write(fixture *self, script_kind kind, const char *source);

/* Asks for a move, which must be legal whether or not the scripts succeed. */
bool fixture_think(fixture *self);

/* The move of scripts that must succeed. */
const char *fixture_move(fixture *self);
const char *fixture_move_of(fixture *self, const char *personality);

typedef struct faulty_script {
    const char *source;
    int line;
    const char *words; /* part of the message */
} faulty_script;

void fixture_expect_faults(fixture *self, script_kind kind, const faulty_script *scripts,
                           size_t count);

#endif
