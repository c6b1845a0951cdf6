#include "modes/courses.h"

#include "base/game.h"
#include "base/report.h"
#include "base/text_file.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

/* Also ends a circle of links. */
enum { DEEPEST_FOLDER = 4 };

typedef struct courses {
    rk_school services; /* first, so that the table leads back here */
    app *owner;
    course *courses;
    rk_text own_files; /* as they were when the courses were opened */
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

/* Frees the folder's name. */
static void walk_folder(char *folder, walk how)
{
    path_each(folder, "", walk_entry, &how);
    free(folder);
}

void courses_each_own_file(app *owner, const char *ending, rk_file_visitor *visit, void *context)
{
    walk_folder(path_of_user_config(LESSON_FOLDER),
                (walk){owner->courses, ending, visit, context, 0});
}

static void list_files(const rk_school *services, const char *ending, rk_file_visitor *visit,
                       void *context)
{
    app *owner = ((const courses *)services)->owner;
    walk_folder(path_of_bundled_data(LESSON_FOLDER),
                (walk){owner->courses, ending, visit, context, 0});
    courses_each_own_file(owner, ending, visit, context);
}

static void describe_file(void *text, const char *path)
{
    struct stat file = {0};
    stat(path, &file);
    rk_text_printf(text, "%s %ju %jd %jd.%ld\n", path, (uintmax_t)file.st_ino,
                   (intmax_t)file.st_size, (intmax_t)file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
}

/* Since it was last asked. */
static bool own_files_have_changed(courses *self)
{
    rk_text now = {0};
    courses_each_own_file(self->owner, "", describe_file, &now);
    bool changed = strcmp(rk_text_get(&now), rk_text_get(&self->own_files)) != 0;
    rk_text_free(&self->own_files);
    self->own_files = now;
    return changed;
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

static void keep_fault(void *context, const rk_problem *problem)
{
    courses *self = context;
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

course *course_hold(const course *wanted)
{
    course *held = (course *)wanted;
    held->holders++;
    return held;
}

void course_release(course *held)
{
    if (--held->holders > 0)
        return;
    held->teacher->close(held->lessons);
    free(held);
}

static void drop_courses(courses *self)
{
    for (course *each; (each = self->courses) != NULL; course_release(each))
        self->courses = each->next;
    arena_free(&self->memory);
    self->faults = NULL;
    self->faults_end = &self->faults;
}

/* After a failure, the next call of courses_first() tries again. */
static bool read_courses(courses *self, rk_problem_visitor *report, void *context,
                         rk_problem *problem)
{
    drop_courses(self);
    course **link = &self->courses;
    for (const loaded_component *each = self->owner->plugins.components; each; each = each->next) {
        const rk_teacher *teacher = teacher_of(each);
        if (!teacher)
            continue;
        course *added = malloc(sizeof *added);
        rk_course *lessons =
            added ? teacher->open(&self->services, app_voice(self->owner), report, context) : NULL;
        if (!lessons) {
            free(added);
            drop_courses(self);
            return rk_out_of_memory(problem);
        }
        *added = (course){teacher, lessons, .holders = 1};
        *link = added;
        link = &added->next;
    }
    return true;
}

bool courses_open(app *owner, rk_problem_visitor *report, void *context, rk_problem *problem)
{
    courses *self = owner->courses = calloc(1, sizeof *self);
    if (!self)
        return rk_out_of_memory(problem);
    self->services = (rk_school){sizeof(rk_school), find_rules, find_search, position_read_move,
                                 list_files,        read_text,  speaks};
    self->owner = owner;
    own_files_have_changed(self);
    return read_courses(self, report, context, problem);
}

bool courses_first(app *owner, const course **first, rk_problem *problem)
{
    courses *self = owner->courses;
    bool open = !self ? courses_open(owner, report_broken, owner, problem)
                      : (!own_files_have_changed(self) && self->courses) ||
                            read_courses(self, keep_fault, self, problem);
    if (open)
        *first = owner->courses->courses;
    return open;
}

static void note_lesson(void *read, const rk_lesson_info *info)
{
    (void)info;
    *(bool *)read = true;
}

void ignore_fault(void *context, const rk_problem *fault)
{
    (void)context;
    (void)fault;
}

void courses_verify_file(const course *first, const char *path, const rk_voice *voice,
                         rk_lesson_visitor *visit, rk_problem_visitor *report, void *context)
{
    const course *reader = first;
    bool read = false;
    for (const course *each = first->next ? first : NULL; each && !read; each = each->next) {
        each->teacher->verify(each->lessons, path, voice, note_lesson, ignore_fault, &read);
        reader = read ? each : reader;
    }
    reader->teacher->verify(reader->lessons, path, voice, visit, report, context);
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
    drop_courses(self);
    for (char *rest = self->held_reports.bytes; rest && *rest;)
        report_message(strsep(&rest, "\n"));
    rk_text_free(&self->held_reports);
    rk_text_free(&self->own_files);
    free(self);
    owner->courses = NULL;
}
