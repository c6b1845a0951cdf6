#include "base/vtables.h"

#include <rookery/frontend.h>
#include <rookery/search.h>
#include <rookery/store.h>
#include <rookery/support/titles.h>
#include <rookery/support/words.h>
#include <rookery/tutor.h>

#include <string.h>

enum { LONGEST_NAME = 31 };

/* A pointer of version 2.0, which must not be NULL. The last of a kind also gives its smallest
 * size. A later member is never listed, since older plugins lack it. */
typedef struct required {
    rk_kind kind;
    const char *name;
    size_t offset;
} required;

#define RULES(member) RK_KIND_RULES, #member, offsetof(rk_rules, member)
#define SEARCH(member) RK_KIND_SEARCH, #member, offsetof(rk_search, member)
#define FRONTEND(member) RK_KIND_FRONTEND, #member, offsetof(rk_frontend, member)
#define STORE(member) RK_KIND_STORE, #member, offsetof(rk_store, member)
#define TEACHER(member) RK_KIND_TUTOR, "teacher." #member, offsetof(rk_teacher, member)
#define ADVISER(member) RK_KIND_TUTOR, "adviser." #member, offsetof(rk_adviser, member)

static const required members[] = {
    {RULES(pieces)},        {RULES(pgn_names)},      {RULES(start)},          {RULES(read_fen)},
    {RULES(write_fen)},     {RULES(inspect)},        {RULES(squares_of)},     {RULES(moves)},
    {RULES(play)},          {RULES(describe)},       {RULES(write_move)},     {RULES(read_move)},
    {RULES(outcome)},       {SEARCH(terms)},         {SEARCH(create)},        {SEARCH(destroy)},
    {SEARCH(run)},          {SEARCH(evaluate)},      {SEARCH(perft)},         {FRONTEND(run)},
    {STORE(open)},          {STORE(close)},          {STORE(save)},           {STORE(restore)},
    {STORE(touch)},         {STORE(load)},           {STORE(revision)},       {STORE(remove)},
    {STORE(list)},          {STORE(record)},         {STORE(get_value)},      {STORE(set_value)},
    {STORE(edition)},       {STORE(watch)},          {STORE(list_unindexed)}, {STORE(index_games)},
    {STORE(count_moves)},   {STORE(add_puzzles)},    {STORE(list_puzzles)},   {STORE(list_values)},
    {STORE(hear)},          {STORE(hold)},           {STORE(held_elsewhere)}, {STORE(now)},
    {STORE(list_profiles)}, {STORE(rename_profile)}, {STORE(damaged)},        {STORE(wind_up)},
    {STORE(defer_sync)},    {STORE(sync)},
};

static const required teacher_members[] = {
    {TEACHER(open)}, {TEACHER(close)}, {TEACHER(list)}, {TEACHER(verify)}, {TEACHER(start)},
    {TEACHER(end)},  {TEACHER(show)},  {TEACHER(play)}, {TEACHER(press)},
};

static const required adviser_members[] = {{ADVISER(hint)},
                                           {ADVISER(threat)},
                                           {ADVISER(judge)},
                                           {ADVISER(explain)},
                                           {ADVISER(theme_title)}};

const char *kind_name(rk_kind kind)
{
    static const char *const names[] = {"rules", "search", "frontend", "store", "tutor"};
    return names[kind - RK_KIND_RULES];
}

static bool is_name(const char *name)
{
    size_t length = name ? strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") : 0;
    return length > 0 && length <= LONGEST_NAME && name[length] == '\0';
}

static bool fail_as_short(const rk_component *component, uint32_t size, const char *member,
                          rk_problem *problem)
{
    return RK_FAIL(problem, "bad_plugin",
                   "The vtable of \"{1}\" is too short: its {2} bytes end before {3}.",
                   component->name, rk_number(size).text, member);
}

/* `table` is the component's vtable or a part of it. */
static bool check_members(const rk_component *component, const void *table, uint32_t size,
                          const required *list, size_t count, rk_problem *problem)
{
    for (const required *member = list; member < list + count; member++) {
        if (member->kind != component->kind)
            continue;
        const void *pointer;
        if (member->offset + sizeof pointer > size)
            return fail_as_short(component, size, member->name, problem);
        memcpy(&pointer, (const char *)table + member->offset, sizeof pointer);
        if (!pointer)
            return RK_FAIL(problem, "bad_plugin", "The vtable of \"{1}\" lacks {2}.",
                           component->name, member->name);
    }
    return true;
}

static bool check_piece(const rk_rules *rules, uint32_t kind, rk_problem *problem)
{
    const rk_piece_kind *piece = &rules->pieces[kind];
    bool sound = is_name(piece->name) && piece->title && piece->letter >= 'A' &&
                 piece->letter <= 'Z' && piece->set_piece <= RK_SET_UPTURNED_ROOK;
    for (uint32_t earlier = 0; earlier < kind; earlier++)
        sound = sound && rules->pieces[earlier].letter != piece->letter;
    return sound || RK_FAIL(problem, "bad_plugin",
                            "Piece {1} of \"{2}\" needs a name, a title, a capital letter of its "
                            "own and a set piece.",
                            rk_number(kind).text, rules->component.name);
}

