/* Whatever a view offers is tried, and so is what it does not offer. */
#include "world.h"

#include "host/fixture.h"

#include <rookery/support/words.h>

enum { MOST_VALUES = 16 };

/* An action, and what the view has promised of it. */
typedef struct attempt {
    rk_act call;
    bool open;
    change_kind change;
    rk_move move;
} attempt;

static noted_name *note_name(model *self, const char *name)
{
    noted_name *each = self->names;
    while (each->name && strcmp(each->name, name) != 0)
        each++;
    assert_true(each < self->names + MOST_NAMES);
    if (!each->name)
        each->name = arena_text(&self->memory, name);
    return each;
}

/* For the caller to free(). */
static char *all_in_sight(const board *at)
{
    const rk_view *view = host_api.view(at->session, at->ply, NULL);
    char *json = rk_json(&at->owner->host)->view(view);
    host_api.free_view(view);
    return json;
}

static bool save_nothing(rk_connection *connection, const rk_stored_game *stored, int64_t seen,
                         rk_problem *problem)
{
    (void)connection, (void)stored, (void)seen;
    return RK_FAIL(problem, "store_unavailable", "The disk is full.");
}

static bool act(board *at, rk_act *call, bool store_fails, rk_problem *problem)
{
    const rk_store *real = at->owner->store;
    rk_store failing = *real;
    failing.save = save_nothing;
    at->owner->store = store_fails ? &failing : real;
    call->size = sizeof *call;
    call->ply = at->ply;
    bool done = host_api.act(at->session, call, problem);
    at->owner->store = real;
    return done;
}

/* Why a change would not be stored, or else empty. */
static const char *obstacle_of(const board *at, bool store_fails)
{
    if (store_fails)
        return "store_unavailable";
    return at->frozen ? "not_found" : board_is_behind(at) ? "stale_revision" : "";
}

static void expect_branch(const board *at, const rk_session *opened)
{
    const game *line = &session_record(opened)->line;
    bool analysing = at->session->mode->way != NULL;
    const game *shown = session_board(at->session);
    uint32_t last = analysing ? shown->ply : at->known->ply;
    assert_int_equal(line->ply, at->ply < last ? at->ply : last);
    for (uint32_t i = 0; i < line->ply; i++)
        assert_int_equal(line->moves[i], (analysing ? shown->moves : at->known->moves)[i]);
    assert_false(session_is_over(opened));
    assert_int_not_equal(session_setup(opened)->origin, RK_ORIGIN_PLAYED);
}

static void follow_success(world *self, board *at, const attempt *tried)
{
    const rk_act *call = &tried->call;
    if (!tried->open)
        fail_msg("%s was not on offer, but was taken", call->name);
    bool changed = at->known && at->session->game->file.revision != at->known->revision;
    bool may_stay = tried->change == ANYTHING_CHANGES || tried->change == PERSON_STUDIES;
    if (tried->change != NOTHING_CHANGES && (changed || !may_stay))
        model_expect_change(at, tried->change, tried->move);
    if (strcmp(call->name, "delete") == 0)
        model_forget(at->model, model_find_game(at->model, call->subject));
    if (at->known && strcmp(call->name, "play-from-here") == 0)
        expect_branch(at, call->opened);
    at->ply = call->ply;
    if (!call->opened)
        return;
    if (at->known)
        expect_held(&at->session->game->file, at->known);
    sit_down(self, at, call->opened);
}

/* It changes nothing, unless it has brought news from the store. */
static void check_refusal(board *at, const attempt *tried, const rk_problem *why,
                          const char *obstacle, const char *seen)
{
    assert_true(*why->code && *why->detail && !tried->call.opened);
    bool hindered = tried->open && rk_problem_is(why, obstacle) &&
                    (tried->change != NOTHING_CHANGES || rk_problem_is(why, "store_unavailable"));
    if (tried->open && !hindered)
        fail_msg("%s was on offer, but was refused: %s", tried->call.name, why->detail);
    if (hindered && rk_problem_is(why, "stale_revision")) {
        model_adopt(at);
    } else if (!hindered || !at->frozen) {
        char *now = all_in_sight(at);
        assert_string_equal(now, seen);
        free(now);
    }
}

/* The door looks at the clock before it looks at the action. */
static void arrive_late(board *at)
{
    rk_problem why = {0};
    const char *obstacle = obstacle_of(at, false);
    assert_false(act(at, &(rk_act){.name = "move", .subject = ""}, false, &why));
    if (*obstacle)
        assert_string_equal(why.code, obstacle);
    else
        model_expect_change(at, FLAG_FALLS, RK_NO_MOVE);
}

