#include "view/game_filters.h"

#include "modes/library.h"

#include <string.h>

static const char *entered(const list_draft *self, const char *name)
{
    return value_of(self->request->values, self->request->value_count, name);
}

static rk_field *add_filter(list_draft *self, const char *name, const char *title,
                            rk_field_type type)
{
    rk_field *field = &self->filters[self->list.filter_count++];
    *field = (rk_field){name, RK_TR(self->voice, title), "", type, true, .value = ""};
    return field;
}

static bool refuse_choice(const rk_field *field, const char *value, rk_problem *problem)
{
    rk_text names = {0};
    for (uint32_t i = 0; i < field->choice_count; i++)
        rk_text_printf(&names, "%s%s", i > 0 ? ", " : "", field->choices[i].name);
    RK_FAIL(problem, "bad_request", "{1} cannot be \"{2}\". Choose from: {3}.", field->name, value,
            rk_text_get(&names));
    rk_text_free(&names);
    return false;
}

/* The titles are English, and may speak of the sides as {1} and {2}. `chosen` arrives as the
 * default. */
static bool add_choices(list_draft *self, rk_field *field, const rk_choice *english, uint32_t count,
                        uint32_t *chosen, rk_problem *problem)
{
    const rk_session *session = self->request->session;
    const rk_rules *rules = session ? session_board(session)->rules : NULL;
    const char *value = entered(self, field->name);
    rk_choice *choices = arena_array(&self->memory, count, sizeof *choices);
    if (!choices)
        return rk_out_of_memory(problem);
    for (uint32_t i = 0; i < count; i++) {
        rk_text title = {0};
        RK_SAY(&title, self->voice, english[i].title, rk_side_title(rules, RK_WHITE, self->voice),
               rk_side_title(rules, RK_BLACK, self->voice));
        choices[i] = (rk_choice){english[i].name, arena_take(&self->memory, &title), ""};
        if (value && strcmp(value, english[i].name) == 0)
            *chosen = i;
    }
    field->choices = choices;
    field->choice_count = count;
    field->value = choices[*chosen].name;
    return !value || strcmp(value, field->value) == 0 || refuse_choice(field, value, problem);
}

static bool is_of_explorer(const list_draft *self)
{
    return strcmp(self->list.name, GAMES_HERE_ACTION) == 0 && self->request->session;
}

static bool add_whose(list_draft *self, library_search *wanted, rk_problem *problem)
{
    static const rk_choice choices[] = {
        [WHOSE_ANY] = {"all", RK_N("All games"), ""},
        [WHOSE_MINE] = {"mine", RK_N("My games"), ""},
        [WHOSE_MINE_WHITE] = {"white", RK_N("Mine as {1}"), ""},
        [WHOSE_MINE_BLACK] = {"black", RK_N("Mine as {2}"), ""},
    };
    const rk_session *session = self->request->session;
    uint32_t chosen =
        is_of_explorer(self) && explorer_is_shown(session) ? explorer_whose(session) : WHOSE_ANY;
    bool added = add_choices(self, add_filter(self, "whose", RK_N("Whose"), RK_FIELD_CHOICE),
                             choices, RK_COUNT(choices), &chosen, problem);
    wanted->whose = (whose_games)chosen;
    return added;
}

static bool add_result(list_draft *self, library_search *wanted, rk_problem *problem)
{
    static const rk_choice choices[] = {
        [WANTED_ANY] = {"any", RK_N("Any result"), ""},
        [WANTED_WON] = {"won", RK_N("I won"), ""},
        [WANTED_LOST] = {"lost", RK_N("I lost"), ""},
        [WANTED_DRAW] = {"draw", RK_N("Drawn"), ""},
        [WANTED_WHITE_WINS] = {"1-0", RK_N("{1} won"), ""},
        [WANTED_BLACK_WINS] = {"0-1", RK_N("{2} won"), ""},
        [WANTED_UNFINISHED] = {"unfinished", RK_N("Unfinished"), ""},
    };
    uint32_t chosen = WANTED_ANY;
    bool added = add_choices(self, add_filter(self, "result", RK_N("Result"), RK_FIELD_CHOICE),
                             choices, RK_COUNT(choices), &chosen, problem);
    wanted->result = (wanted_result)chosen;
    return added;
}

static bool add_here(list_draft *self, library_search *wanted, rk_problem *problem)
{
    static const rk_choice choices[] = {{"false", RK_N("Off"), ""}, {"true", RK_N("On"), ""}};
    uint32_t chosen = is_of_explorer(self);
    if (!add_choices(self, add_filter(self, "here", RK_N("This position"), RK_FIELD_SWITCH),
                     choices, RK_COUNT(choices), &chosen, problem))
        return false;
    const game *board = session_board(self->request->session);
    uint32_t ply = self->request->ply;
    if (chosen) {
        wanted->rules = board->rules;
        game_position_at(board, ply < board->ply ? ply : board->ply, &wanted->position);
    }
    return true;
}

static bool read_position(const list_draft *self, const char *fen, library_search *wanted,
                          rk_problem *problem)
{
    const char *variant = entered(self, "variant");
    if (!variant)
        variant = settings_text(&self->owner->settings, SETTING_VARIANT);
    wanted->rules = app_rules(self->owner, variant, problem);
    return wanted->rules && position_from_fen(wanted->rules, fen, &wanted->position, problem);
}

bool game_filters_add(list_draft *self, library_search *wanted, rk_problem *problem)
{
    wanted->text = list_add_search(self, RK_N("Player, event or opening"));
    const char *fen = entered(self, "position");
    return add_whose(self, wanted, problem) && add_result(self, wanted, problem) &&
           (!self->request->session || add_here(self, wanted, problem)) &&
           (!fen || read_position(self, fen, wanted, problem));
}