static bool is_sound_look(const rk_rules *rules, const rk_look_extension *look)
{
    bool sound = (look->lines || !look->line_count) && (look->styles || !look->style_count);
    for (uint32_t i = 0; sound && i < look->line_count; i++)
        sound = rk_grid_has(RK_GRID(rules), look->lines[i].from) &&
                rk_grid_has(RK_GRID(rules), look->lines[i].to);
    for (uint32_t i = 0; sound && i < look->style_count; i++)
        sound = is_name(look->styles[i].name) && look->styles[i].title;
    return sound;
}

static bool are_labels(const char *const *labels, uint32_t count)
{
    while (labels && count > 0 && labels[count - 1] && strlen(labels[count - 1]) <= 4)
        count--;
    return count == 0;
}

static bool are_sound_options(const rk_start_options_extension *all)
{
    bool sound = all->start && all->options && all->option_count <= RK_MAX_START_OPTIONS;
    for (uint32_t i = 0; sound && i < all->option_count; i++) {
        const rk_start_option *option = &all->options[i];
        sound =
            is_name(option->name) && option->title && option->choices && option->choice_count > 0;
        for (uint32_t each = 0; sound && each < option->choice_count; each++)
            sound = is_name(option->choices[each].name) && option->choices[each].title;
    }
    return sound;
}

/* Its name, or NULL. */
static const char *broken_extension(const rk_rules *rules)
{
    const rk_local_notation_extension *local =
        rk_extension(&rules->component, RK_LOCAL_NOTATION_EXTENSION);
    const rk_start_options_extension *start =
        rk_extension(&rules->component, RK_START_OPTIONS_EXTENSION);
    const rk_repetition_extension *repetition =
        rk_extension(&rules->component, RK_REPETITION_EXTENSION);
    if (!is_sound_look(rules, rk_look_of(rules)))
        return RK_LOOK_EXTENSION;
    if (local &&
        !(local->language && local->write_move && are_labels(local->file_labels, rules->files) &&
          are_labels(local->rank_labels, rules->ranks)))
        return RK_LOCAL_NOTATION_EXTENSION;
    if (start && !are_sound_options(start))
        return RK_START_OPTIONS_EXTENSION;
    return repetition && !repetition->outcome ? RK_REPETITION_EXTENSION : NULL;
}

static bool check_board(const rk_rules *rules, rk_problem *problem)
{
    if (rules->files < 1 || rules->files > RK_MAX_FILES || rules->ranks < 1 ||
        rules->ranks > RK_MAX_SQUARES / rules->files)
        return RK_FAIL(problem, "bad_plugin",
                       "The board of \"{1}\" is {2} by {3}. It can have at most {4} files, and 1 "
                       "to {5} squares.",
                       rules->component.name, rk_number(rules->files).text,
                       rk_number(rules->ranks).text, rk_number(RK_MAX_FILES).text,
                       rk_number(RK_MAX_SQUARES).text);
    if (rules->piece_count < 1 || rules->piece_count > RK_MAX_PIECE_KINDS)
        return RK_FAIL(problem, "bad_plugin", "\"{1}\" needs 1 to {2} kinds of piece.",
                       rules->component.name, rk_number(RK_MAX_PIECE_KINDS).text);
    if (!rules->pgn_names[0])
        return RK_FAIL(problem, "bad_plugin", "The vtable of \"{1}\" lacks {2}.",
                       rules->component.name, "pgn_names[0]");
    for (uint32_t kind = 0; kind < rules->piece_count; kind++)
        if (!check_piece(rules, kind, problem))
            return false;
    const char *broken = broken_extension(rules);
    return !broken || RK_FAIL(problem, "bad_plugin",
                              "The extension {2} of \"{1}\" lacks a member, or has a name or a "
                              "square that cannot be.",
                              rules->component.name, broken);
}

static bool check_tutor(const rk_component *component, rk_problem *problem)
{
    if (component->size < offsetof(rk_tutor, adviser) + sizeof(void *))
        return fail_as_short(component, component->size, "adviser", problem);
    const rk_teacher *teacher = ((const rk_tutor *)component)->teacher;
    const rk_adviser *adviser = ((const rk_tutor *)component)->adviser;
    if (!teacher && !adviser)
        return RK_FAIL(problem, "bad_plugin", "The tutor \"{1}\" needs a teacher or an adviser.",
                       component->name);
    return (!teacher || check_members(component, teacher, teacher->size, teacher_members,
                                      RK_COUNT(teacher_members), problem)) &&
           (!adviser || check_members(component, adviser, adviser->size, adviser_members,
                                      RK_COUNT(adviser_members), problem));
}

bool vtable_check(const rk_component *component, rk_problem *problem)
{
    if (component->size < sizeof *component)
        return RK_FAIL(problem, "bad_plugin", "A vtable is too short: it has only {1} bytes.",
                       rk_number(component->size).text);
    if (!is_name(component->name) || !component->title)
        return RK_FAIL(problem, "bad_plugin",
                       "Each component needs a title, and a name of up to 31 lower-case letters, "
                       "digits, - and _.");
    if (component->kind < RK_KIND_RULES || component->kind > RK_KIND_TUTOR)
        return RK_FAIL(problem, "bad_plugin", "\"{1}\" is of an unknown kind, {2}.",
                       component->name, rk_number(component->kind).text);
    if (component->kind == RK_KIND_TUTOR)
        return check_tutor(component, problem);
    return check_members(component, component, component->size, members, RK_COUNT(members),
                         problem) &&
           (component->kind != RK_KIND_RULES || check_board((const rk_rules *)component, problem));
}
