/* The syntax of a lesson file. */
#include "lesson.h"

#include "value.h"

#include <rookery/support/ascii.h>
#include <rookery/support/typed.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

typedef struct parser {
    lesson_file *lesson;
    size_t capacity;
    uint32_t line;
    rk_problem *problem;
} parser;

static bool add_entry(parser *p, entry added)
{
    lesson_file *lesson = p->lesson;
    if (lesson->entry_count == p->capacity) {
        p->capacity = 2 * p->capacity + MAX_STEPS;
        entry *grown = realloc(lesson->entries, p->capacity * sizeof *grown);
        if (!grown)
            return rk_out_of_memory(p->problem);
        lesson->entries = grown;
    }
    added.line = p->line;
    lesson->entries[lesson->entry_count++] = added;
    return true;
}

/* Moves, squares and names may be pasted from a page, with its special spaces and dashes. */
static void add_words(rk_text *value, lesson_key key, const char *words)
{
    rk_text plain = {0};
    if (key >= KEY_VARIANT)
        rk_text_add_plain(&plain, words);
    for (size_t i = 0; key == KEY_VARIANT && i < plain.length; i++)
        plain.bytes[i] = rk_lower(plain.bytes[i]);
    rk_text_add_harmless(value, key >= KEY_VARIANT ? rk_text_get(&plain) : words);
    value->failed |= plain.failed;
    rk_text_free(&plain);
}

static bool extend_value(parser *p, const char *more)
{
    entry *last = &p->lesson->entries[p->lesson->entry_count - 1];
    if (last->key == KEY_SECTION)
        return RK_FAIL(p->problem, "bad_lesson",
                       "An indented line continues the value above it, but there is none.");
    rk_text value = {0};
    if (last->value && *last->value)
        rk_text_printf(&value, "%s ", last->value);
    add_words(&value, last->key, more + strspn(more, BLANKS));
    size_t length = value.length;
    free(last->value);
    last->value = rk_text_take(&value);
    if (!last->value)
        return rk_out_of_memory(p->problem);
    return length <= MAX_VALUE_BYTES ||
           RK_FAIL(p->problem, "bad_lesson", "A value may have at most {1} bytes.",
                   rk_number(MAX_VALUE_BYTES).text);
}

/* The latest entry of this section that is an original, or has that language, and that key. */
static const entry *latest(const parser *p, lesson_key key, const char *language)
{
    const entry *last = &p->lesson->entries[p->lesson->entry_count - 1];
    for (; last->key != KEY_SECTION; last--)
        if (last->key == key && (!*last->language || strcmp(last->language, language) == 0))
            return last;
    return NULL;
}

static bool awaits_reply(const parser *p)
{
    const entry *last = &p->lesson->entries[p->lesson->entry_count - 1];
    while (last->key != KEY_SECTION && last->key != KEY_REPLY && !key_is_choice(last->key))
        last--;
    return key_is_choice(last->key);
}

static bool check_translation(const parser *p, lesson_key key, const char *language)
{
    const char *name = key_names[key];
    size_t length = strlen(language);
    if (key >= KEY_VARIANT)
        return RK_FAIL(p->problem, "bad_lesson", "“{1}” has no translations.", name);
    if (length < 2 || length >= LANGUAGE_SIZE || strspn(language, LETTERS) != length)
        return RK_FAIL(p->problem, "bad_lesson", "“{1}” is no language code, such as “ko”.",
                       language);
    const entry *before = latest(p, key, language);
    return (before && !*before->language) ||
           RK_FAIL(p->problem, "bad_lesson", "Each “{1}.{2}” needs its own “{1}” above it.", name,
                   language);
}

static bool check_place(const parser *p, lesson_key key)
{
    const char *name = key_names[key];
    bool in_head = p->lesson->step_count == 0, of_head = key == KEY_CHAPTER || key == KEY_VARIANT;
    if (key != KEY_TITLE && in_head && !of_head)
        return RK_FAIL(p->problem, "bad_lesson", "“{1}” belongs below a [step].", name);
    if (!in_head && of_head)
        return RK_FAIL(p->problem, "bad_lesson", "“{1}” belongs above the first [step].", name);
    if (key == KEY_REPLY)
        return awaits_reply(p) ||
               RK_FAIL(p->problem, "bad_lesson",
                       "Each “reply” follows its own “try”, “right” or “wrong”.");
    if (key_is_choice(key) || key == KEY_MOVE || key == KEY_CLAIM)
        return true;
    const entry *before = latest(p, key, "");
    return !before || RK_FAIL(p->problem, "bad_lesson", "“{1}” is already given on line {2}.", name,
                              rk_number(before->line).text);
}

