#include "modes/puzzles/training.h"

#include "modes/analysis.h"
#include "modes/aside.h"
#include "modes/general.h"
#include "modes/open.h"
#include "modes/puzzles/solving.h"
#include "saving/puzzles/choice.h"
#include "saving/puzzles/sources.h"
#include "saving/ratings/history.h"

#include <rookery/support/random.h>
#include <rookery/support/utf8.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* How sure a puzzle's rating is taken to be. Ours are estimates. */
enum { PUZZLE_DEVIATION = 100 };

enum { SECONDS_OF_DAY = 24 * 60 * 60 };

typedef struct training {
    solving attempt;
    puzzle_solver solver;
    char theme[PUZZLE_THEME_SIZE];
    uint64_t random;

    puzzle set;      /* the one on the board */
    uint32_t number; /* in this sitting, from 1 */
    bool is_repeat;  /* it has been tried before */
    bool is_counted; /* the attempt; and then: */
    attempts made;
    rating_step step; /* zeroed unless it was rated */
    rk_text trouble;  /* why it could not be kept */
} training;

const char *title_of_theme(const app *owner, const rk_rules *rules, const char *name,
                           const rk_voice *voice)
{
    static const char *const titles[][2] = {{THEME_ALL, RK_N("All themes")},
                                            {THEME_DUE, RK_N("Due again")},
                                            {THEME_MINE, RK_N("Your mistakes")},
                                            {THEME_WEAKEST, RK_N("Weakest themes")}};
    for (size_t i = 0; i < RK_COUNT(titles); i++)
        if (strcmp(name, titles[i][0]) == 0)
            return RK_TR(voice, titles[i][1]);
    const rk_adviser *adviser = find_adviser(owner);
    return adviser ? adviser->theme_title(rules, name, voice) : NULL;
}

void say_themes(rk_text *words, const app *owner, const rk_rules *rules, const char *themes,
                const rk_voice *voice)
{
    const char *comma = "";
    bool counts_mate = strstr(themes, "mateIn") != NULL; /* then "mate" says nothing more */
    for (char name[PUZZLE_THEME_SIZE]; themes_next(&themes, name);) {
        const char *title = title_of_theme(owner, rules, name, voice);
        if (title && !(counts_mate && strcmp(name, "mate") == 0)) {
            rk_text_printf(words, "%s%s", comma, title);
            comma = ", ";
        }
    }
}

static rating_track track_of(const training *self)
{
    return (rating_track){self->solver.profile, self->solver.rules->component.name,
                          RATING_OF_PUZZLES};
}

/* The first slip or the end counts, so leaving a puzzle after a hint changes nothing. Only a first
 * attempt is rated. */
static void count_attempt(solving *attempt)
{
    training *self = (training *)attempt;
    if (self->is_counted || !(attempt->slipped || solving_is_over(attempt)))
        return;
    self->is_counted = true;
    attempts before;
    attempts_read(&self->solver, self->set.id, &before, NULL);
    self->made = attempts_after(before, !attempt->slipped, time(NULL));
    glicko_result result = {self->set.rating, PUZZLE_DEVIATION, !attempt->slipped};
    rk_problem cause = {.voice = app_voice(self->solver.owner)};
    if (!attempts_write(&self->solver, &self->made, self->set.themes, &cause) ||
        (before.at == 0 && self->set.rating > 0 &&
         !rating_add(self->solver.owner, track_of(self), self->set.id, result, &self->step,
                     &cause)))
        rk_text_add(&self->trouble, cause.detail);
}

static bool put_on_board(training *self, const puzzle *set, rk_problem *problem)
{
    const rk_rules *rules = self->solver.rules;
    puzzle_line line;
    rk_move mistake = RK_NO_MOVE;
    if (!puzzle_read_line(set, rules, &line, problem))
        return false;
    if (set->played[0] && !rules->read_move(rules, &line.position, set->played, &mistake, NULL))
        mistake = RK_NO_MOVE;
    game board;
    game_init(&board, rules, &line.start);
    if (line.lead != RK_NO_MOVE && !game_play(&board, line.lead, problem)) {
        game_free(&board);
        return false;
    }
    solving_begin(&self->attempt, &board, line.moves, line.count, mistake);
    self->set = *set;
    self->number++;
    attempts before;
    attempts_read(&self->solver, set->id, &before, NULL);
    self->is_repeat = before.at != 0;
    self->is_counted = false;
    self->step = (rating_step){0};
    rk_text_free(&self->trouble);
    return true;
}