/* A board plays on while the store fails, so only a server's store is made to. */
static void knock(world *self, board *at, attempt tried)
{
    if (board_is_out_of_time(at)) {
        arrive_late(at);
        return;
    }
    bool store_fails = at->session->flags & RK_SESSION_REMOTE && !at->frozen && roll(self, 6) == 0;
    const char *obstacle = obstacle_of(at, store_fails);
    noted_name *name = note_name(at->model, tried.call.name);
    char *seen = all_in_sight(at);
    rk_problem why = {0};
    if (act(at, &tried.call, store_fails, &why)) {
        name->taken++;
        follow_success(self, at, &tried);
    } else {
        name->refused++;
        check_refusal(at, &tried, &why, obstacle, seen);
    }
    free(seen);
}

/* A lesson and a puzzle have a board of their own, and leave the game alone. */
void try_move(world *self, board *at)
{
    if (!mode_shows_record(at->session) || roll(self, at->session->mode->way ? 2 : 4))
        at->ply = RK_LATEST_PLY;
    const rk_view *view = host_api.view(at->session, at->ply, NULL);
    const char *text = view->legal_count ? view->legal[roll(self, view->legal_count)].uci : "a2a3";
    attempt tried = {{.name = "move", .subject = view->can_point ? "d4" : text},
                     .open = view->can_move || view->can_point};
    if (view->analysing) {
        tried.change = PERSON_STUDIES;
    } else if (view->can_move && view->card.kind != RK_CARD_LESSON) {
        tried.change = PERSON_MOVES;
        assert_true(
            position_read_move(at->known->rules, &at->known->position, text, &tried.move, NULL));
    }
    knock(self, at, tried);
    host_api.free_view(view);
}

void try_nonsense(world *self, board *at)
{
    static const char *const nonsense[] = {NULL, "", "a1a1", "e2e9", "Zz4", "0000", "\xff"};
    static const char *const names[] = {"move", "move", "resume", "delete", "open-game", "xyzzy"};
    if (at->known)
        knock(self, at,
              (attempt){.call = {.name = PICK(self, names), .subject = PICK(self, nonsense)}});
}

static change_kind change_by(const rk_view *view, const char *name)
{
    static const struct {
        const char *name;
        change_kind change;
    } known[] = {{"undo", PERSON_UNDOES}, {"take-back", PERSON_UNDOES},
                 {"redo", PERSON_REDOES}, {"resign", PERSON_RESIGNS},
                 {"draw", PERSON_DRAWS},  {"decline", PERSON_DECLINES}};
    if (view->card.kind == RK_CARD_LESSON)
        return NOTHING_CHANGES;
    if (view->analysing)
        return PERSON_STUDIES;
    for (size_t i = 0; i < RK_COUNT(known); i++)
        if (strcmp(known[i].name, name) == 0)
            return known[i].change;
    const rk_action *listed = menu_action(view, name);
    bool only_looks = !listed || listed->group == RK_GROUP_TUTOR || listed->group == RK_GROUP_GAMES;
    return only_looks ? NOTHING_CHANGES : ANYTHING_CHANGES;
}

/* Every computer must be the witness, unchanged by a personality. */
static const char *any_value(world *self, const rk_field *field)
{
    for (uint32_t i = 0; i < field->choice_count; i++)
        if (strcmp(field->choices[i].name, WITNESS_LEVEL) == 0)
            return WITNESS_LEVEL;
    bool stays = field->choice_count == 0 || strstr(field->name, "personality");
    const char *value = stays ? field->value : field->choices[roll(self, field->choice_count)].name;
    return strcmp(value, "remote") == 0 ? "human" : value; /* the model has one board's games */
}

/* As a board does, it asks again after each field. Some are left out. */
static void fill_form(world *self, const board *at, rk_act *call)
{
    arena *memory = &at->model->memory;
    rk_value *values = arena_array(memory, MOST_VALUES, sizeof *values);
    rk_form_request request = {sizeof request, call->name, at->ply, values, .themed = true};
    for (uint32_t i = 0, count = 1; i < count; i++) {
        const rk_form *form = host_api.form(at->session, &request, NULL);
        assert_true(form && form->field_count <= MOST_VALUES);
        count = form->field_count;
        if (i < count && roll(self, 3))
            values[request.value_count++] =
                (rk_value){arena_text(memory, form->fields[i].name),
                           arena_text(memory, any_value(self, &form->fields[i]))};
        host_api.free_form(form);
    }
    call->values = values;
    call->value_count = request.value_count;
}

static void try_list(world *self, board *at, rk_list_request request)
{
    request.size = sizeof request;
    request.session = at->session;
    const rk_list *list = host_api.list(&at->owner->host, &request, NULL);
    assert_non_null(list);
    if (list->action_count > 0 && roll(self, 2)) {
        const rk_action *chosen = &list->actions[roll(self, list->action_count)];
        if (chosen->kind == RK_ACTION_PLAIN)
            knock(self, at, (attempt){{.name = chosen->name}, .open = true});
    } else if (list->row_count > 0 && list->row_action_count > 0) {
        const rk_row *row = &list->rows[roll(self, list->row_count)];
        const char *name = list->row_actions[roll(self, list->row_action_count)].name;
        knock(self, at,
              (attempt){{.name = name, .subject = row->id, .pgn = request.pgn},
                        .open = !*row->fault});
    }
    host_api.free_list(list);
}

