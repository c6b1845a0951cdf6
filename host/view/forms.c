#include "view/forms.h"

#include "base/engine_name.h"
#include "modes/advice.h"
#include "modes/analysis_notes.h"
#include "modes/courses.h"
#include "modes/engine/controls.h"
#include "modes/engine/thinker.h"
#include "modes/library.h"
#include "modes/new_game.h"
#include "modes/reread.h"
#include "record/glyphs.h"
#include "saving/library/me.h"
#include "seats/scripts.h"
#include "session/choices.h"
#include "session/even_match.h"
#include "session/setup.h"
#include "view/moves.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_FIELDS = 16, RATING_STEP = 100 };

typedef struct owned_form {
    rk_form form;
    rk_field fields[MOST_FIELDS];
    arena memory;
} owned_form;

typedef struct builder {
    owned_form *owned;
    arena *memory;
    rk_session *session;
    const rk_form_request *request;
    const rk_voice *voice;
    rk_field *field; /* the one being made */
} builder;

static void add_choice(void *context, const rk_choice *choice)
{
    builder *self = context;
    rk_field *field = self->field;
    rk_choice *all = arena_array(self->memory, field->choice_count + 1, sizeof *all);
    if (!all)
        return;
    if (field->choice_count > 0)
        memcpy(all, field->choices, field->choice_count * sizeof *all);
    all[field->choice_count++] = (rk_choice){arena_harmless(self->memory, choice->name),
                                             arena_harmless(self->memory, choice->title),
                                             arena_harmless(self->memory, choice->description)};
    field->choices = all;
}

static rk_field *add_field(builder *self, const char *name, const char *title, rk_field_type type)
{
    self->field = &self->owned->fields[self->owned->form.field_count++];
    *self->field = (rk_field){name, RK_TR(self->voice, title), "", type, true, .value = ""};
    return self->field;
}

static const char *entered(const builder *self, const char *name)
{
    return value_of(self->request->values, self->request->value_count, name);
}

static bool choose(rk_field *field, const char *name)
{
    for (uint32_t i = 0; name && i < field->choice_count; i++)
        if (strcmp(field->choices[i].name, name) == 0) {
            field->value = field->choices[i].name;
            return true;
        }
    return false;
}

static void settle(builder *self, const char *usual)
{
    rk_field *field = self->field;
    if (!choose(field, entered(self, field->name)) && !choose(field, usual) &&
        field->choice_count > 0)
        field->value = field->choices[0].name;
}

/* A script by its path, or an engine, is no listed choice, and no client may learn of its name. */
static const char *add_unlisted(builder *self, const char *usual)
{
    if (*usual != '/' && !is_engine_spec(usual))
        return usual;
    rk_text title = {0};
    if (*usual == '/')
        rk_text_add(&title, script_title(usual, self->voice));
    else
        engine_say_name(&title, usual);
    add_choice(self, &(rk_choice){"", rk_text_get(&title), ""});
    rk_text_free(&title);
    return "";
}

static void add_even_match(builder *self, const char *variant)
{
    if (!is_even_match(EVEN_MATCH))
        return;
    rk_text title = {0};
    RK_SAY(&title, self->voice, "An even match ({1})",
           level_to_play(self->session->app, session_profile(self->session), variant, EVEN_MATCH,
                         self->memory));
    add_choice(self, &(rk_choice){EVEN_MATCH, arena_take(self->memory, &title),
                                  RK_TR(self->voice, "The level nearest your rating. It follows "
                                                     "you from game to game.")});
}

/* Every hundred, and any other rating that the field is about to show. */
static void add_ratings(builder *self, const char *usual)
{
    const char *typed = entered(self, self->field->name);
    int32_t shown = level_asked_rating(typed ? typed : usual);
    const char *description =
        RK_TR(self->voice, "Errs as people do. The higher its rating, the less it overlooks.");
    arena memory = {0};
    const script *levels = scripts_list(SCRIPT_LEVEL, &memory);
    for (int32_t rating = RK_LEAST_RATING; rating <= RK_MOST_RATING; rating++)
        if ((rating % RATING_STEP == 0 || rating == shown) &&
            !script_among(levels, rk_number(rating).text))
            add_choice(self,
                       &(rk_choice){rk_number(rating).text, rk_number(rating).text, description});
    arena_free(&memory);
}

