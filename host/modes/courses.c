#include "modes/courses.h"

#include "base/game.h"
#include "base/report.h"
#include "base/text_file.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Also ends a circle of links. */
enum { DEEPEST_FOLDER = 4 };

typedef struct courses {
    rk_school services; /* first, so that the table leads back here */
    const app *owner;
    course *courses;
    arena memory;
    const char *reading; /* the name of the file that a teacher has been given, or NULL */
    file_fault *faults, **faults_end;
    rk_text held_reports; /* a line each */
} courses;

static const rk_rules *find_rules(const rk_school *services, const char *variant)
{
    return app_rules(((const courses *)services)->owner, variant, NULL);
}

static const rk_search *find_search(const rk_school *services, const rk_rules *rules)
{
    return app_search(((const courses *)services)->owner, rules, NULL);
}

static bool speaks(const rk_school *services, const char *code)
{
    return voices_find(&((const courses *)services)->owner->voices, code) != NULL;
}

typedef struct walk {
    courses *all;
    const char *ending;
    rk_file_visitor *visit;
    void *context;
    int depth;
} walk;

static void walk_entry(void *context, const char *path, const char *name)
{
    walk below = *(const walk *)context;
    bool is_folder = ++below.depth <= DEEPEST_FOLDER && path_each(path, "", walk_entry, &below);
    if (is_folder || !path_has_suffix(name, below.ending))
        return;
    below.all->reading = name;
    below.visit(below.context, path);
    below.all->reading = NULL;
}

static void list_files(const rk_school *services, const char *ending, rk_file_visitor *visit,
                       void *context)
{
    courses *self = ((const courses *)services)->owner->courses;
    char *folders[] = {path_of_bundled_data("lessons"), path_of_user_config("lessons")};
    for (size_t i = 0; i < RK_COUNT(folders); i++) {
        path_each(folders[i], "", walk_entry, &(walk){self, ending, visit, context, 0});
        free(folders[i]);
    }
}

/* Only a comment, which begins with #, may be in another encoding. */
static bool check_utf8(const char *text, const char *path, rk_problem *problem)
{
    rk_text line = {0};
    bool sound = true;
    uint64_t number = 0;
    for (const char *end; sound && *text; text = end + (*end != '\0'), number++) {
        end = strchrnul(text, '\n');
        rk_text_cut(&line, 0);
        rk_text_add_bytes(&line, text, (size_t)(end - text));
        sound = *text == '#' || rk_utf8_is_valid(rk_text_get(&line));
    }
    rk_text_free(&line);
    if (sound)
        return true;
    RK_FAIL(problem, "bad_lesson", "This line is not UTF-8. Save the file as UTF-8.");
    return problem_locate_line(problem, path, number);
}

static char *read_text(const char *path, rk_problem *problem)
{
    rk_text text = {0};
    if (!text_file_read(path, "bad_lesson", &text, problem) ||
        !check_utf8(rk_text_get(&text), path, problem)) {
        rk_text_free(&text);
        return NULL;
    }
    if (text.length > 0 && text.bytes[text.length - 1] != '\n')
        rk_text_add(&text, "\n");
    char *whole = rk_text_take(&text);
    if (!whole)
        rk_out_of_memory(problem);
    return whole;
}

/* A program that draws on the terminal takes it out of line editing. */
static bool terminal_is_taken(void)
{
    struct termios mode;
    return tcgetattr(STDERR_FILENO, &mode) == 0 && !(mode.c_lflag & ICANON);
}

static void keep_fault(courses *self, const rk_problem *problem)
{
    file_fault *added = arena_array(&self->memory, 1, sizeof *added);
    if (!added)
        return;
    added->file = arena_harmless(&self->memory, self->reading ? self->reading : "");
    added->detail = arena_harmless(&self->memory, problem->detail);
    *self->faults_end = added;
    self->faults_end = &added->next;
}

/* What would spoil a full-screen board waits until the program ends. */
static void report_broken(void *context, const rk_problem *problem)
{
    courses *self = ((app *)context)->courses;
    rk_text *held = &self->held_reports;
    keep_fault(self, problem);
    if (terminal_is_taken()) {
        rk_text_add_harmless(held, problem->detail);
        rk_text_add(held, "\n");
    } else {
        report_message(problem->detail);
    }
}

static const rk_teacher *teacher_of(const loaded_component *loaded)
{
    const rk_component *component = loaded->component;
    return component->kind == RK_KIND_TUTOR ? ((const rk_tutor *)component)->teacher : NULL;
}

bool has_teacher(const app *owner)
{
    const loaded_component *each = owner->plugins.components;
    while (each && !teacher_of(each))
        each = each->next;
    return each != NULL;
}

bool courses_open(app *owner, rk_problem_visitor *report, void *context, rk_problem *problem)
{
    courses *self = owner->courses = calloc(1, sizeof *self);
    if (!self)
        return rk_out_of_memory(problem);
    self->services = (rk_school){sizeof(rk_school), find_rules, find_search, position_read_move,
                                 list_files,        read_text,  speaks};
    self->faults_end = &self->faults;
    self->owner = owner;
    course **link = &self->courses;
    for (const loaded_component *each = owner->plugins.components; each; each = each->next) {
        const rk_teacher *teacher = teacher_of(each);
        if (!teacher)
            continue;
        course *added = arena_array(&self->memory, 1, sizeof *added);
        if (added)
            added->lessons = teacher->open(&self->services, app_voice(owner), report, context);
        if (!added || !added->lessons) {
            courses_close(owner);
            return rk_out_of_memory(problem);
        }
        added->teacher = teacher;
        *link = added;
        link = &added->next;
    }
    return true;
}

bool courses_first(app *owner, const course **first, rk_problem *problem)
{
    if (!owner->courses && !courses_open(owner, report_broken, owner, problem))
        return false;
    *first = owner->courses->courses;
    return true;
}

const file_fault *courses_faults(const app *owner)
{
    return owner->courses ? owner->courses->faults : NULL;
}

void courses_close(app *owner)
{
    courses *self = owner->courses;
    if (!self)
        return;
    for (const course *each = self->courses; each; each = each->next)
        each->teacher->close(each->lessons);
    for (char *rest = self->held_reports.bytes; rest && *rest;)
        report_message(strsep(&rest, "\n"));
    rk_text_free(&self->held_reports);
    arena_free(&self->memory);
    free(self);
    owner->courses = NULL;
}
