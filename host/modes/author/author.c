#include "modes/author/author.h"

#include "base/text_file.h"
#include "modes/aside.h"
#include "modes/author/own_lessons.h"
#include "modes/author/steps.h"
#include "modes/lesson.h"
#include "modes/open.h"

#include <rookery/support/lesson_id.h>
#include <rookery/support/words.h>

#include <string.h>

/* More moves than this are the rest of a game, and no combination. */
enum { LONGEST_USUAL_SOLUTION = 5 };

/* The file that is being made. */
typedef struct lesson_draft {
    own_lessons own;
    rk_text text;
    const char *path, *title;
    bool replaces;
    uint32_t first_step; /* of those that are added */
} lesson_draft;

bool author_can_ask(const rk_session *session, uint32_t ply)
{
    const game *board = session_board(session);
    return ply < board->ply || !is_final(game_outcome(board));
}

rk_short_text author_usual_solution(const rk_session *session, uint32_t ply)
{
    uint32_t count = own_moves_after(session, ply);
    if (count > 0)
        return rk_number(count <= LONGEST_USUAL_SOLUTION ? count : 1);
    return author_can_ask(session, ply) ? (rk_short_text){SOLUTION_BEST}
                                        : (rk_short_text){SOLUTION_NONE};
}

static const char *entered(const acting *act, const char *field, const char *usual)
{
    const char *value = value_of(act->call->values, act->call->value_count, field);
    return value && *value ? value : usual;
}

static bool refuse_value(acting *act, const char *field)
{
    return RK_FAIL(act->problem, "bad_request", "\"{1}\" cannot be \"{2}\" here.", field,
                   entered(act, field, ""));
}

static bool read_switch(acting *act, const char *field, const char *usual, bool *on)
{
    const char *value = entered(act, field, usual);
    *on = strcmp(value, "true") == 0;
    return *on || strcmp(value, "false") == 0 || refuse_value(act, field);
}

static const char *variant_of(const acting *act)
{
    return session_board(act->session)->rules->component.name;
}

static bool begin_new(lesson_draft *self, acting *act)
{
    rk_text title = {0};
    rk_text_add_harmless(&title, entered(act, AUTHOR_TITLE, ""));
    while (title.length > 0 && title.bytes[title.length - 1] == ' ')
        rk_text_cut(&title, title.length - 1);
    self->title = arena_take(&self->own.all.memory, &title);
    self->title += strspn(self->title, " ");
    if (!*self->title)
        return RK_FAIL(act->problem, "bad_request", "Give the lesson a title.");
    const own_lesson *same = self->own.first;
    while (same && strcmp(same->listed->title, self->title) != 0)
        same = same->next;
    if (!read_switch(act, AUTHOR_REPLACE, "false", &self->replaces))
        return false;
    if (same && !self->replaces)
        return RK_FAIL(act->problem, "bad_request",
                       "You already have a lesson “{1}”. Add to it, replace it, or choose another "
                       "title.",
                       self->title);
    self->replaces = same != NULL;
    self->path = same ? same->path : own_lessons_new_path(&self->own, self->title);
    write_entry(&self->text, "title", self->title);
    write_entry(&self->text, "variant", variant_of(act));
    return *self->path || rk_out_of_memory(act->problem);
}

static bool begin_addition(lesson_draft *self, acting *act, const char *id)
{
    const listed_lesson *listed = lesson_list_find(&self->own.all, id, act->problem);
    if (!listed)
        return false;
    const own_lesson *own = self->own.first;
    while (own && own->listed != listed)
        own = own->next;
    if (!own || strcmp(listed->variant, variant_of(act)) != 0)
        return RK_FAIL(act->problem, "bad_request",
                       "Steps can be added only to a lesson of your own, about the same game.");
    self->path = own->path;
    self->title = listed->title;
    self->replaces = true;
    self->first_step = listed->steps;
    return text_file_read(own->path, "bad_lesson", &self->text, act->problem);
}

