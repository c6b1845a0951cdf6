#include "view/forms.h"

#include "base/engine_name.h"
#include "modes/advice.h"
#include "modes/analysis_notes.h"
#include "modes/author/author.h"
#include "modes/courses.h"
#include "modes/editor.h"
#include "modes/engine/controls.h"
#include "modes/engine/thinker.h"
#include "modes/library.h"
#include "modes/new_game.h"
#include "modes/people/friends.h"
#include "modes/reread.h"
#include "record/glyphs.h"
#include "saving/library/me.h"
#include "seats/scripts.h"
#include "session/choices.h"
#include "session/even_match.h"
#include "session/setup.h"
#include "view/form_builder.h"
#include "view/moves.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

enum { RATING_STEP = 100 };

/* A script by its path, or an engine, is no listed choice, and no client may learn of its name. */
static const char *add_unlisted(form_builder *self, const char *usual)
{
    if (*usual != '/' && !is_engine_spec(usual))
        return usual;
    rk_text title = {0};
    if (*usual == '/')
        rk_text_add(&title, script_title(usual, self->voice));
    else
        engine_say_name(&title, usual);
    form_add_choice(self, &(rk_choice){"", rk_text_get(&title), ""});
    rk_text_free(&title);
    return "";
}

static void add_even_match(form_builder *self, const char *variant)
{
    if (!is_even_match(EVEN_MATCH))
        return;
    rk_text title = {0};
    RK_SAY(&title, self->voice, "An even match ({1})",
           level_to_play(self->session->app, session_profile(self->session), variant, EVEN_MATCH,
                         self->memory));
    form_add_choice(self,
                    &(rk_choice){EVEN_MATCH, arena_take(self->memory, &title),
                                 RK_TR(self->voice, "The level nearest your rating. It follows "
                                                    "you from game to game.")});
}

/* Every hundred, and any other rating that the field is about to show. */
static void add_ratings(form_builder *self, const char *usual)
{
    const char *typed = form_entered(self, self->field->name);
    int32_t shown = level_asked_rating(typed ? typed : usual);
    const char *description =
        RK_TR(self->voice, "Errs as people do. The higher its rating, the less it overlooks.");
    arena memory = {0};
    const script *levels = scripts_list(SCRIPT_LEVEL, &memory);
    for (int32_t rating = RK_LEAST_RATING; rating <= RK_MOST_RATING; rating++)
        if ((rating % RATING_STEP == 0 || rating == shown) &&
            !script_among(levels, rk_number(rating).text))
            form_add_choice(
                self, &(rk_choice){rk_number(rating).text, rk_number(rating).text, description});
    arena_free(&memory);
}

static void add_values(form_builder *self, setting_id id, const char *variant, const char *usual)
{
    usual = add_unlisted(self, usual);
    if (id == SETTING_DIFFICULTY)
        add_even_match(self, variant);
    choices_each(self->session->app, id, variant, self->voice, form_add_choice, self);
    if (id == SETTING_DIFFICULTY)
        add_ratings(self, usual);
    form_settle(self, usual);
}

static rk_field *add_game_setting(form_builder *self, setting_id id, const char *title,
                                  const char *variant, const char *usual)
{
    rk_field *field = form_add_field(self, setting_short_name(id), title, RK_FIELD_CHOICE);
    add_values(self, id, variant,
               usual ? usual : new_game_default(self->session, id, self->memory));
    return field;
}

static void add_clock(form_builder *self, const char *usual)
{
    rk_field *field =
        form_add_field(self, setting_short_name(SETTING_CLOCK), RK_N("Clock"), RK_FIELD_CHOICE);
    choices_each(self->session->app, SETTING_CLOCK, NULL, self->voice, form_add_choice, self);
    form_add_choice(self, &(rk_choice){OTHER_CLOCK, RK_TR(self->voice, "Another…"), ""});
    const char *wanted = form_entered(self, field->name) ? form_entered(self, field->name) : usual;
    if (!form_choose(field, wanted))
        field->value = OTHER_CLOCK;
    else
        wanted = own_clock_default(self->session, self->memory);
    if (strcmp(field->value, OTHER_CLOCK) != 0)
        return;
    form_add_text(self, OWN_CLOCK, RK_N("Time"), wanted)->help =
        RK_TR(self->voice, "Minutes for each side + seconds gained with each move");
}

