/* Messages in the language of a call.
 *
 * A message is English text, which is also its id in the catalog, and arguments, which are all
 * texts. `{1}` stands for the first. `{1:^}` starts it with a capital, and `{1:은/는}` follows it
 * with the Korean particle that fits (the one for a final consonant first).
 *
 * The macros use the catalog named by RK_DOMAIN, which the build defines for each plugin. */
#ifndef ROOKERY_SUPPORT_WORDS_H
#define ROOKERY_SUPPORT_WORDS_H

#include <rookery/support/squares.h>
#include <rookery/support/text.h>

#ifdef __cplusplus
#include <initializer_list>
#endif

RK_BEGIN_C

#ifndef RK_DOMAIN
#define RK_DOMAIN NULL
#endif

/* Marks text for the catalog where it cannot be translated yet. */
#define RK_N(text) text

/* RK_TR(voice, "knight") */
#define RK_TR(voice, text) rk_translate(voice, RK_DOMAIN, text)

/* RK_SAY(&text, voice, "{1} moves.", name) adds to an rk_text. */
#define RK_SAY(text, voice, ...) rk_say(text, voice, RK_DOMAIN, RK_MESSAGE(__VA_ARGS__))
#define RK_SAY_LINE(text, voice, ...) (RK_SAY(text, voice, __VA_ARGS__), rk_text_add(text, "\n"))

/* RK_FAIL(problem, "no_piece", "There is no piece on {1}.", square) fills a problem and is false.
 * An argument may be the problem's own detail. */
#define RK_FAIL(problem, code, ...) \
    (rk_fail(problem, code, "", RK_DOMAIN, RK_MESSAGE(__VA_ARGS__)), rk_false())

/* The same, citing an article: one of FIDE's Laws of Chess, unless a space follows the name of its
 * book, as in "FMJD 4.3". */
#define RK_REFUSE(problem, code, rule, ...) \
    (rk_fail(problem, code, rule, RK_DOMAIN, RK_MESSAGE(__VA_ARGS__)), rk_false())

#ifdef __cplusplus
#define RK_MESSAGE(...) (std::initializer_list<const char *>{__VA_ARGS__, nullptr}.begin())
#else
#define RK_MESSAGE(...) ((const char *const[]){__VA_ARGS__, NULL})
#endif

/* Accepts a NULL voice or domain, which translate nothing. */
const char *rk_translate(const rk_voice *voice, const char *domain, const char *text);

/* A `message` is the text, then the arguments, then NULL. Arguments are made harmless. */
void rk_say(rk_text *text, const rk_voice *voice, const char *domain, const char *const *message);
void rk_fail(rk_problem *problem, const char *code, const char *rule, const char *domain,
             const char *const *message);

/* Private. Lets a failure be a statement or a value, where a plain `false` would be warned of as
 * unused. */
static inline bool rk_false(void)
{
    return false;
}

/* Private: call rk_out_of_memory(). */
void rk_fail_for_memory(rk_problem *problem);

/* Fills the problem "out_of_memory", and is false. */
static inline bool rk_out_of_memory(rk_problem *problem)
{
    rk_fail_for_memory(problem);
    return false;
}

static inline const rk_voice *rk_voice_of(const rk_problem *problem)
{
    return problem ? problem->voice : NULL;
}

bool rk_problem_is(const rk_problem *problem, const char *code);

/* Adds a problem as a person reads it: its detail, and the rule that it cites. */
void rk_say_problem(rk_text *text, const rk_problem *problem);

/* A number as an argument: `rk_number(3).text`. */
rk_short_text rk_number(int64_t number);

RK_END_C

#endif