static bool add_position(const step_writer *writer, acting *act)
{
    uint32_t ply = act->call->ply;
    rk_short_text usual = author_usual_solution(act->session, ply);
    const char *solution = entered(act, AUTHOR_SOLUTION, usual.text);
    const char *words = entered(act, AUTHOR_TEXT, NULL);
    int64_t count;
    if (strcmp(solution, SOLUTION_BEST) == 0 && author_can_ask(act->session, ply)) {
        rated_forfeit(act->session, UNRATED_ENGINE);
        return write_best_move_task(writer, ply, words, act->problem);
    }
    if (strcmp(solution, SOLUTION_NONE) == 0)
        write_sight(writer, ply, words);
    else if (read_integer(solution, 1, own_moves_after(act->session, ply), &count))
        write_task(writer, ply, (uint32_t)count, words);
    else
        return refuse_value(act, AUTHOR_SOLUTION);
    return true;
}

static bool add_steps(lesson_draft *self, acting *act)
{
    step_writer writer = {&self->text, act->session, rk_voice_of(act->problem)};
    const char *from = entered(act, AUTHOR_FROM, FROM_POSITION);
    if (strcmp(from, FROM_POSITION) == 0)
        return add_position(&writer, act);
    rk_side side = strcmp(from, side_name(RK_WHITE)) == 0 ? RK_WHITE : RK_BLACK;
    if (strcmp(from, side_name(side)) != 0)
        return refuse_value(act, AUTHOR_FROM);
    size_t before = self->text.length;
    write_annotated_moves(&writer, side);
    return self->text.length > before ||
           RK_FAIL(act->problem, "nothing_to_do",
                   "No move of that side has a comment or a sign. Add some in an analysis first.");
}

/* The lesson is saved by now, so one that cannot be opened leaves the board as it is. */
static void announce(const lesson_draft *self, acting *act, bool tries)
{
    rk_session *session = act->session;
    char id[RK_LESSON_ID_SIZE];
    if (tries && rk_lesson_id(self->path, id))
        act->call->opened = lesson_session(session->app, id, session_profile(session),
                                           flags_for_next(session), NULL);
    if (act->call->opened) {
        aside_return_to(act->call->opened, game_to_return_to(session));
        lesson_try_from(act->call->opened, self->first_step);
    }
    rk_text news = {0};
    RK_SAY(&news, rk_voice_of(act->problem), "The lesson “{1}” is checked and saved.", self->title);
    session_set_news(act->call->opened ? act->call->opened : session, NEWS_SAID,
                     rk_text_get(&news));
    rk_text_free(&news);
}

static bool make_lesson(acting *act)
{
    static const char *const fields[] = {AUTHOR_FROM,     AUTHOR_LESSON,  AUTHOR_TITLE, AUTHOR_TEXT,
                                         AUTHOR_SOLUTION, AUTHOR_REPLACE, AUTHOR_TRY};
    app *owner = act->session->app;
    const char *id = entered(act, AUTHOR_LESSON, NULL);
    lesson_draft draft = {0};
    bool tries;
    bool made = has_only_fields(act, fields, RK_COUNT(fields)) &&
                read_switch(act, AUTHOR_TRY, "true", &tries) &&
                own_lessons_read(&draft.own, owner, rk_voice_of(act->problem), act->problem) &&
                (id ? begin_addition(&draft, act, id) : begin_new(&draft, act)) &&
                add_steps(&draft, act) &&
                own_lesson_save(owner, draft.path, &draft.text, draft.replaces, act->problem);
    if (made)
        announce(&draft, act, tries);
    rk_text_free(&draft.text);
    lesson_list_free(&draft.own.all);
    return made;
}

static bool is_taught(acting *act)
{
    return has_teacher(act->session->app) || fail_as_no_action(act);
}

const action author_actions[] = {
    {{AUTHOR_FORM, RK_N("Make a lesson"), NULL,
      RK_N("Makes a lesson of this position, or of the game's annotated moves."), .icon = "learn",
      .kind = RK_ACTION_FORM, .group = RK_GROUP_FILES},
     is_taught,
     make_lesson,
     .exists = is_taught,
     .opens = true,
     .aids = true,
     .for_owner = true},
    {.run = NULL},
};
