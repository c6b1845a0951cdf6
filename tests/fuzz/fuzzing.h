/* What the fuzz targets share: a host with the built plugins, and checks that abort. */
#ifndef TESTS_FUZZING_H
#define TESTS_FUZZING_H

#include "base/app.h"
#include "base/game.h"

typedef struct fuzz_input {
    const uint8_t *bytes;
    size_t size;
    const char *text;      /* the bytes as far as the first zero */
    const rk_voice *voice; /* English or Korean */
    app *owner;
    const rk_rules *const *games; /* ends with NULL */
    const char *scratch_file;     /* a path that the target may write to */
} fuzz_input;

/* Each target defines this. */
void fuzz(const fuzz_input *input);

_Noreturn void fuzz_fail(const char *file, int line, const char *claim, const char *evidence);

#define REQUIRE(claim, evidence) \
    ((claim) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #claim, evidence))

void require_same(const char *expected, const char *actual);

/* Valid UTF-8 with no control character but those in `allowed`. */
void require_harmless(const char *text, const char *allowed);

/* A code, and a harmless line for people. */
void require_reason(const rk_problem *problem);

void require_legal(const rk_rules *rules, const rk_position *position, rk_move move);

/* The move reads back from both of its notations. */
void require_notation(const rk_rules *rules, const rk_position *position, rk_move move);

/* The next line, in a block of its own so that ASan sees any overrun; NULL at the end. The caller
 * frees it. */
char *take_line(const char **text);

void write_file(const char *path, const void *bytes, size_t size);

#endif
