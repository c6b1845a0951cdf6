/* A lesson file in memory: its lines in order, with nothing yet known of any game. */
#ifndef COURSE_LESSON_H
#define COURSE_LESSON_H

#include <rookery/support/lesson_id.h>
#include <rookery/tutor.h>

enum {
    MAX_LESSON_BYTES = 256 * 1024,
    MAX_VALUE_BYTES = 2000,
    MAX_STEPS = RK_MAX_STEPS,
    LANGUAGE_SIZE = 4
};

typedef enum lesson_key {
    /* These have translations. */
    KEY_TITLE,
    KEY_CHAPTER,
    KEY_TEXT,
    KEY_HINT,
    KEY_DONE,
    KEY_REPLY,
    KEY_RIGHT,
    KEY_WRONG,
    /* These are the same in every language. */
    KEY_VARIANT,
    KEY_FEN,
    KEY_MOVES,
    KEY_BOTTOM,
    KEY_MARK,
    KEY_ARROWS,
    KEY_CLAIM,
    KEY_TRY,
    KEY_WITHIN,
    KEY_AGAINST,
    KEY_POINT,
    KEY_REACH,
    KEY_MOVE,
    KEY_ANY,
    KEY_WIN,
    KEY_ASK,
    KEY_PLAY,
    /* One of these stands before and after each section. */
    KEY_SECTION
} lesson_key;

/* By lesson_key; ends with NULL. */
extern const char *const key_names[];

typedef struct entry {
    lesson_key key;
    uint32_t line;
    char language[LANGUAGE_SIZE]; /* empty but in a translation */
    char *value;
} entry;

/* The head and each step are sections, known by the KEY_SECTION that starts them. */
typedef struct lesson_file {
    char id[RK_LESSON_ID_SIZE];
    char *path;
    entry *entries; /* the first starts the head */
    size_t entry_count;
    uint32_t step_count, task_count;
} lesson_file;

/* Reads UTF-8 `text`; `path` only names it. Release the result with lesson_free(). */
lesson_file *lesson_parse(const char *path, const char *text, rk_problem *problem);
void lesson_free(lesson_file *lesson);

const entry *lesson_step(const lesson_file *lesson, uint32_t index);
const char *lesson_variant(const lesson_file *lesson);

/* Puts FILE:LINE before a problem's detail, and is false. */
bool lesson_blame(const lesson_file *lesson, uint32_t line, rk_problem *problem);

/* The next untranslated entry with that key in the same section, or NULL. */
const entry *entry_find(const entry *after, lesson_key key);

/* The `reply:` to a `try:`, `right:` or `wrong:`, or NULL. */
const entry *entry_reply(const entry *choice);

/* The value in the voice's language, or else in English. Empty for NULL. */
const char *entry_words(const entry *original, const rk_voice *voice);

static inline bool key_is_choice(lesson_key key)
{
    return key == KEY_TRY || key == KEY_RIGHT || key == KEY_WRONG;
}

#endif
