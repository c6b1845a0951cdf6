/* The teacher, in a school whose files are strings. */
#ifndef TESTS_CLASSROOM_H
#define TESTS_CLASSROOM_H

#include "unit.h"

#include "course/teacher.h"

#include <rookery/support/text.h>

#include <dlfcn.h>
#include <stdlib.h>

#define CHESS "title: T\n[step]\ntext: x\n"
#define ULTIMA "title: T\nvariant: ultima\n[step]\ntext: x\n"
#define BACK_RANK CHESS "fen: 6k1/5ppp/8/8/8/8/8/RR4K1 w\n"
#define FORK CHESS "fen: r3k3/p7/8/3N4/8/8/PP6/4K3 w\n"
#define LADDER CHESS "fen: 7k/8/8/8/8/8/R7/1R4K1 w\n"
#define LEAP ULTIMA "fen: 8/8/3p4/8/3p4/8/8/3L4 w\n"

static const rk_teacher *const teacher = &tutor_teacher;

static struct {
    const char *const *files; /* path, text, path, text, ..., NULL */
    rk_course *course;
    rk_lesson *lesson;
    rk_text problems, listed;
} room;

static inline const rk_component *component(rk_kind kind, const char *name)
{
    static const char *const paths[] = {BUILD_DIR "/lib/rookery/chess.so",
                                        BUILD_DIR "/lib/rookery/ultima.so"};
    static const rk_plugin *plugins[RK_COUNT(paths)];
    for (size_t i = 0; i < RK_COUNT(paths); i++) {
        if (!plugins[i]) {
            plugins[i] = dlsym(dlopen(paths[i], RTLD_NOW), RK_ENTRY_SYMBOL);
            assert_true(plugins[i] && plugins[i]->init(NULL));
        }
        for (const rk_component *const *each = plugins[i]->components; *each; each++)
            if ((*each)->kind == kind && strcmp((*each)->name, name) == 0)
                return *each;
    }
    return NULL;
}

static inline const rk_rules *find_rules(const rk_school *school, const char *variant)
{
    (void)school;
    return (const rk_rules *)component(RK_KIND_RULES, variant);
}

static inline const rk_search *find_search(const rk_school *school, const rk_rules *rules)
{
    (void)school;
    return (const rk_search *)component(RK_KIND_SEARCH, rules->component.name);
}

static inline bool read_move(const rk_rules *rules, const rk_position *position, const char *text,
                             rk_move *move, rk_problem *problem)
{
    return rules->read_move(rules, position, text, move, problem);
}

static inline bool speaks(const rk_school *school, const char *language)
{
    (void)school;
    return strcmp(language, "ko") == 0;
}

static inline void list_files(const rk_school *school, const char *ending, rk_file_visitor *visit,
                              void *context)
{
    (void)school;
    (void)ending;
    for (const char *const *file = room.files; *file; file += 2)
        visit(context, *file);
}

static inline char *read_text(const char *path, rk_problem *problem)
{
    (void)problem;
    const char *const *file = room.files;
    while (strcmp(*file, path) != 0)
        file += 2;
    return strdup(file[1]);
}

static inline void note_problem(void *context, const rk_problem *problem)
{
    (void)context;
    rk_text_printf(&room.problems, "%s\n", problem->detail);
}

static inline void note_lesson(void *context, const rk_lesson_info *info)
{
    (void)context;
    rk_text_printf(&room.listed, "%s=%s ", info->id, info->title);
}

static inline int leave_room(void **state)
{
    (void)state;
    if (room.lesson)
        teacher->end(room.lesson);
    if (room.course)
        teacher->close(room.course);
    rk_text_free(&room.problems);
    rk_text_free(&room.listed);
    memset(&room, 0, sizeof room);
    return 0;
}

#define ROOM_TEST(name) cmocka_unit_test_teardown(name, leave_room)

static inline void load_files(const char *const *files)
{
    static const rk_school school = {.size = sizeof school,
                                     .rules = find_rules,
                                     .search = find_search,
                                     .read_move = read_move,
                                     .files = list_files,
                                     .read_text = read_text,
                                     .speaks = speaks};
    leave_room(NULL);
    room.files = files;
    room.course = teacher->open(&school, NULL, note_problem, NULL);
}

/* What loading and verifying one file report. */
static inline const char *faults_of(const char *text)
{
    load_files((const char *const[]){"a.lesson", text, NULL});
    teacher->verify(room.course, NULL, NULL, note_lesson, note_problem, NULL);
    return rk_text_get(&room.problems);
}

static inline const rk_step *shown(void)
{
    return teacher->show(room.lesson, NULL);
}

static inline void begin(const char *text)
{
    assert_string_equal(faults_of(text), "");
    room.lesson = teacher->start(room.course, "a", 0, NULL);
    assert_non_null(room.lesson);
}

#endif