static void add_values(builder *self, setting_id id, const char *variant, const char *usual)
{
    usual = add_unlisted(self, usual);
    if (id == SETTING_DIFFICULTY)
        add_even_match(self, variant);
    choices_each(self->session->app, id, variant, self->voice, add_choice, self);
    if (id == SETTING_DIFFICULTY)
        add_ratings(self, usual);
    settle(self, usual);
}

static rk_field *add_game_setting(builder *self, setting_id id, const char *title,
                                  const char *variant, const char *usual)
{
    rk_field *field = add_field(self, setting_short_name(id), title, RK_FIELD_CHOICE);
    add_values(self, id, variant,
               usual ? usual : new_game_default(self->session, id, self->memory));
    return field;
}

static void add_clock(builder *self, const char *usual)
{
    rk_field *field =
        add_field(self, setting_short_name(SETTING_CLOCK), RK_N("Clock"), RK_FIELD_CHOICE);
    choices_each(self->session->app, SETTING_CLOCK, NULL, self->voice, add_choice, self);
    add_choice(self, &(rk_choice){OTHER_CLOCK, RK_TR(self->voice, "Another…"), ""});
    const char *wanted = entered(self, field->name) ? entered(self, field->name) : usual;
    if (!choose(field, wanted))
        field->value = OTHER_CLOCK;
    else
        wanted = own_clock_default(self->session, self->memory);
    if (strcmp(field->value, OTHER_CLOCK) != 0)
        return;
    field = add_field(self, OWN_CLOCK, RK_N("Time"), RK_FIELD_TEXT);
    field->help = RK_TR(self->voice, "Minutes for each side + seconds gained with each move");
    field->value =
        arena_harmless(self->memory, entered(self, OWN_CLOCK) ? entered(self, OWN_CLOCK) : wanted);
}

/* A NULL colour is that of the game on the board. */
static void add_players(builder *self, const char *variant, const char *colour)
{
    const char *opponent =
        add_game_setting(self, SETTING_OPPONENT, RK_N("Opponent"), variant, NULL)->value;
    bool computer = strcmp(opponent, "human") != 0;
    add_game_setting(self, SETTING_COLOUR, RK_N("My colour"), variant, colour);
    add_game_setting(self, SETTING_DIFFICULTY, RK_N("Difficulty"), variant, NULL)->enabled =
        computer;
    add_game_setting(self, SETTING_PERSONALITY, RK_N("Personality"), variant, NULL)->enabled =
        computer;
}

static void add_start_options(builder *self, const rk_rules *rules)
{
    uint32_t chosen[RK_MAX_START_OPTIONS] = {0};
    if (self->session->game && session_setup(self->session)->rules == rules)
        setup_start_choices(session_setup(self->session), chosen);
    for (uint32_t i = 0; rules && i < start_options_of(rules)->option_count; i++) {
        const rk_start_option *option = &start_options_of(rules)->options[i];
        const char *domain = rules->component.domain;
        add_field(self, option->name, option->title, RK_FIELD_CHOICE)->title =
            arena_harmless(self->memory, rk_translate(self->voice, domain, option->title));
        for (const rk_choice *each = option->choices; each < option->choices + option->choice_count;
             each++)
            add_choice(self,
                       &(rk_choice){each->name, rk_translate(self->voice, domain, each->title),
                                    each->description && *each->description
                                        ? rk_translate(self->voice, domain, each->description)
                                        : ""});
        settle(self, option->choices[chosen[i]].name);
    }
}

static void add_fen(builder *self)
{
    rk_field *field = add_field(self, FEN_FIELD, RK_N("Position"), RK_FIELD_TEXT);
    field->help = RK_TR(self->voice, "A FEN to start from, or empty for the usual start");
    field->value = arena_harmless(self->memory, entered(self, FEN_FIELD));
}

/* An empty name stands for what only the game on the board knows. */
static const char *shown_setting_value(builder *self, setting_id id)
{
    const rk_field *field = self->owned->fields;
    while (strcmp(field->name, setting_short_name(id)) != 0)
        field++;
    return *field->value ? field->value : new_game_default(self->session, id, self->memory);
}

