#include "modes/people/class.h"

#include "modes/people/pairing.h"
#include "modes/people/pasted_names.h"
#include "modes/people/pupils.h"
#include "modes/people/tasks.h"
#include "saving/people/assignments.h"
#include "saving/people/profiles.h"

#include <rookery/support/words.h>

#include <string.h>

/* More is a whole spreadsheet, pasted by mistake. */
enum { MOST_PASTED_NAMES = 200 };

/* Of a name that is refused, in bytes. */
enum { MOST_QUOTED = 60 };

static const char *entered(const acting *act, const char *field)
{
    const char *value = value_of(act->call->values, act->call->value_count, field);
    return value ? value : "";
}

typedef struct enrolment {
    arena memory;
    known_profile *members; /* with those who have been added */
    uint32_t added;
    rk_text known, bad; /* the names, with commas between */
} enrolment;

static void quote_name(rk_text *names, const char *name)
{
    size_t length = strnlen(name, MOST_QUOTED);
    while ((name[length] & 0xc0) == 0x80)
        length--;
    rk_text_printf(names, "%s%.*s%s", names->length ? ", " : "", (int)length, name,
                   name[length] ? "…" : "");
}

/* Only a failing store stops the rest. */
static bool enrol(const acting *act, enrolment *self, const char *typed)
{
    const char *name = name_read(typed, &self->memory, NULL);
    if (!name || profile_named(self->members, name)) {
        quote_name(name ? &self->known : &self->bad, typed);
        return true;
    }
    known_profile *fresh = arena_array(&self->memory, 1, sizeof *fresh);
    if (!fresh)
        return rk_out_of_memory(act->problem);
    *fresh = (known_profile){name, .member = true, .next = self->members};
    self->members = fresh;
    self->added++;
    return profile_enrol(act->session->app, name, act->problem);
}

static const char *say_enrolment(enrolment *self, const rk_voice *voice)
{
    rk_text words = {0};
    RK_SAY(&words, voice, "Pupils added: {1}.", rk_number(self->added).text);
    if (self->known.length > 0) {
        rk_text_add(&words, " ");
        RK_SAY(&words, voice, "Here already, or given twice: {1}.", self->known.bytes);
    }
    if (self->bad.length > 0) {
        rk_text_add(&words, " ");
        RK_SAY(&words, voice,
               "Left out, since a name is plain text of at most {1} characters: {2}.",
               rk_number(MOST_NAME_CHARACTERS).text, self->bad.bytes);
    }
    return arena_harmless(&self->memory, arena_take(&self->memory, &words));
}

static bool add_pupils(acting *act)
{
    rk_text name = {0};
    uint32_t count = 0;
    for (const char *rest = entered(act, NAMES_FIELD); pasted_names_next(&rest, &name);)
        count++;
    bool done = (count > 0 && count <= MOST_PASTED_NAMES) ||
                RK_FAIL(act->problem, "bad_request", "Give from 1 to {1} names.",
                        rk_number(MOST_PASTED_NAMES).text);
    enrolment self = {0};
    done = done && members_read(act->session->app, &self.memory, &self.members, act->problem);
    for (const char *rest = entered(act, NAMES_FIELD); done && pasted_names_next(&rest, &name);)
        done = enrol(act, &self, name.bytes);
    if (done)
        session_set_news(act->session, NEWS_SAID, say_enrolment(&self, rk_voice_of(act->problem)));
    rk_text_free(&name);
    rk_text_free(&self.known);
    rk_text_free(&self.bad);
    arena_free(&self.memory);
    return done;
}

/* Narrows the class to the subject, if there is one. */
static bool read_subjects(const acting *act, class_roll *roll, arena *memory)
{
    const char *subject = act->call->subject;
    if (!class_read(act->session->app, roll, memory, act->problem))
        return false;
    if (!subject || !*subject)
        return roll->count > 0 || RK_FAIL(act->problem, "nothing_to_do", "Add a pupil first.");
    roll->pupils = class_find(roll, subject, act->problem);
    roll->count = 1;
    return roll->pupils != NULL;
}

static bool assign(acting *act)
{
    app *owner = act->session->app;
    const char *id = entered(act, TASK_FIELD);
    lesson_list lessons;
    class_roll roll;
    task chosen;
    bool done = lesson_list_read(&lessons, owner, NULL, NULL, act->problem) &&
                (task_describe(&chosen, owner, &lessons, id, NULL) ||
                 RK_FAIL(act->problem, "not_found", "There is no lesson or theme \"{1}\".", id)) &&
                read_subjects(act, &roll, &lessons.memory);
    for (uint32_t i = 0; done && i < roll.count; i++)
        done = assignment_set(owner, roll.pupils[i].name, chosen.id, true, act->problem);
    lesson_list_free(&lessons);
    return done;
}