/* A server's menu has the settings, but its clients keep the values for themselves. */
static void try_name(world *self, board *at, const rk_view *view, const char *name)
{
    if (strcmp(name, "make-lesson") == 0) /* it needs a title, and writes outside the store */
        return;
    attempt tried = {{.name = name}, card_has_button(view, name), .change = change_by(view, name)};
    const rk_action *listed = tried.open ? NULL : menu_action(view, name);
    bool enabled = listed && listed->enabled;
    if (enabled && listed->kind == RK_ACTION_LIST && listed->group != RK_GROUP_GENERAL &&
        roll(self, 8)) {
        try_list(self, at, (rk_list_request){.name = name});
        return;
    }
    if (enabled && listed->kind == RK_ACTION_FORM) {
        fill_form(self, at, &tried.call);
        tried.open = !(at->session->flags & RK_SESSION_REMOTE) || strcmp(name, "settings") != 0;
    }
    tried.open |= enabled && listed->kind == RK_ACTION_PLAIN;
    knock(self, at, tried);
}

/* Those that keep the game on the board are likelier, so that games grow. Redo is seldom open. */
static uint32_t weight_of(const rk_action *each)
{
    if (each->kind == RK_ACTION_BOARD || !each->enabled)
        return 1;
    if (each->kind != RK_ACTION_PLAIN || *each->confirm)
        return 6;
    if (strcmp(each->name, "game") == 0) /* or play would seldom go on after an analysis */
        return 150;
    return strcmp(each->name, "redo") == 0 ? 100 : each->group == RK_GROUP_PLAY ? 40 : 20;
}

void try_menu(world *self, board *at)
{
    const rk_view *view = host_api.view(at->session, at->ply, NULL);
    const rk_action *chosen = view->menu;
    for (uint32_t i = 0, total = 0; i < view->menu_count; i++) {
        total += weight_of(&view->menu[i]);
        if (roll(self, total) < weight_of(&view->menu[i]))
            chosen = &view->menu[i];
    }
    try_name(self, at, view, chosen->name);
    host_api.free_view(view);
}

/* A card's last button closes it, so the others are likelier. */
void try_button(world *self, board *at)
{
    const rk_view *view = host_api.view(at->session, at->ply, NULL);
    const rk_view_card *shown = &view->card;
    uint32_t count = shown->button_count - (shown->button_count > 1 && roll(self, 3));
    if (count > 0)
        try_name(self, at, view, shown->buttons[roll(self, count)].name);
    else if (at->known)
        knock(self, at,
              (attempt){{.name = roll(self, 3) ? "coach-on" : "coach-off"}, .open = true});
    host_api.free_view(view);
}

/* One that some view has shown, and this one most likely does not. */
void try_any_name(world *self, board *at)
{
    static const char *const in_no_menu[] = {"move",          "learn",    "train",
                                             "train-weakest", "coach-on", "coach-off"};
    const char *name = at->model->names[roll(self, MOST_NAMES / 2)].name;
    for (size_t i = 0; name && i < RK_COUNT(in_no_menu); i++)
        if (strcmp(name, in_no_menu[i]) == 0)
            return;
    const rk_view *view = host_api.view(at->session, at->ply, NULL);
    try_name(self, at, view, name ? name : "decline");
    host_api.free_view(view);
}

/* A file's game gets its id from its content. The round keeps the model's ids apart: none is in two
 * stores, and none comes back after it was deleted. */
void try_import(world *self, board *at)
{
    static const char *const games[] = {
        "\n{Start} 1. d4 {a} d5 $1 ({Or} 1... f5 {b} 2. g3) {Then} 2. c4 $5 {c} (2. Bf4) 1-0",
        ("[TimeControl \"60+1\"]\n\n"
         "1. g4 {[%clk 0:01:01]} e6 {d [%clk 0:00:50]} 2. f4 $4 {[%clk 0:00:40]}\n"
         "Qh4# {e [%clk 0:00:30]} 0-1"),
        "\n1. c4 {f} c5 {g} (1... c5 {[%end 1-0 resignation]}) 2. g3 {h} *",
        "\n1. c5 *",
    };
    rk_text pgn = {0};
    for (size_t i = 0; i < RK_COUNT(games); i++)
        rk_text_printf(&pgn, "[Round \"%u.%d\"]\n%s\n\n", at->model->deletions,
                       at->owner == at->model->hosts[MEMORY_HOST], games[i]);
    rk_pgn_source source = {sizeof source, .bytes = pgn.bytes, .length = pgn.length};
    try_list(self, at, (rk_list_request){.name = "pgn-games", .pgn = &source});
    rk_text_free(&pgn);
}