bool weakest_themes_read(const puzzle_solver *solver, puzzle_record *read, rk_problem *problem)
{
    bool known = puzzle_record_read(solver, read, problem);
    uint32_t kept = 0;
    for (const theme_record *each = read->themes;
         each < read->themes + read->theme_count && kept < WEAKEST_THEMES; each++)
        if (each->solved < each->tried &&
            title_of_theme(solver->owner, solver->rules, each->name, NULL))
            read->themes[kept++] = *each;
    read->theme_count = kept;
    return known;
}

/* A backup may bring a theme of which no puzzle is here. */
static bool choose_puzzle(training *self, puzzle_wish wish, puzzle *found, rk_problem *problem)
{
    if (strcmp(wish.theme, THEME_WEAKEST) != 0)
        return puzzle_choose(&self->solver, &wish, found, problem);
    puzzle_record weakest;
    weakest_themes_read(&self->solver, &weakest, NULL);
    for (uint32_t i = 0; i < weakest.theme_count; i++) {
        wish.theme = weakest.themes[(wish.seed % WEAKEST_THEMES + i) % weakest.theme_count].name;
        if (puzzle_choose(&self->solver, &wish, found, NULL))
            return true;
    }
    wish.theme = THEME_ALL;
    return puzzle_choose(&self->solver, &wish, found, problem);
}

/* The puzzle of that id, or for an empty one the next. On failure the last stays on the board. */
static bool set_puzzle(training *self, const char *id, rk_problem *problem)
{
    rating_history history;
    rating_read(self->solver.owner, track_of(self), &history, NULL);
    puzzle_wish wish = {self->theme,  rating_points(history.now),
                        self->set.id, self->is_repeat || self->set.played[0],
                        time(NULL),   rk_random(&self->random)};
    rating_history_free(&history);
    puzzle found;
    return (*id ? puzzle_find(&self->solver, id, &found, problem)
                : choose_puzzle(self, wish, &found, problem)) &&
           put_on_board(self, &found, problem);
}

static bool go_on(acting *act)
{
    act->call->ply = RK_LATEST_PLY;
    return set_puzzle((training *)act->mode, "", act->problem);
}

static bool is_over(acting *act)
{
    return solving_is_over((solving *)act->mode) ||
           RK_FAIL(act->problem, "forbidden", "Solve the puzzle first, or ask for its solution.");
}

static bool analyse(acting *act)
{
    const solving *attempt = (solving *)act->mode;
    rk_position start;
    game_position_at(&attempt->board, attempt->first_ply, &start);
    if (!analysis_open_study(act, attempt->board.rules, &start))
        return false;
    act->call->opened->from_black = attempt->side == RK_BLACK;
    return true;
}

static const action training_actions[] = {
    {{"analyse", RK_N("Analyse"), NULL, RK_N("Opens the puzzle's position for analysis."),
      .key = "^A", .shortcut = "<Control><Shift>a", .icon = "analyse", .group = RK_GROUP_STUDY},
     is_over,
     analyse,
     .opens = true},
    {.run = NULL},
};

/* It stays the same all through a puzzle, so that line mode says it once. */
static void write_heading(const training *self, card *draft)
{
    const rk_rules *rules = self->solver.rules;
    const solving *attempt = &self->attempt;
    const char *side = rk_side_title(rules, attempt->side, draft->voice);
    if (attempt->mistake != RK_NO_MOVE) {
        rk_position position;
        char written[RK_MOVE_TEXT_SIZE];
        game_position_at(&attempt->board, attempt->first_ply, &position);
        position_title_move(rules, &position, attempt->mistake, draft->voice, written);
        RK_SAY(&draft->title, draft->voice, "From a game of yours");
        RK_SAY(&draft->text, draft->voice, "{1} played {2} here. Find a better move.", side,
               written);
    } else {
        RK_SAY(&draft->title, draft->voice, "Puzzle {1}", rk_number(self->number).text);
        const char *theme = title_of_theme(self->solver.owner, rules, self->theme, draft->voice);
        if (themes_include(self->set.themes, self->theme))
            rk_text_printf(&draft->title, " · %s", theme ? theme : self->theme);
        RK_SAY(&draft->text, draft->voice, "Find the best move for {1}.", side);
    }
    if (self->is_repeat)
        rk_text_printf(&draft->text, " %s", RK_TR(draft->voice, "You have met this one before."));
}

static void say_return(const training *self, rk_text *words, const rk_voice *voice)
{
    int64_t days = (self->made.due - self->made.at + SECONDS_OF_DAY / 2) / SECONDS_OF_DAY;
    rk_text_add(words, " ");
    if (days <= 1)
        RK_SAY(words, voice, "It comes back tomorrow.");
    else
        RK_SAY(words, voice, "It comes back in {1} days.", rk_number(days).text);
}