/* A NULL colour is that of the game on the board. */
static void add_players(form_builder *self, const char *variant, const char *colour)
{
    const char *opponent =
        add_game_setting(self, SETTING_OPPONENT, RK_N("Opponent"), variant, NULL)->value;
    bool computer = strcmp(opponent, "computer") == 0;
    if (strcmp(opponent, REMOTE_OPPONENT) == 0)
        form_add_peer(self);
    add_game_setting(self, SETTING_COLOUR, RK_N("My colour"), variant, colour);
    add_game_setting(self, SETTING_DIFFICULTY, RK_N("Difficulty"), variant, NULL)->enabled =
        computer;
    add_game_setting(self, SETTING_PERSONALITY, RK_N("Personality"), variant, NULL)->enabled =
        computer;
}

static void add_start_options(form_builder *self, const rk_rules *rules)
{
    uint32_t chosen[RK_MAX_START_OPTIONS] = {0};
    if (self->session->game && session_setup(self->session)->rules == rules)
        setup_start_choices(session_setup(self->session), chosen);
    for (uint32_t i = 0; rules && i < start_options_of(rules)->option_count; i++) {
        const rk_start_option *option = &start_options_of(rules)->options[i];
        const char *domain = rules->component.domain;
        form_add_field(self, option->name, option->title, RK_FIELD_CHOICE)->title =
            arena_harmless(self->memory, rk_translate(self->voice, domain, option->title));
        for (const rk_choice *each = option->choices; each < option->choices + option->choice_count;
             each++)
            form_add_choice(self,
                            &(rk_choice){each->name, rk_translate(self->voice, domain, each->title),
                                         each->description && *each->description
                                             ? rk_translate(self->voice, domain, each->description)
                                             : ""});
        form_settle(self, option->choices[chosen[i]].name);
    }
}

static void add_fen(form_builder *self)
{
    form_add_text(self, FEN_FIELD, RK_N("Position"), NULL)->help =
        RK_TR(self->voice, "A FEN to start from, or empty for the usual start");
}

/* An empty name stands for what only the game on the board knows. */
static const char *shown_setting_value(form_builder *self, setting_id id)
{
    const rk_field *field = self->owned->fields;
    while (strcmp(field->name, setting_short_name(id)) != 0)
        field++;
    return *field->value ? field->value : new_game_default(self->session, id, self->memory);
}

static unrated_cause foresee_unrated(form_builder *self, const char *variant)
{
    if (strcmp(shown_setting_value(self, SETTING_OPPONENT), "computer") != 0)
        return UNRATED_PLAYERS;
    if (form_entered(self, FEN_FIELD) && *form_entered(self, FEN_FIELD))
        return UNRATED_START;
    rk_stored_player computer = {
        level_to_play(self->session->app, session_profile(self->session), variant,
                      shown_setting_value(self, SETTING_DIFFICULTY), self->memory),
        shown_setting_value(self, SETTING_PERSONALITY)};
    unrated_cause cause;
    const play_mode *playing = mode_find(self->session, &play_kind);
    return rated_opponent(&computer, variant, &cause) && playing && advice_is_coached(playing)
               ? UNRATED_COACH
               : cause;
}

static void note_whether_rated(form_builder *self, const char *variant)
{
    rk_text note = {0};
    unrated_cause cause = foresee_unrated(self, variant);
    if (cause)
        rated_say_cause(&note, cause, self->voice);
    else
        RK_SAY(&note, self->voice, "Rated, unless you undo a move or take help during play.");
    self->owned->form.note = arena_take(self->memory, &note);
}

static void make_new_game(form_builder *self)
{
    const char *variant = add_game_setting(self, SETTING_VARIANT, RK_N("Game"), NULL, NULL)->value;
    add_players(self, variant, NULL);
    add_start_options(self, app_rules(self->session->app, variant, NULL));
    add_clock(self, new_game_default(self->session, SETTING_CLOCK, self->memory));
    if (self->session->flags & RK_SESSION_REMOTE)
        add_fen(self);
    note_whether_rated(self, variant);
}

