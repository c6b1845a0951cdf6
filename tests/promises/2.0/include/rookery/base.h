/* What every kind of plugin shares: squares, sides, words and problems.
 *
 * All text is UTF-8. A pointer is borrowed for the length of the call unless its comment says
 * otherwise.
 *
 * A struct with a `size` may grow at its end, and an enum marked "Open" may gain values. Every
 * other struct, enum and limit is closed. "Versions and growth" in docs/plugins.md has the rules.
 */
#ifndef ROOKERY_BASE_H
#define ROOKERY_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Around declarations that C++ must link to as C. */
#ifdef __cplusplus
#define RK_BEGIN_C extern "C" {
#define RK_END_C }
#else
#define RK_BEGIN_C
#define RK_END_C
#endif

#define RK_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Whether a sized struct, as its maker compiled it, reaches as far as `member`. Every member
 * of version 2.0 is always there, so this is only for those marked "Since". */
#define RK_REACHES(size, type, member) \
    ((size) >= offsetof(type, member) + sizeof(((type *)0)->member))

/* A square, or a point where pieces stand on points: rank * width + file. The width is 8 on every
 * board up to 8 by 8, so a1 is 0, h1 is 7 and a2 is 8. On a larger one it is the number of files.
 * <rookery/support/grid.h> works with both. */
typedef int32_t rk_square;
enum { RK_NO_SQUARE = -1, RK_MAX_SQUARES = 128, RK_MAX_FILES = 26 };

/* A set of squares: bit N is square N. */
__extension__ typedef unsigned __int128 rk_squares;

typedef enum rk_side { RK_WHITE, RK_BLACK } rk_side;

typedef enum rk_result { RK_ONGOING, RK_WHITE_WINS, RK_BLACK_WINS, RK_DRAW } rk_result;

/* The language of one call. Voices come from the host and last as long as it does. */
typedef struct rk_voice rk_voice;
struct rk_voice {
    uint32_t size;
    const char *language; /* "en", "ko" */

    /* [any thread] The English `text` as the catalog `domain` has it in this language, or else
     * `text` itself. A translation lasts as long as the voice. */
    const char *(*translate)(const rk_voice *voice, const char *domain, const char *text);
};

enum { RK_CODE_SIZE = 32, RK_DETAIL_SIZE = 1024 };

/* Why a call failed. The caller sets `voice` (NULL is English), and a call that fails fills the
 * rest. A caller that wants no reason passes NULL for the whole problem. */
typedef struct rk_problem {
    const rk_voice *voice;
    char code[RK_CODE_SIZE];     /* for programs: "pinned", "bad_fen" */
    char rule[RK_CODE_SIZE];     /* the article that applies, or empty */
    char detail[RK_DETAIL_SIZE]; /* for people: a sentence that names the cause */
} rk_problem;

#endif
