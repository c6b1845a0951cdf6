#include "modes/author/own_lessons.h"

#include "base/paths.h"
#include "base/text_file.h"
#include "modes/puzzles/training.h"

#include <rookery/support/lesson_id.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A Mac makes Hangul up to three times as long, and a name must still fit in 255 bytes. */
enum { STEM_SIZE = 76, QUOTE_SIZE = 60 };

/* Of two files with one id, the later is the lesson. */
static void add_own(void *context, const char *path)
{
    own_lessons *self = context;
    char id[RK_LESSON_ID_SIZE];
    const listed_lesson *listed =
        rk_lesson_id(path, id) ? lesson_list_find(&self->all, id, NULL) : NULL;
    own_lesson **link = &self->first;
    while (*link && (*link)->listed != listed)
        link = &(*link)->next;
    if (listed && !*link)
        *link = arena_array(&self->all.memory, 1, sizeof **link);
    if (*link)
        **link = (own_lesson){listed, arena_text(&self->all.memory, path), (*link)->next};
}

bool own_lessons_read(own_lessons *self, app *owner, const rk_voice *voice, rk_problem *problem)
{
    self->first = NULL;
    if (!lesson_list_read(&self->all, owner, NULL, voice, problem))
        return false;
    courses_each_own_file(owner, RK_LESSON_ENDING, add_own, self);
    return !self->all.memory.failed || rk_out_of_memory(problem);
}

static bool is_taken(own_lessons *self, const char *path)
{
    char id[RK_LESSON_ID_SIZE];
    struct stat there;
    return lstat(path, &there) == 0 ||
           (rk_lesson_id(path, id) &&
            (is_training_place(id) || lesson_list_find(&self->all, id, NULL)));
}

const char *own_lessons_new_path(own_lessons *self, const char *title)
{
    rk_text name = {0}, path = {0};
    rk_text_add_as_id(&name, title);
    const char *words = rk_text_get(&name) + strspn(rk_text_get(&name), "-");
    char stem[STEM_SIZE];
    rk_copy(stem, sizeof stem, *words ? words : "lesson");
    for (size_t end = strlen(stem); stem[end - 1] == '-'; end--)
        stem[end - 1] = '\0';
    char *folder = path_of_user_config(LESSON_FOLDER);
    path.failed = !folder || name.failed;
    for (int number = 1; !path.failed && (number == 1 || is_taken(self, path.bytes)); number++) {
        rk_text_cut(&path, 0);
        rk_text_printf(&path, "%s/%s", folder, stem);
        if (number > 1)
            rk_text_printf(&path, "-%d", number);
        rk_text_add(&path, RK_LESSON_ENDING);
    }
    free(folder);
    rk_text_free(&name);
    return arena_take(&self->all.memory, &path);
}

typedef struct check {
    const char *path;
    const rk_text *text;
    rk_problem *problem;
    bool sound;
} check;

static void ignore_lesson(void *context, const rk_lesson_info *info)
{
    (void)context;
    (void)info;
}

static void quote_line(char quote[QUOTE_SIZE], const char *text, unsigned long number)
{
    for (; number > 1 && strchr(text, '\n'); number--)
        text = strchr(text, '\n') + 1;
    rk_copy(quote, QUOTE_SIZE, text);
    *strchrnul(quote, '\n') = '\0';
}

/* A fault begins with "PATH:LINE: ". The teacher has never seen that file, so the line is quoted.
 */
static void tell_first_fault(void *context, const rk_problem *fault)
{
    check *self = context;
    if (!self->sound)
        return;
    self->sound = false;
    const char *words = fault->detail;
    size_t length = strlen(self->path);
    char quote[QUOTE_SIZE] = "";
    if (strncmp(words, self->path, length) == 0 && words[length] == ':') {
        char *rest;
        quote_line(quote, rk_text_get(self->text), strtoul(words + length + 1, &rest, 10));
        words = rest + strspn(rest, ": ");
    }
    RK_FAIL(self->problem, "bad_lesson", "The lesson is not saved. At “{1}”: {2}", quote, words);
}

static bool verify(app *owner, const char *path, const rk_text *text, rk_problem *problem)
{
    const course *first;
    check done = {path, text, problem, true};
    if (!courses_first(owner, &first, problem))
        return false;
    courses_verify_file(first, path, rk_voice_of(problem), ignore_lesson, tell_first_fault, &done);
    return done.sound;
}

/* Some file systems have only one of the two ways. */
static bool move_to_free_name(const char *from, const char *to, rk_problem *problem)
{
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0 ||
           (errno != EEXIST && link(from, to) == 0) || fail_to_write(to, problem);
}

/* The draft lies in a hidden folder beside its place, where no list finds it. */
bool own_lesson_save(app *owner, const char *path, const rk_text *text, bool replaces,
                     rk_problem *problem)
{
    const char *name = strrchr(path, '/') + 1;
    rk_text folder = {0};
    rk_text_printf(&folder, "%.*s.XXXXXX", (int)(name - path), path);
    if (folder.failed || !path_make_parents(path) || !mkdtemp(folder.bytes)) {
        fail_to_write(path, problem);
        rk_text_free(&folder);
        return false;
    }
    char *draft = path_join(folder.bytes, name);
    bool saved = (draft ? text_file_replace(draft, text, problem) : rk_out_of_memory(problem)) &&
                 verify(owner, draft, text, problem) &&
                 (replaces ? text_file_replace(path, text, problem)
                           : move_to_free_name(draft, path, problem));
    if (draft)
        unlink(draft);
    rmdir(folder.bytes);
    free(draft);
    rk_text_free(&folder);
    return saved;
}