static void make_position(form_builder *self)
{
    add_fen(self);
    add_game_setting(self, SETTING_VARIANT, RK_N("Game"), NULL, NULL);
    form_add_switch(self, EDITOR_FIELD, RK_N("Set up the pieces"), false);
}

static void make_engine_options(form_builder *self)
{
    form_add_field(self, LINES_FIELD, RK_N("Lines"), RK_FIELD_CHOICE);
    for (int count = 1; count <= MOST_ENGINE_LINES; count++)
        form_add_choice(self, &(rk_choice){rk_number(count).text, rk_number(count).text, ""});
    form_settle(self, rk_number(self->session->thinker->lines).text);
    if (self->session->flags & RK_SESSION_REMOTE)
        return;
    const char *usual = settings_text(&self->session->app->settings, SETTING_ANALYSIS_ENGINE);
    form_add_text(self, GUEST_FIELD, RK_N("Engine"), usual)->help =
        RK_TR(self->voice, "A UCI engine's command, or empty for Rookery's own");
}

typedef struct shown_setting {
    setting_id id;
    const char *title, *help;
} shown_setting;

static void add_setting(form_builder *self, const shown_setting *shown)
{
    app *owner = self->session->app;
    const setting_spec *spec = &setting_specs[shown->id];
    rk_field *field =
        form_add_field(self, spec->key, shown->title,
                       spec->type == TYPE_BOOLEAN ? RK_FIELD_SWITCH : RK_FIELD_CHOICE);
    field->help = shown->help ? RK_TR(self->voice, shown->help) : "";
    add_values(self, shown->id, settings_text(&owner->settings, SETTING_VARIANT),
               settings_text(&owner->settings, shown->id));
}

static void make_play_from_here(form_builder *self)
{
    const game *line = session_board(self->session);
    uint32_t back = self->request->ply < line->ply ? line->ply - self->request->ply : 0;
    rk_side turn = back % 2 ? rk_other(game_turn(line)) : game_turn(line);
    add_players(self, line->rules->component.name, side_name(turn));
    add_clock(self, NO_TIME_CONTROL);
}

/* Those of the game on the board. */
static void add_piece_styles(form_builder *self)
{
    const rk_rules *rules = session_board(self->session)->rules;
    const rk_look_extension *look = rk_look_of(rules);
    if (look->style_count < 2)
        return;
    form_add_field(self, setting_specs[SETTING_PIECES].key, RK_N("Pieces"), RK_FIELD_CHOICE);
    for (const rk_piece_style *each = look->styles; each < look->styles + look->style_count; each++)
        form_add_choice(
            self,
            &(rk_choice){each->name,
                         rk_translate(self->voice, rules->component.domain, each->title), ""});
    form_settle(self, settings_text(&self->session->app->settings, SETTING_PIECES));
}

static bool board_follows(const rk_form_request *board, setting_id id)
{
    switch (id) {
    case SETTING_BOARD:
        return board->themed || board->coloured;
    case SETTING_THEME:
    case SETTING_LARGE_TEXT:
    case SETTING_SOUNDS:
        return board->themed;
    default:
        return true;
    }
}

static void make_settings(form_builder *self)
{
    static const shown_setting of_board[] = {
        {SETTING_LANGUAGE, RK_N("Language"), NULL},
        {SETTING_THEME, RK_N("Theme"), NULL},
        {SETTING_BOARD, RK_N("Board colours"), NULL},
        {SETTING_LARGE_TEXT, RK_N("Large text"), RK_N("For a projector, or for easier reading.")},
        {SETTING_SOUNDS, RK_N("Sounds"), NULL},
        {SETTING_SHOW_MOVES, RK_N("Show legal moves"),
         RK_N("Dots and rings show where a picked piece can go.")},
        {SETTING_COACH, RK_N("Coach"),
         RK_N("Warns you after a blunder, and lets you take it back.")},
    };
    /* A server keeps these to itself. */
    static const shown_setting of_program[] = {
        {SETTING_PERSISTENCE, RK_N("Keep games"), RK_N("A change holds from the next start.")},
        {SETTING_VARIANT, RK_N("Default game"), NULL},
        {SETTING_OPPONENT, RK_N("Default opponent"), NULL},
        {SETTING_COLOUR, RK_N("Default colour"), NULL},
        {SETTING_DIFFICULTY, RK_N("Default difficulty"), NULL},
        {SETTING_PERSONALITY, RK_N("Default personality"), NULL},
    };
    for (size_t i = 0; i < RK_COUNT(of_board); i++)
        if (board_follows(self->request, of_board[i].id))
            add_setting(self, &of_board[i]);
    add_piece_styles(self);
    for (size_t i = 0; i < RK_COUNT(of_program); i++)
        if (!(self->session->flags & RK_SESSION_REMOTE))
            add_setting(self, &of_program[i]);
}