static bool read_entry(parser *p, char *name)
{
    char *colon = strchr(name, ':');
    if (!colon)
        return RK_FAIL(p->problem, "bad_lesson",
                       "A line is “key: value” or “[step]”. To continue a value, indent the line.");
    *colon = '\0';
    char *language = strchr(name, '.');
    if (language)
        *language++ = '\0';

    size_t index;
    if (!read_name(name, key_names, &index, p->problem))
        return false;
    entry added = {.key = (lesson_key)index};
    if (language ? !check_translation(p, added.key, language) : !check_place(p, added.key))
        return false;
    if (language)
        memcpy(added.language, language, strlen(language));
    return add_entry(p, added) && extend_value(p, colon + 1);
}

/* Whether a line begins as "move:" or "text.ko:" does. */
static bool begins_with_key(const char *line)
{
    size_t length = strspn(line, LETTERS);
    const char *end = line + length;
    if (*end == '.')
        end += 1 + strspn(end + 1, LETTERS);
    for (const char *const *name = key_names; *end == ':' && *name; name++)
        if (strlen(*name) == length && strncmp(*name, line, length) == 0)
            return true;
    return false;
}

/* A task that is indented by mistake would vanish into the text above it. */
static bool read_indented(parser *p, const char *line)
{
    line += strspn(line, BLANKS);
    if (begins_with_key(line) || strcmp(line, "[step]") == 0)
        return RK_FAIL(p->problem, "bad_lesson",
                       "A key or [step] must not be indented. If this is part of the value above, "
                       "break that line at another word.");
    return extend_value(p, line);
}

static bool read_line(parser *p, char *line)
{
    for (char *end = strchr(line, '\0'); end > line && strchr(BLANKS, end[-1]);)
        *--end = '\0';
    if (!*line || *line == '#')
        return true;
    if (strchr(BLANKS, *line))
        return read_indented(p, line);
    if (strcmp(line, "[step]") != 0)
        return read_entry(p, line);
    if (++p->lesson->step_count > MAX_STEPS)
        return RK_FAIL(p->problem, "bad_lesson", "A lesson may have at most {1} steps.",
                       rk_number(MAX_STEPS).text);
    return add_entry(p, (entry){.key = KEY_SECTION});
}

static bool read_lines(parser *p, const char *text)
{
    if (strlen(text) > MAX_LESSON_BYTES)
        return RK_FAIL(p->problem, "bad_lesson", "A lesson file may have at most {1} bytes.",
                       rk_number(MAX_LESSON_BYTES).text);
    char *copy = strdup(text);
    bool ok = copy ? add_entry(p, (entry){.key = KEY_SECTION}) : rk_out_of_memory(p->problem);
    for (char *rest = copy; ok && rest; p->line += ok)
        ok = read_line(p, strsep(&rest, "\n"));
    free(copy);
    return ok && add_entry(p, (entry){.key = KEY_SECTION});
}

static bool read_id(parser *p, const char *path)
{
    return rk_lesson_id(path, p->lesson->id) ||
           RK_FAIL(p->problem, "bad_lesson",
                   "Name the file with letters or digits, in up to {1} bytes of UTF-8, and then "
                   "“.lesson”.",
                   rk_number(RK_LESSON_ID_SIZE - 1).text);
}

static bool check_complete(parser *p)
{
    const lesson_file *lesson = p->lesson;
    for (size_t i = 0; i < lesson->entry_count; i++) {
        const entry *each = &lesson->entries[i];
        p->line = each->line;
        if (each->key != KEY_SECTION && each->key != KEY_ASK && !*each->language && !*each->value)
            return RK_FAIL(p->problem, "bad_lesson", "“{1}” has no value.", key_names[each->key]);
        lesson_key needed = i == 0 ? KEY_TITLE : KEY_TEXT;
        if (each->key == KEY_SECTION && i + 1 < lesson->entry_count && !entry_find(each, needed))
            return RK_FAIL(p->problem, "bad_lesson", "“{1}” is missing here.", key_names[needed]);
        if (each->key == KEY_TRY && !entry_reply(each))
            return RK_FAIL(p->problem, "bad_lesson", "“{1}” is missing here.", "reply");
    }
    p->line = 1;
    return lesson->step_count > 0 || RK_FAIL(p->problem, "bad_lesson", "The lesson has no [step].");
}

lesson_file *lesson_parse(const char *path, const char *text, rk_problem *problem)
{
    parser p = {.lesson = calloc(1, sizeof *p.lesson), .line = 1, .problem = problem};
    if (p.lesson)
        p.lesson->path = strdup(path);
    if (!p.lesson || !p.lesson->path)
        rk_fail_for_memory(problem);
    else if (read_id(&p, path) && read_lines(&p, text) && check_complete(&p))
        return p.lesson;
    else
        lesson_blame(p.lesson, p.line, problem);
    lesson_free(p.lesson);
    return NULL;
}
