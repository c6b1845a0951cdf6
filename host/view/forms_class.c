/* The forms of a class. */
#include "modes/people/class.h"
#include "modes/people/pupils.h"
#include "modes/people/tasks.h"
#include "modes/puzzles/training.h"
#include "saving/people/assignments.h"
#include "saving/puzzles/choice.h"
#include "saving/puzzles/sources.h"
#include "view/form_builder.h"

#include <rookery/support/words.h>

#include <string.h>

void form_make_pupils(form_builder *self)
{
    const char *typed = form_entered(self, NAMES_FIELD);
    rk_field *field = form_add_field(self, NAMES_FIELD, RK_N("Names"), RK_FIELD_PROSE);
    field->value = arena_text(self->memory, typed ? typed : ""); /* with its line ends */
    field->help = RK_TR(self->voice, "Paste a column of a spreadsheet, or type them with commas "
                                     "between.");
}

static const char *subject_of(const form_builder *self)
{
    return self->request->subject ? self->request->subject : "";
}

static void say_for_whom(form_builder *self)
{
    rk_form *form = &self->owned->form;
    rk_text title = {0};
    rk_text_printf(&title, "%s: %s", form->title,
                   *subject_of(self) ? subject_of(self) : RK_TR(self->voice, "everybody"));
    form->title = arena_harmless(self->memory, arena_take(self->memory, &title));
}

static void add_choice_once(form_builder *self, const char *name, const char *title)
{
    if (!form_choose(self->field, name))
        form_add_choice(self, &(rk_choice){name, title, ""});
}

static const rk_rules *add_game(form_builder *self, const lesson_list *lessons)
{
    app *owner = self->session->app;
    const rk_field *field = form_add_field(self, "variant", RK_N("Game"), RK_FIELD_CHOICE);
    for (const listed_lesson *each = lessons->first; each; each = each->next)
        add_choice_once(self, each->variant, each->variant_title);
    for (const loaded_component *each = owner->plugins.components; each; each = each->next)
        if (each->component->kind == RK_KIND_RULES &&
            has_puzzle_file((const rk_rules *)each->component))
            add_choice_once(self, each->component->name,
                            component_title(each->component, self->voice));
    form_settle(self, session_board(self->session)->rules->component.name);
    return app_rules(owner, field->value, NULL);
}

static void add_theme(form_builder *self, const rk_rules *rules, const char *theme)
{
    const char *title = title_of_theme(self->session->app, rules, theme, self->voice);
    rk_text id = {0};
    rk_text_printf(&id, TRAINING_PLACE "/%s/%s", rules->component.name, theme);
    if (title)
        add_choice_once(self, rk_text_get(&id), title);
    rk_text_free(&id);
}

static void add_themes(form_builder *self, const rk_rules *rules)
{
    rk_text help = {0};
    RK_SAY(&help, self->voice, "It is done after {1} puzzles.", rk_number(PUZZLES_OF_TASK).text);
    form_add_field(self, TASK_FIELD, RK_N("Theme"), RK_FIELD_CHOICE)->help =
        arena_take(self->memory, &help);
    puzzle_record known = {0};
    puzzle_themes_in_files(rules, &known);
    add_theme(self, rules, THEME_ALL);
    for (uint32_t i = 0; i < known.theme_count; i++)
        add_theme(self, rules, known.themes[i].name);
}

static bool is_of(const listed_lesson *lesson, const rk_rules *rules)
{
    return strcmp(lesson->variant, rules->component.name) == 0;
}

/* The puzzles stand among the chapters. */
static void add_task(form_builder *self, const lesson_list *lessons, const rk_rules *rules)
{
    const rk_field *chapter = form_add_field(self, "chapter", RK_N("Chapter"), RK_FIELD_CHOICE);
    for (const listed_lesson *each = lessons->first; each; each = each->next)
        if (is_of(each, rules))
            add_choice_once(self, each->chapter,
                            *each->chapter ? each->chapter : RK_TR(self->voice, "Lessons"));
    if (has_puzzle_file(rules))
        add_choice_once(self, TRAINING_PLACE "/", RK_TR(self->voice, "Puzzles"));
    form_settle(self, NULL);
    if (is_training_place(chapter->value)) {
        add_themes(self, rules);
    } else {
        form_add_field(self, TASK_FIELD, RK_N("Lesson"), RK_FIELD_CHOICE);
        for (const listed_lesson *each = lessons->first; each; each = each->next)
            if (is_of(each, rules) && strcmp(each->chapter, chapter->value) == 0)
                add_choice_once(self, each->id, each->title);
    }
    form_settle(self, NULL);
}

void form_make_assign(form_builder *self)
{
    say_for_whom(self);
    lesson_list lessons;
    lesson_list_read(&lessons, self->session->app, NULL, self->voice, NULL);
    const rk_rules *rules = add_game(self, &lessons);
    if (rules)
        add_task(self, &lessons, rules);
    lesson_list_free(&lessons);
}

void form_make_unassign(form_builder *self)
{
    app *owner = self->session->app;
    say_for_whom(self);
    form_add_field(self, TASK_FIELD, RK_N("Assigned"), RK_FIELD_CHOICE);
    lesson_list lessons;
    lesson_list_read(&lessons, owner, NULL, self->voice, NULL);
    class_roll roll;
    class_read(owner, &roll, self->memory, NULL);
    for (uint32_t i = 0; i < roll.count; i++) {
        assignment *each = NULL;
        if (!*subject_of(self) || strcmp(subject_of(self), roll.pupils[i].name) == 0)
            assignments_read(owner, roll.pupils[i].name, &each, self->memory, NULL);
        for (task known; each; each = each->next)
            if (task_describe(&known, owner, &lessons, each->task, self->voice))
                add_choice_once(self, each->task, known.title);
    }
    if (self->field->choice_count == 0)
        self->owned->form.note = RK_TR(self->voice, "Nothing is assigned.");
    add_choice_once(self, "", RK_TR(self->voice, "Everything"));
    form_settle(self, NULL);
    lesson_list_free(&lessons);
}

void form_note_round(form_builder *self)
{
    class_roll roll;
    class_read(self->session->app, &roll, self->memory, NULL);
    rk_text title = {0}, absent = {0}, note = {0};
    RK_SAY(&title, self->voice, "Pair round {1}", rk_number(roll.rounds.count + 1).text);
    self->owned->form.title = arena_take(self->memory, &title);
    for (uint32_t i = 0; i < roll.count; i++)
        if (roll.pupils[i].absent)
            rk_text_printf(&absent, "%s%s", absent.length ? ", " : "", roll.pupils[i].name);
    RK_SAY(&note, self->voice,
           absent.length ? RK_N("Absent, and left out: {1}.") : RK_N("Everybody is present."),
           rk_text_get(&absent));
    const round_entry *open = roll.rounds.first;
    while (open && !(open->score == SCORE_OPEN && round_entry_counts(self->session->app, open)))
        open = open->next;
    if (open)
        rk_text_printf(&note, " %s",
                       RK_TR(self->voice, "Earlier games that have not been begun are withdrawn. "
                                          "The others count when they end."));
    self->owned->form.note = arena_harmless(self->memory, arena_take(self->memory, &note));
    rk_text_free(&absent);
}
