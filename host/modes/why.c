#include "modes/why.h"

#include "base/score.h"
#include "modes/advice.h"

#include <rookery/support/words.h>

#include <string.h>

static const char *const *terms_of(const chosen_move *chosen)
{
    static const char *const none[] = {NULL};
    const rk_search *search = app_search(chosen->owner, chosen->rules, NULL);
    return search ? search->terms : none;
}

static void say_source(rk_text *lines, const chosen_move *chosen, const rk_voice *voice)
{
    const move_report *report = chosen->report;
    if (report->fault) {
        RK_SAY(lines, voice, "The computer's script failed, so it played without it. {1}",
               report->problem.detail);
        rk_text_add(lines, "\n");
    }
    rk_side mover = position_inspect(chosen->rules, chosen->before).turn;
    if (report->why.from_book)
        RK_SAY(lines, voice, "It is in the book.");
    else if (report->why.line_count == 0)
        RK_SAY(lines, voice, "The script chose it with no search of this position.");
    else
        RK_SAY(lines, voice, "Depth {1}. Scores are for {2}.", rk_number(report->depth).text,
               rk_side_title(chosen->rules, mover, voice));
}

static void say_line(rk_text *lines, const chosen_move *chosen, const reason_line *line,
                     const rk_voice *voice)
{
    rk_text_add(lines, "\n");
    say_score(lines, line->score);
    rk_position position = *chosen->before;
    for (uint32_t ply = 0; ply < line->length; ply++) {
        char written[RK_MOVE_TEXT_SIZE];
        position_title_move(chosen->rules, &position, line->moves[ply], voice, written);
        rk_text_add(lines, " ");
        rk_text_add_harmless(lines, written);
        position_advance(chosen->rules, &position, line->moves[ply]);
    }
    if (line->moves[0] == chosen->report->move)
        rk_text_printf(lines, " %s", RK_TR(voice, "(played)"));
}

/* They go by the names that scripts use. */
static void say_terms(rk_text *lines, const chosen_move *chosen, const rk_voice *voice)
{
    const reasons *why = &chosen->report->why;
    const char *const *names = terms_of(chosen);
    rk_text list = {0};
    for (size_t term = 0; term < RK_MAX_TERMS && names[term]; term++) {
        if (why->terms[term] == 0)
            continue;
        rk_text_printf(&list, "%s%s ", list.length > 0 ? ", " : "", names[term]);
        say_score(&list, why->terms[term]);
    }
    if (list.length > 0) {
        rk_text_add(lines, "\n");
        RK_SAY(lines, voice,
               reasons_line_of(why, chosen->report->move) ? RK_N("Terms where its line ends: {1}.")
                                                          : RK_N("Terms after the move: {1}."),
               rk_text_get(&list));
    }
    rk_text_free(&list);
    if (why->own_evaluation && why->line_count > 0)
        rk_text_printf(lines, "\n%s", RK_TR(voice, "The scores are those of its own evaluation."));
}

/* Steps past the next of the prints, and gives its length. */
static size_t take_print(const char **prints)
{
    size_t length = strcspn(*prints, "\n");
    *prints += length + ((*prints)[length] == '\n');
    return length;
}

void why_say(rk_text *lines, const chosen_move *chosen, const rk_voice *voice)
{
    const reasons *why = &chosen->report->why;
    say_source(lines, chosen, voice);
    for (uint32_t i = 0; i < why->line_count; i++)
        say_line(lines, chosen, &why->lines[i], voice);
    if (!why->from_book)
        say_terms(lines, chosen, voice);
    for (const char *rest = why->prints, *print; *(print = rest);) {
        rk_text_add(lines, "\n");
        rk_text_add_bytes(lines, print, take_print(&rest));
    }
}

static json_t *line_json(const chosen_move *chosen, const reason_line *line)
{
    rk_text moves = {0};
    position_write_line(&moves, chosen->rules, chosen->before, line->moves, line->length);
    int32_t mate = rk_moves_to_win(line->score);
    json_t *json = OBJECT_OF({"score", json_integer(line->score)},
                             {"mate", mate ? json_integer(mate) : json_null()},
                             {"pv", json_text(rk_text_get(&moves))});
    rk_text_free(&moves);
    return json;
}

json_t *why_json(const chosen_move *chosen)
{
    const reasons *why = &chosen->report->why;
    json_t *lines = json_array();
    for (uint32_t i = 0; i < why->line_count; i++)
        lines = json_with(lines, line_json(chosen, &why->lines[i]));
    json_t *terms = json_object();
    const char *const *names = terms_of(chosen);
    for (size_t term = 0; term < RK_MAX_TERMS && names[term]; term++)
        terms = json_with_member(terms, names[term], json_integer(why->terms[term]));
    json_t *prints = json_array();
    for (const char *rest = why->prints, *print; *(print = rest);)
        prints = json_with(prints, json_stringn(print, take_print(&rest)));
    return OBJECT_OF({"book", json_boolean(why->from_book)}, {"lines", lines}, {"terms", terms},
                     {"prints", prints});
}

static const explained_move *explained_at(const rk_session *session, uint32_t ply)
{
    return explained_find(session->turn.explained, &session_record(session)->line, ply);
}

static bool close_card(acting *act)
{
    ((play_mode *)act->mode)->telling_why = false;
    return true;
}

void why_describe(const play_mode *self, card *draft)
{
    const rk_session *session = self->base.session;
    const explained_move *found = explained_at(session, draft->view->ply);
    if (!self->telling_why || !found)
        return;
    chosen_move chosen = {session->app, session_setup(session)->rules, &found->before,
                          &found->report};
    char written[RK_MOVE_TEXT_SIZE];
    position_title_move(chosen.rules, chosen.before, found->report.move, draft->voice, written);
    draft->shown.kind = RK_CARD_ADVICE;
    RK_SAY(&draft->title, draft->voice, "Why {1}?", written);
    why_say(&draft->lines, &chosen, draft->voice);
    card_add_button(draft, "close", RK_N("Close"), RK_BUTTON_PLAIN, close_card);
}

static bool has_explained(acting *act)
{
    return act->session->turn.explained != NULL;
}

static bool can_tell(acting *act)
{
    if (advice_holds_play((play_mode *)act->mode))
        return RK_FAIL(act->problem, "not_your_turn", "First take your move back, or play on.");
    return explained_at(act->session, act->call->ply) ||
           RK_FAIL(act->problem, "nothing_to_do",
                   "Only the computer's latest moves since this game was opened are explained.");
}

static bool tell(acting *act)
{
    play_mode *self = (play_mode *)act->mode;
    advice_close(self);
    self->telling_why = true;
    rated_forfeit(act->session, UNRATED_WHY);
    return true;
}

const action why_actions[] = {
    {{"why", RK_N("Why that move?"), NULL,
      RK_N("Shows the lines, terms and prints behind the computer's move."),
      .group = RK_GROUP_BOARD},
     can_tell,
     tell,
     .exists = has_explained,
     .aids = true},
    {.run = NULL},
};