/* With no task, all of them. */
static bool unassign(acting *act)
{
    app *owner = act->session->app;
    const char *id = entered(act, TASK_FIELD);
    arena memory = {0};
    class_roll roll;
    bool done = read_subjects(act, &roll, &memory);
    for (uint32_t i = 0; done && i < roll.count; i++) {
        const char *name = roll.pupils[i].name;
        assignment *each;
        done = assignments_read(owner, name, &each, &memory, act->problem);
        for (; done && each; each = each->next)
            if (!*id || strcmp(each->task, id) == 0)
                done = assignment_set(owner, name, each->task, false, act->problem);
    }
    arena_free(&memory);
    return done;
}

/* The value "absent" says which; without it, a pupil becomes what they were not. */
static bool mark_attendance(acting *act)
{
    const char *wanted = entered(act, "absent");
    arena memory = {0};
    class_roll roll;
    bool done = read_subjects(act, &roll, &memory);
    for (uint32_t i = 0; done && i < roll.count; i++) {
        const pupil *each = &roll.pupils[i];
        bool absent = *wanted ? strcmp(wanted, "true") == 0 : !each->absent;
        done = absent == each->absent ||
               pupil_set_absent(act->session->app, each->name, absent, act->problem);
    }
    arena_free(&memory);
    return done;
}

/* clang-format off */
const rk_action pupil_action = {"pupil", RK_N("Lessons"), NULL,
    RK_N("Shows how far a pupil is in each lesson."), .icon = "learn", .kind = RK_ACTION_LIST};
const rk_action attendance_action = {"attendance", RK_N("Absent or present"), RK_N("Absent"),
    RK_N("Leaves a pupil out of new rounds, or takes them in again."), .icon = "people"};
const rk_action add_pupils_action = {"add-pupils", RK_N("Add pupils"), NULL,
    RK_N("Adds a profile for each name in a list."), .icon = "plus", .kind = RK_ACTION_FORM};
const rk_action assign_action = {"assign", RK_N("Assign"), NULL,
    RK_N("Puts a lesson or a puzzle theme first."), .icon = "idea", .kind = RK_ACTION_FORM};
const rk_action unassign_action = {"unassign", RK_N("Withdraw"), NULL,
    RK_N("Takes back what was assigned."), .icon = "undo", .kind = RK_ACTION_FORM};
const rk_action pair_action = {"pair", RK_N("Pair a round"), NULL,
    RK_N("Gives every pupil who is present an opponent."), .icon = "games", .kind = RK_ACTION_FORM};
const rk_action standings_action = {"standings", RK_N("Standings"), NULL,
    RK_N("Shows the points from the rounds so far."), .icon = "record", .kind = RK_ACTION_LIST};
const rk_action start_over_action = {"start-over", RK_N("Start over"), NULL,
    RK_N("Sets all points back to 0."),
    RK_N("Set all points back to 0 and go back to round 1? The games that were played stay."),
    .icon = "undo"};
const rk_action results_action = {"results", RK_N("Save results"), NULL,
    RK_N("Saves lessons, ratings and rounds as CSV, for a spreadsheet."), .icon = "save",
    .kind = RK_ACTION_FILE};

const action class_actions[] = {
    {{"class", RK_N("Class"), NULL, RK_N("Shows your pupils, with their lessons and rounds."),
      .icon = "people", .kind = RK_ACTION_LIST, .group = RK_GROUP_GENERAL}, .for_owner = true},
    {{.name = "add-pupils"}, .run = add_pupils, .for_owner = true, .in_bulk = true},
    {{.name = "assign"}, .run = assign, .for_owner = true, .in_bulk = true},
    {{.name = "unassign"}, .run = unassign, .for_owner = true, .in_bulk = true},
    {{.name = "attendance"}, .run = mark_attendance, .for_owner = true, .in_bulk = true},
    {{.name = "pair"}, .run = pair_round, .for_owner = true, .in_bulk = true},
    {{.name = "start-over"}, .run = start_rounds_over, .for_owner = true, .in_bulk = true},
    {{.name = "results"}, .for_owner = true},
    {.run = NULL},
};
/* clang-format on */