static unrated_cause foresee_unrated(builder *self, const char *variant)
{
    if (strcmp(shown_setting_value(self, SETTING_OPPONENT), "human") == 0)
        return UNRATED_PLAYERS;
    if (entered(self, FEN_FIELD) && *entered(self, FEN_FIELD))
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

static void note_whether_rated(builder *self, const char *variant)
{
    rk_text note = {0};
    unrated_cause cause = foresee_unrated(self, variant);
    if (cause)
        rated_say_cause(&note, cause, self->voice);
    else
        RK_SAY(&note, self->voice, "Rated, unless you undo a move or take help during play.");
    self->owned->form.note = arena_take(self->memory, &note);
}

static void make_new_game(builder *self)
{
    const char *variant = add_game_setting(self, SETTING_VARIANT, RK_N("Game"), NULL, NULL)->value;
    add_players(self, variant, NULL);
    add_start_options(self, app_rules(self->session->app, variant, NULL));
    add_clock(self, new_game_default(self->session, SETTING_CLOCK, self->memory));
    if (self->session->flags & RK_SESSION_REMOTE)
        add_fen(self);
    note_whether_rated(self, variant);
}

static void make_position(builder *self)
{
    add_fen(self);
    add_game_setting(self, SETTING_VARIANT, RK_N("Game"), NULL, NULL);
}

static void make_engine_options(builder *self)
{
    add_field(self, LINES_FIELD, RK_N("Lines"), RK_FIELD_CHOICE);
    for (int count = 1; count <= MOST_ENGINE_LINES; count++)
        add_choice(self, &(rk_choice){rk_number(count).text, rk_number(count).text, ""});
    settle(self, rk_number(self->session->thinker->lines).text);
    if (self->session->flags & RK_SESSION_REMOTE)
        return;
    const char *guest = entered(self, GUEST_FIELD);
    rk_field *field = add_field(self, GUEST_FIELD, RK_N("Engine"), RK_FIELD_TEXT);
    field->help = RK_TR(self->voice, "A UCI engine's command, or empty for Rookery's own");
    field->value = arena_harmless(
        self->memory,
        guest ? guest : settings_text(&self->session->app->settings, SETTING_ANALYSIS_ENGINE));
}

typedef struct shown_setting {
    setting_id id;
    const char *title, *help;
} shown_setting;

static void add_setting(builder *self, const shown_setting *shown)
{
    app *owner = self->session->app;
    const setting_spec *spec = &setting_specs[shown->id];
    rk_field *field = add_field(self, spec->key, shown->title,
                                spec->type == TYPE_BOOLEAN ? RK_FIELD_SWITCH : RK_FIELD_CHOICE);
    field->help = shown->help ? RK_TR(self->voice, shown->help) : "";
    add_values(self, shown->id, settings_text(&owner->settings, SETTING_VARIANT),
               settings_text(&owner->settings, shown->id));
}

static void make_play_from_here(builder *self)
{
    const game *line = session_board(self->session);
    uint32_t back = self->request->ply < line->ply ? line->ply - self->request->ply : 0;
    rk_side turn = back % 2 ? rk_other(game_turn(line)) : game_turn(line);
    add_players(self, line->rules->component.name, side_name(turn));
    add_clock(self, NO_TIME_CONTROL);
}

/* Those of the game on the board. */
static void add_piece_styles(builder *self)
{
    const rk_rules *rules = session_board(self->session)->rules;
    const rk_look_extension *look = rk_look_of(rules);
    if (look->style_count < 2)
        return;
    add_field(self, setting_specs[SETTING_PIECES].key, RK_N("Pieces"), RK_FIELD_CHOICE);
    for (const rk_piece_style *each = look->styles; each < look->styles + look->style_count; each++)
        add_choice(self, &(rk_choice){
                             each->name,
                             rk_translate(self->voice, rules->component.domain, each->title), ""});
    settle(self, settings_text(&self->session->app->settings, SETTING_PIECES));
}

static void make_settings(builder *self)
{
    static const shown_setting of_board[] = {
        {SETTING_LANGUAGE, RK_N("Language"), NULL},
        {SETTING_THEME, RK_N("Theme"), NULL},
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
        if (of_board[i].id != SETTING_THEME || self->request->themed)
            add_setting(self, &of_board[i]);
    add_piece_styles(self);
    for (size_t i = 0; i < RK_COUNT(of_program); i++)
        if (!(self->session->flags & RK_SESSION_REMOTE))
            add_setting(self, &of_program[i]);
}

static void make_welcome(builder *self)
{
    static const rk_choice answers[] = {
        {WELCOME_LEARN, RK_N("I am new: teach me the rules"), ""},
        {"500", RK_N("I have just learnt the moves"), ""},
        {"900", RK_N("I play now and then"), ""},
        {"1300", RK_N("I play often"), ""},
        {"1700", RK_N("I play in a club"), ""},
    };
    add_field(self, WELCOME_FIELD, RK_N("How well do you play?"), RK_FIELD_ANSWER);
    for (size_t i = has_teacher(self->session->app) ? 0 : 1; i < RK_COUNT(answers); i++)
        add_choice(self, &(rk_choice){answers[i].name, RK_TR(self->voice, answers[i].title), ""});
    settle(self, NULL);
}

static void make_encoding(builder *self)
{
    const app *owner = self->session->app;
    add_field(self, ENCODING_FIELD, RK_N("Encoding"), RK_FIELD_CHOICE);
    reread_each_encoding(owner, self->voice, add_choice, self);
    settle(self, rk_text_get(&owner->reread.encoding));
}

static const notes *notes_shown(const builder *self)
{
    uint32_t last = session_board(self->session)->ply;
    uint32_t ply = self->request->ply < last ? self->request->ply : last;
    return record_notes(session_record(self->session), mode_node_at(self->session, ply));
}

static void add_comment(builder *self, const char *name, const char *title, const rk_text *comment)
{
    add_field(self, name, title, RK_FIELD_PROSE)->value =
        entered(self, name) ? arena_harmless(self->memory, entered(self, name))
                            : comment_in_words(comment, self->memory);
}

static void make_comment(builder *self)
{
    const notes *written = notes_shown(self);
    add_comment(self, COMMENT_FIELD, RK_N("Comment"), &written->comment);
    if (written->opening.length > 0)
        add_comment(self, INTRO_FIELD, RK_N("Before the move"), &written->opening);
}

static void add_glyph_choice(builder *self, const glyph *each)
{
    rk_text title = {0};
    rk_text_printf(&title, "%s ", each->sign);
    glyph_say_title(&title, each, session_board(self->session)->rules, self->voice);
    add_choice(self, &(rk_choice){each->name, arena_take(self->memory, &title), ""});
}

static void make_glyphs(builder *self)
{
    static const char *const titles[GLYPH_KINDS] = {RK_N("The move"), RK_N("The position"),
                                                    RK_N("Remark")};
    for (glyph_kind kind = 0; kind < GLYPH_KINDS; kind++) {
        add_field(self, glyph_fields[kind], titles[kind], RK_FIELD_CHOICE);
        add_choice(self, &(rk_choice){NO_GLYPH, RK_TR(self->voice, "No sign"), ""});
        for (const glyph *each = known_glyphs; each->number; each++)
            if (each->kind == kind)
                add_glyph_choice(self, each);
        const glyph *given = glyphs_find(rk_text_get(&notes_shown(self)->glyphs), kind);
        settle(self, given ? given->name : NULL);
    }
}

static void make_me(builder *self)
{
    rk_session *session = self->session;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        rk_text name = {0};
        if (!say_recorded_name(&name, session, side))
            continue;
        add_field(self, side_name(side), RK_N("Me"), RK_FIELD_SWITCH)->title =
            arena_take(self->memory, &name);
        add_choice(self, &(rk_choice){"true", RK_TR(self->voice, "On"), ""});
        add_choice(self, &(rk_choice){"false", RK_TR(self->voice, "Off"), ""});
        settle(self, me_plays(session->app, &session->game->file, side) ? "true" : "false");
    }
}

typedef struct form_kind {
    const char *name, *title, *note, *submit, *dismiss;
    void (*make)(builder *self);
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
        kind->make(&(builder){owned, &owned->memory, session, request, .voice = voice});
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
