#include "lesson.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

const char *const key_names[] = {
    [KEY_TITLE] = "title", [KEY_CHAPTER] = "chapter", [KEY_TEXT] = "text",
    [KEY_HINT] = "hint",   [KEY_DONE] = "done",       [KEY_REPLY] = "reply",
    [KEY_RIGHT] = "right", [KEY_WRONG] = "wrong",     [KEY_VARIANT] = "variant",
    [KEY_FEN] = "fen",     [KEY_MOVES] = "moves",     [KEY_BOTTOM] = "bottom",
    [KEY_MARK] = "mark",   [KEY_ARROWS] = "arrows",   [KEY_CLAIM] = "claim",
    [KEY_TRY] = "try",     [KEY_WITHIN] = "within",   [KEY_AGAINST] = "against",
    [KEY_POINT] = "point", [KEY_REACH] = "reach",     [KEY_MOVE] = "move",
    [KEY_ANY] = "any",     [KEY_WIN] = "win",         [KEY_ASK] = "ask",
    [KEY_PLAY] = "play",   [KEY_SECTION] = NULL,
};

void lesson_free(lesson_file *lesson)
{
    if (!lesson)
        return;
    for (size_t i = 0; i < lesson->entry_count; i++)
        free(lesson->entries[i].value);
    free(lesson->entries);
    free(lesson->path);
    free(lesson);
}

const entry *lesson_step(const lesson_file *lesson, uint32_t index)
{
    const entry *step = lesson->entries;
    for (uint32_t i = 0; i <= index; i++)
        step = entry_find(step, KEY_SECTION);
    return step;
}

const char *lesson_variant(const lesson_file *lesson)
{
    const entry *variant = entry_find(lesson->entries, KEY_VARIANT);
    return variant ? variant->value : "chess";
}

bool lesson_blame(const lesson_file *lesson, uint32_t line, rk_problem *problem)
{
    if (problem)
        rk_fail(problem, "bad_lesson", "", NULL,
                RK_MESSAGE("{1}:{2}: {3}", lesson->path, rk_number(line).text, problem->detail));
    return false;
}

const entry *entry_find(const entry *after, lesson_key key)
{
    for (const entry *next = after + 1;; next++) {
        if (next->key == key && !*next->language)
            return next;
        if (next->key == KEY_SECTION)
            return NULL;
    }
}

const entry *entry_reply(const entry *choice)
{
    for (const entry *next = choice + 1; next->key != KEY_SECTION; next++) {
        if (next->key == KEY_REPLY && !*next->language)
            return next;
        if (key_is_choice(next->key) && !*next->language)
            break;
    }
    return NULL;
}

/* "pt" is also for the voice "pt_BR". */
static bool is_for(const entry *translation, const rk_voice *voice)
{
    size_t length = strcspn(voice->language, "_");
    return strlen(translation->language) == length &&
           strncmp(translation->language, voice->language, length) == 0;
}

const char *entry_words(const entry *original, const rk_voice *voice)
{
    if (!original)
        return "";
    for (const entry *next = original + 1; voice && next->key != KEY_SECTION; next++) {
        if (next->key != original->key)
            continue;
        if (!*next->language)
            break;
        if (is_for(next, voice) && *next->value)
            return next->value;
    }
    return original->value;
}