static void write_account(const training *self, card *draft)
{
    rk_text *words = &draft->feedback;
    if (self->set.rating > 0) {
        rk_text themes = {0};
        say_themes(&themes, self->solver.owner, self->solver.rules, self->set.themes, draft->voice);
        rk_text_add(words, " ");
        RK_SAY(words, draft->voice, themes.length ? RK_N("Rated {1}: {2}.") : RK_N("Rated {1}."),
               rk_number(self->set.rating).text, rk_text_get(&themes));
        rk_text_free(&themes);
    }
    if (self->step.after != 0) {
        rk_text change = {0};
        rk_text_printf(&change, "%+d", self->step.after - self->step.before);
        rk_text_add(words, " ");
        RK_SAY(words, draft->voice, "Your puzzle rating: {1} ({2}).",
               rk_number(self->step.after).text, rk_text_get(&change));
        rk_text_free(&change);
    }
    if (self->made.due != 0)
        say_return(self, words, draft->voice);
}

static void describe(mode *base, card *draft)
{
    const training *self = (training *)base;
    rk_text place = {0};
    rk_text_printf(&place, TRAINING_PLACE "/%s/%s", self->solver.rules->component.name,
                   self->theme);
    if (!solving_is_over(&self->attempt))
        rk_text_printf(&place, "/%s", self->set.id);
    draft->shown.lesson = arena_take(draft->memory, &place);
    write_heading(self, draft);
    solving_describe(&self->attempt, draft);
    aside_warn(base, rk_text_get(&self->trouble), draft);
    if (!solving_is_over(&self->attempt))
        return;
    if (!self->attempt.asking)
        write_account(self, draft);
    card_add_button(draft, "analyse", RK_N("Analyse"), RK_BUTTON_PLAIN, analyse);
    card_add_button(draft, "next", RK_N("Next puzzle"), RK_BUTTON_MAIN, go_on);
}

static bool no_computer_moves(mode *base, rk_stored_player *player)
{
    (void)base;
    (void)player;
    return false;
}

static void release(mode *base)
{
    solving_release(base);
    rk_text_free(&((training *)base)->trouble);
}

static const mode_kind training_kind = {
    (const action *const[]){COMMON_ACTIONS, solving_actions, training_actions, aside_actions,
                            idle_actions, NULL},
    describe, .computer_to_move = no_computer_moves, .release = release};

bool is_training_place(const char *id)
{
    size_t length = strlen(TRAINING_PLACE);
    return id && strncmp(id, TRAINING_PLACE, length) == 0 && id[length] == '/';
}

/* Cuts up the place. */
static bool go_to_place(training *self, char *place, rk_problem *problem)
{
    app *owner = self->solver.owner;
    strsep(&place, "/");
    const char *variant = strsep(&place, "/"), *theme = strsep(&place, "/");
    self->solver.rules = app_rules(
        owner, *variant ? variant : settings_text(&owner->settings, SETTING_VARIANT), problem);
    rk_copy(self->theme, sizeof self->theme, theme && *theme ? theme : THEME_ALL);
    return self->solver.rules && set_puzzle(self, place ? place : "", problem);
}

rk_session *training_session(app *owner, const char *place, const char *profile, uint32_t flags,
                             rk_problem *problem)
{
    training *self = aside_open(owner, &training_kind, sizeof *self, profile, flags, problem);
    if (!self)
        return NULL;
    const mode *base = &self->attempt.base;
    self->attempt.on_change = count_attempt;
    self->solver = (puzzle_solver){owner, base->profile, NULL};
    self->random = base->seed;
    char *copy = strdup(place);
    bool begun = copy ? go_to_place(self, copy, problem) : rk_out_of_memory(problem);
    free(copy);
    if (!begun)
        session_close(base->session);
    return begun ? base->session : NULL;
}

const rk_action train_action = {"train", RK_N("Train"),
                                .help = RK_N("Sets you puzzles, of any theme or of one.")};

bool training_open(acting *act)
{
    const rk_session *session = act->session;
    const char *subject = act->call->subject ? act->call->subject : "";
    rk_text place = {0};
    rk_text_add(&place, TRAINING_PLACE "/");
    if (!strchr(subject, '/'))
        rk_text_printf(&place, "%s/", session_board(session)->rules->component.name);
    rk_text_add(&place, subject);
    if (!place.failed || rk_out_of_memory(act->problem))
        act->call->opened = training_session(session->app, place.bytes, session_profile(session),
                                             flags_for_next(session), act->problem);
    rk_text_free(&place);
    if (act->call->opened)
        aside_return_to(act->call->opened, game_to_return_to(session));
    return act->call->opened != NULL;
}

const rk_action train_weakest_action = {"train-weakest", RK_N("Train weakest themes"),
                                        .help = RK_N("Sets you puzzles of your weakest themes."),
                                        .main = true};

bool training_open_weakest(acting *act)
{
    act->call->subject = THEME_WEAKEST;
    return training_open(act);
}
