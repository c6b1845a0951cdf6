/* The input is a settings file in any encoding. It is read, and then a value in it is changed: a
 * last line "; VALUE" gives the new one, and the size chooses the setting. */
#include "fuzzing.h"

#include "base/settings_file.h"
#include "base/text_file.h"

#include <stdlib.h>
#include <string.h>

/* The linker puts this in place of fsync(). */
int skip_fsync(int file);
int skip_fsync(int file)
{
    (void)file;
    return 0;
}

/* What follows "; " on the last line, which to the reader is a comment. */
static const char *new_value(const char *text, setting_id id)
{
    const char *last = strrchr(text, '\n');
    return last && strncmp(last, "\n; ", 3) == 0 ? last + 3 : setting_specs[id].fallback;
}

/* Only one line may differ, though lines may be added. */
static void require_lines_kept(const char *before, const char *after)
{
    size_t old_end = strlen(before), new_end = strlen(after), start = 0;
    while (before[start] && before[start] == after[start])
        start++;
    while (old_end > start && new_end > start && before[old_end - 1] == after[new_end - 1]) {
        old_end--;
        new_end--;
    }
    REQUIRE(!memchr(before + start, '\n', old_end - start), after);
}

static void change(const fuzz_input *input, const settings *old, setting_id id, const char *value)
{
    const char *path = input->scratch_file;
    rk_text before = {0}, after = {0};
    rk_problem problem = {.voice = input->voice};
    REQUIRE(text_file_read(path, "bad_config", &before, &problem), problem.detail);
    bool written = settings_write_value(path, id, value, &problem);
    if (!written)
        require_reason(&problem);

    settings fresh;
    REQUIRE(settings_init(&fresh) && settings_read_file(&fresh, path, &problem), problem.detail);
    for (setting_id each = 0; each < SETTING_COUNT; each++)
        require_same(written && each == id ? value : settings_text(old, each),
                     settings_text(&fresh, each));
    REQUIRE(text_file_read(path, "bad_config", &after, &problem), problem.detail);
    require_lines_kept(rk_text_get(&before), rk_text_get(&after));
    settings_free(&fresh);
    rk_text_free(&before);
    rk_text_free(&after);
}

/* Mostly one that the file sets, as replacing a value can go wrong in more ways than adding one. */
static setting_id choose(const settings *old, size_t number)
{
    setting_id choices[SETTING_COUNT + 1] = {(setting_id)(number % SETTING_COUNT)};
    size_t count = 1;
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (old->of[id].origin)
            choices[count++] = id;
    return choices[number / 2 % count];
}

void fuzz(const fuzz_input *input)
{
    write_file(input->scratch_file, input->bytes, input->size);
    rk_problem problem = {.voice = input->voice};
    settings old;
    REQUIRE(settings_init(&old), "Out of memory.");
    bool read = settings_read_file(&old, input->scratch_file, &problem);
    setting_id id = choose(&old, input->size);
    char *value = read ? setting_parse(id, new_value(input->text, id), "/base", &problem) : NULL;
    if (value)
        change(input, &old, id, value);
    else
        require_reason(&problem);
    free(value);
    settings_free(&old);
}