static void make_welcome(form_builder *self)
{
    static const rk_choice answers[] = {
        {WELCOME_LEARN, RK_N("I am new: teach me the rules"), ""},
        {"500", RK_N("I have just learnt the moves"), ""},
        {"900", RK_N("I play now and then"), ""},
        {"1300", RK_N("I play often"), ""},
        {"1700", RK_N("I play in a club"), ""},
    };
    form_add_field(self, WELCOME_FIELD, RK_N("How well do you play?"), RK_FIELD_ANSWER);
    for (size_t i = has_teacher(self->session->app) ? 0 : 1; i < RK_COUNT(answers); i++)
        form_add_choice(self,
                        &(rk_choice){answers[i].name, RK_TR(self->voice, answers[i].title), ""});
    form_settle(self, NULL);
}

static void make_encoding(form_builder *self)
{
    const app *owner = self->session->app;
    form_add_field(self, ENCODING_FIELD, RK_N("Encoding"), RK_FIELD_CHOICE);
    reread_each_encoding(owner, self->voice, form_add_choice, self);
    form_settle(self, rk_text_get(&owner->reread.encoding));
}

static const notes *notes_shown(const form_builder *self)
{
    uint32_t last = session_board(self->session)->ply;
    uint32_t ply = self->request->ply < last ? self->request->ply : last;
    return record_notes(session_record(self->session), mode_node_at(self->session, ply));
}

static void add_comment(form_builder *self, const char *name, const char *title,
                        const rk_text *comment)
{
    form_add_field(self, name, title, RK_FIELD_PROSE)->value =
        form_entered(self, name) ? arena_harmless(self->memory, form_entered(self, name))
                                 : comment_in_words(comment, self->memory);
}

static void make_comment(form_builder *self)
{
    const notes *written = notes_shown(self);
    add_comment(self, COMMENT_FIELD, RK_N("Comment"), &written->comment);
    if (written->opening.length > 0)
        add_comment(self, INTRO_FIELD, RK_N("Before the move"), &written->opening);
}

static void add_glyph_choice(form_builder *self, const glyph *each)
{
    rk_text title = {0};
    rk_text_printf(&title, "%s ", each->sign);
    glyph_say_title(&title, each, session_board(self->session)->rules, self->voice);
    form_add_choice(self, &(rk_choice){each->name, arena_take(self->memory, &title), ""});
}

static void make_glyphs(form_builder *self)
{
    static const char *const titles[GLYPH_KINDS] = {RK_N("The move"), RK_N("The position"),
                                                    RK_N("Remark")};
    for (glyph_kind kind = 0; kind < GLYPH_KINDS; kind++) {
        form_add_field(self, glyph_fields[kind], titles[kind], RK_FIELD_CHOICE);
        form_add_choice(self, &(rk_choice){NO_GLYPH, RK_TR(self->voice, "No sign"), ""});
        for (const glyph *each = known_glyphs; each->number; each++)
            if (each->kind == kind)
                add_glyph_choice(self, each);
        const glyph *given = glyphs_find(rk_text_get(&notes_shown(self)->glyphs), kind);
        form_settle(self, given ? given->name : NULL);
    }
}

static void make_me(form_builder *self)
{
    rk_session *session = self->session;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        rk_text name = {0};
        if (!say_recorded_name(&name, session, side))
            continue;
        bool mine = me_plays(session->app, &session->game->file, side);
        form_add_switch(self, side_name(side), RK_N("Me"), mine)->title =
            arena_take(self->memory, &name);
    }
}

static void make_round(form_builder *self)
{
    add_game_setting(self, SETTING_VARIANT, RK_N("Game"), NULL, NULL);
    add_clock(self, settings_text(&self->session->app->settings, SETTING_CLOCK));
    form_note_round(self);
}

