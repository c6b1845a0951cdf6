/* The form that makes a lesson. */
#include "base/names.h"
#include "modes/author/author.h"
#include "modes/author/own_lessons.h"
#include "modes/author/steps.h"
#include "view/form_builder.h"

#include <rookery/support/words.h>

#include <string.h>

enum { LONGEST_OFFERED_SOLUTION = 10 };

static void add_choice(form_builder *self, const char *name, const char *title, const char *help)
{
    form_add_choice(
        self, &(rk_choice){name, RK_TR(self->voice, title), help ? RK_TR(self->voice, help) : ""});
}

/* Is true for the position. */
static bool add_source(form_builder *self)
{
    const game *board = session_board(self->session);
    if (board->ply == 0)
        return true;
    form_add_field(self, AUTHOR_FROM, RK_N("Made of"), RK_FIELD_CHOICE);
    add_choice(self, FROM_POSITION, RK_N("This position"), NULL);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        rk_text title = {0};
        RK_SAY(&title, self->voice, "{1}'s notes", rk_side_title(board->rules, side, self->voice));
        form_add_choice(
            self,
            &(rk_choice){side_name(side), arena_take(self->memory, &title),
                         RK_TR(self->voice, "Each move with a comment or a sign becomes a step.")});
    }
    form_settle(self, NULL);
    return strcmp(self->field->value, FROM_POSITION) == 0;
}

/* Is true for a new lesson. */
static bool add_target(form_builder *self, const own_lessons *own)
{
    const char *variant = session_board(self->session)->rules->component.name;
    rk_field *field = NULL;
    for (const own_lesson *each = own->first; each; each = each->next) {
        if (strcmp(each->listed->variant, variant) != 0)
            continue;
        if (!field) {
            field = form_add_field(self, AUTHOR_LESSON, RK_N("Add to"), RK_FIELD_CHOICE);
            add_choice(self, "", RK_N("A new lesson"), NULL);
        }
        form_add_choice(self, &(rk_choice){each->listed->id, each->listed->title, ""});
    }
    if (field)
        form_settle(self, NULL);
    return !field || !*field->value;
}

/* Each choice is one move of the pupil's longer than the one before. */
static void add_lines(form_builder *self, uint32_t ply, uint32_t own_moves)
{
    const game *board = session_board(self->session);
    rk_position position;
    game_position_at(board, ply, &position);
    rk_position_info info = position_inspect(board->rules, &position);
    rk_text line = {0};
    say_move_number(&line, info.move_number, info.turn);
    for (uint32_t i = 0; i + 1 < 2 * own_moves; i++) {
        char title[RK_MOVE_TEXT_SIZE];
        position_title_move(board->rules, &position, board->moves[ply + i], self->voice, title);
        position_advance(board->rules, &position, board->moves[ply + i]);
        rk_text_printf(&line, "%s%s", i > 0 ? " " : "", title);
        if (i % 2 == 0)
            form_add_choice(self, &(rk_choice){rk_number(i / 2 + 1).text, rk_text_get(&line), ""});
    }
    rk_text_free(&line);
}

static void add_task(form_builder *self)
{
    uint32_t last = session_board(self->session)->ply;
    uint32_t ply = self->request->ply < last ? self->request->ply : last;
    form_add_text(self, AUTHOR_TEXT, RK_N("What the pupil reads"), NULL)->help =
        RK_TR(self->voice, "If empty, the comment on this position.");
    form_add_field(self, AUTHOR_SOLUTION, RK_N("The solution"), RK_FIELD_CHOICE);
    uint32_t count = own_moves_after(self->session, ply);
    add_lines(self, ply, count < LONGEST_OFFERED_SOLUTION ? count : LONGEST_OFFERED_SOLUTION);
    if (author_can_ask(self->session, ply))
        add_choice(self, SOLUTION_BEST, RK_N("Computer's choice"),
                   RK_N("For a solution of your own, play it and step back to this position."));
    add_choice(self, SOLUTION_NONE, RK_N("None"), RK_N("The pupil only looks and reads."));
    form_settle(self, author_usual_solution(self->session, ply).text);
}

void form_make_lesson(form_builder *self)
{
    own_lessons own;
    own_lessons_read(&own, self->session->app, self->voice, NULL);
    bool of_position = add_source(self);
    bool is_new = add_target(self, &own);
    if (is_new)
        form_add_text(self, AUTHOR_TITLE, RK_N("Title"), NULL);
    if (of_position)
        add_task(self);
    if (is_new && own.first)
        form_add_switch(self, AUTHOR_REPLACE, RK_N("Replace a lesson with this title"), false);
    form_add_switch(self, AUTHOR_TRY, RK_N("Try it now"), true);
    lesson_list_free(&own.all);
}
