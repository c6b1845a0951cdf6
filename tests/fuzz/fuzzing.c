#include "fuzzing.h"

#include "api/program.h"

#include <rookery/support/utf8.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerInitialize(const int *count, char **const *arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char *const game_names[] = {"chess", "chess960", "ultima"};

static app owner;
static const rk_rules *games[RK_COUNT(game_names) + 1];
static const rk_voice *languages[2];
static char *scratch_folder, *scratch_file;

void fuzz_fail(const char *file, int line, const char *claim, const char *evidence)
{
    fprintf(stderr, "%s:%d: not true: %s\n%s\n", file, line, claim, evidence);
    abort();
}

void require_same(const char *expected, const char *actual)
{
    if (strcmp(expected, actual) != 0)
        fprintf(stderr, "Expected:\n%s\n", expected);
    REQUIRE(strcmp(expected, actual) == 0, actual);
}

void require_harmless(const char *text, const char *allowed)
{
    REQUIRE(rk_utf8_is_valid(text), text);
    for (const char *at = text; *at;) {
        char first = *at;
        uint32_t character = rk_utf8_next(&at);
        REQUIRE(!rk_is_control(character) || strchr(allowed, first), text);
    }
}

void require_reason(const rk_problem *problem)
{
    REQUIRE(*problem->code && *problem->detail, problem->detail);
    require_harmless(problem->detail, "");
}

void require_legal(const rk_rules *rules, const rk_position *position, rk_move move)
{
    rk_move legal[RK_MAX_MOVES];
    size_t count = rules->moves(rules, position, legal);
    size_t index = 0;
    while (index < count && legal[index] != move)
        index++;
    REQUIRE(index < count, "The move is not among the legal ones.");
}

void require_notation(const rk_rules *rules, const rk_position *position, rk_move move)
{
    for (rk_notation notation = RK_NOTATION_UCI; notation <= RK_NOTATION_SAN; notation++) {
        char text[RK_MOVE_TEXT_SIZE];
        rules->write_move(rules, position, move, notation, text);
        rk_move read = RK_NO_MOVE;
        REQUIRE(rules->read_move(rules, position, text, &read, NULL) && read == move, text);
    }
}

char *take_line(const char **text)
{
    if (!**text)
        return NULL;
    size_t length = strcspn(*text, "\n");
    char *line = strndup(*text, length);
    *text += length + ((*text)[length] == '\n');
    return line;
}

void write_file(const char *path, const void *bytes, size_t size)
{
    unlink(path); /* some file systems flush a file that is overwritten */
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path);
}

static void remove_scratch(void)
{
    unlink(scratch_file);
    rmdir(scratch_folder);
}

/* It is also the home folder, so that nothing of the user's is read or written. */
static void make_scratch(void)
{
    const char *temporary = getenv("TMPDIR");
    scratch_folder = path_join(temporary ? temporary : "/tmp", "rookery-fuzz-XXXXXX");
    REQUIRE(scratch_folder && mkdtemp(scratch_folder), "There is no temporary folder.");
    scratch_file = path_join(scratch_folder, "input");
    atexit(remove_scratch);
    static const char *const homes[] = {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                        "XDG_STATE_HOME"};
    for (size_t i = 0; i < RK_COUNT(homes); i++)
        setenv(homes[i], scratch_folder, true);
}

/* libFuzzer is guided only by the plugins that are loaded before the first input. */
int LLVMFuzzerInitialize(const int *count, char **const *arguments)
{
    (void)count;
    (void)arguments;
    make_scratch();
    rk_problem problem = {0};
    REQUIRE(app_open(&owner, &problem), problem.detail);
    owner.random = 0;
    owner.seeded = true;
    settings_put(&owner.settings, SETTING_PERSISTENCE, strdup("false"), NULL);
    REQUIRE(app_configure(&owner, NULL, &problem), problem.detail);
    loader_demand(&owner.plugins, RK_KIND_FRONTEND, "uci", NULL); /* not built for every target */
    for (size_t i = 0; i < RK_COUNT(game_names); i++) {
        games[i] = app_rules(&owner, game_names[i], &problem);
        REQUIRE(games[i], problem.detail);
    }
    languages[0] = voices_find(&owner.voices, "en");
    languages[1] = voices_find(&owner.voices, "ko");
    REQUIRE(languages[1], "The Korean catalogs are missing.");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = strndup((const char *)bytes, size);
    fuzz(&(fuzz_input){bytes, size, text, languages[size % 2], &owner, games, scratch_file});
    free(text);
    return 0;
}