typedef struct form_kind {
    const char *name, *title, *note, *submit, *dismiss;
    void (*make)(form_builder *self);
} form_kind;

static const form_kind kinds[] = {
    {"new", RK_N("New game"), NULL, RK_N("Start"), RK_N("Cancel"), make_new_game},
    {"play-from-here", RK_N("Play on from here"),
     RK_N("This starts another game, which does not count in your record."), RK_N("Start"),
     RK_N("Cancel"), make_play_from_here},
    {ENCODING_FIELD, RK_N("Encoding"),
     RK_N("If names or comments look wrong, choose the language that the file was written in."),
     RK_N("Open"), RK_N("Cancel"), make_encoding},
    {"comment", RK_N("Comment"), NULL, RK_N("Save"), RK_N("Cancel"), make_comment},
    {"glyphs", RK_N("Signs"), NULL, RK_N("Save"), RK_N("Cancel"), make_glyphs},
    {"me", RK_N("This player is me"),
     RK_N("Every saved game with that name counts as yours in searches and in the explorer."), NULL,
     RK_N("Close"), make_me},
    {"position", RK_N("Analyse a position"), NULL, RK_N("Analyse"), RK_N("Cancel"), make_position},
    {ENGINE_FORM, RK_N("Engine options"), NULL, RK_N("Save"), RK_N("Cancel"), make_engine_options},
    {NAME_FIELD, RK_N("Your name"), RK_N("Your opponent and the watchers see it."), RK_N("Save"),
     RK_N("Skip"), form_make_own_name},
    {"add-profile", RK_N("Add a profile"), NULL, RK_N("Add"), RK_N("Cancel"),
     form_make_profile_name},
    {"rename-profile", RK_N("Rename"), RK_N("Its games, progress and links go along."),
     RK_N("Save"), RK_N("Cancel"), form_make_profile_name},
    {AUTHOR_FORM, RK_N("Make a lesson"), NULL, RK_N("Save"), RK_N("Cancel"), form_make_lesson},
    {"add-pupils", RK_N("Add pupils"), NULL, RK_N("Add"), RK_N("Cancel"), form_make_pupils},
    {"assign", RK_N("Assign"), RK_N("It comes first on the pupil's board until it is done."),
     RK_N("Assign"), RK_N("Cancel"), form_make_assign},
    {"unassign", RK_N("Withdraw"), NULL, RK_N("Withdraw"), RK_N("Cancel"), form_make_unassign},
    {"pair", RK_N("Pair a round"), NULL, RK_N("Pair"), RK_N("Cancel"), make_round},
    {"settings", RK_N("Settings"), NULL, NULL, RK_N("Close"), make_settings},
    {"welcome", RK_N("How well do you play?"),
     RK_N("The computer will then follow your rating. You can choose another level for any new "
          "game."),
     RK_N("Start"), RK_N("Skip"), make_welcome},
};

const rk_form *form_make(rk_session *session, const rk_form_request *request, rk_problem *problem)
{
    const form_kind *kind = kinds;
    while (kind < kinds + RK_COUNT(kinds) && strcmp(kind->name, request->name) != 0)
        kind++;
    if (kind == kinds + RK_COUNT(kinds)) {
        RK_FAIL(problem, "not_found", "There is no form \"{1}\".", request->name);
        return NULL;
    }
    if (!session_allows(session, kind->name, request->ply, problem))
        return NULL;
    const rk_voice *voice = rk_voice_of(problem);
    owned_form *owned = calloc(1, sizeof *owned);
    if (owned) {
        owned->form = (rk_form){sizeof owned->form,
                                kind->name,
                                RK_TR(voice, kind->title),
                                kind->note ? RK_TR(voice, kind->note) : "",
                                kind->submit ? RK_TR(voice, kind->submit) : "",
                                RK_TR(voice, kind->dismiss),
                                .fields = owned->fields};
        kind->make(&(form_builder){owned, &owned->memory, session, request, .voice = voice});
        if (!owned->memory.failed)
            return &owned->form;
        form_free(&owned->form);
    }
    rk_out_of_memory(problem);
    return NULL;
}

void form_free(const rk_form *form)
{
    owned_form *owned = (owned_form *)form;
    if (owned)
        arena_free(&owned->memory);
    free(owned);
}
