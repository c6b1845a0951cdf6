#include "view/engine.h"

#include "base/names.h"
#include "base/score.h"
#include "modes/engine/preview.h"
#include "modes/engine/thinker.h"

#include <rookery/chances.h>
#include <rookery/support/words.h>

#include <string.h>

/* A line that gives up more of the best one's chances gets no arrow. */
static const double WORTH_AN_ARROW = 0.06;

typedef struct builder {
    card *draft;
    const rk_rules *rules;
    const rk_position *position;
    rk_text words;
} builder;

static const char *keep_words(builder *self)
{
    return arena_take(self->draft->memory, &self->words);
}

static void add_moves(builder *self, const rk_line *found, rk_view_line *line)
{
    arena *memory = self->draft->memory;
    uint32_t count = shown_length(found);
    position_write_line(&self->words, self->rules, self->position, found->moves, count);
    line->subject = keep_words(self);
    rk_view_line_move *moves = arena_array(memory, count, sizeof *moves);
    rk_position position = *self->position;
    for (uint32_t i = 0; moves && i < count; i++) {
        rk_position_info info = position_inspect(self->rules, &position);
        if (i == 0 || info.turn == RK_WHITE)
            rk_text_printf(&self->words, "%u%s", info.move_number,
                           info.turn == RK_WHITE ? "." : "...");
        moves[i].number = keep_words(self);
        char written[RK_MOVE_TEXT_SIZE];
        position_title_move(self->rules, &position, found->moves[i], self->draft->voice, written);
        moves[i].written = arena_harmless(memory, written);
        rk_text_printf(&self->words, "%u:%s", i + 1, line->subject);
        moves[i].subject = keep_words(self);
        position_advance(self->rules, &position, found->moves[i]);
    }
    line->moves = moves;
    line->move_count = count;
}

static void add_lines(builder *self, const assessment *known, uint32_t most)
{
    card *draft = self->draft;
    rk_view_engine *engine = &draft->view->engine;
    uint32_t count = known->found.count < most ? known->found.count : most;
    rk_view_line *lines = arena_array(draft->memory, count, sizeof *lines);
    if (!lines)
        return;
    for (uint32_t i = 0; i < count; i++) {
        const rk_line *found = &known->found.lines[i];
        int32_t for_white = draft->view->turn == RK_WHITE ? found->score : -found->score;
        say_score(&self->words, for_white);
        lines[i].score = keep_words(self);
        lines[i].chances = rk_chances(self->rules, for_white);
        lines[i].idea = arena_harmless(draft->memory, assessment_idea(known, i));
        add_moves(self, found, &lines[i]);
        if (fabs(lines[i].chances - lines[0].chances) <= WORTH_AN_ARROW)
            card_draw_move(draft, self->rules, self->position, found->moves[0],
                           i == 0 ? RK_TONE_GOOD : RK_TONE_PLAIN);
    }
    engine->lines = lines;
    engine->line_count = count;
    engine->score = lines[0].score;
    engine->chances = lines[0].chances;
    RK_SAY(&self->words, draft->voice, "Depth {1}", rk_number(known->found.depth).text);
    engine->progress = keep_words(self);
}

/* One that goes on to list all that the engine offers is cut to its first sentence. */
static void say_fault(rk_text *words, const char *detail)
{
    enum { LONGEST = 200 };
    const char *end = strlen(detail) > LONGEST ? strstr(detail, ". ") : NULL;
    rk_text_add_bytes(words, detail, end ? (size_t)(end + 1 - detail) : strlen(detail));
}

/* A server's client learns nothing of the guest's command. */
static void add_names(builder *self, const thinker *thinking, const assessment *known)
{
    rk_view_engine *engine = &self->draft->view->engine;
    const rk_voice *voice = self->draft->voice;
    engine->name = "Rookery";
    if (thinking->guest_spec.length == 0)
        return;
    engine_say_name(&self->words, rk_text_get(&thinking->guest_spec));
    const char *guest = keep_words(self);
    if (known && known->found.count > 0 ? known->by_guest : !thinking->guest_failed)
        engine->name = guest;
    if (!thinking->guest_failed)
        return;
    if (thinking->session->flags & RK_SESSION_REMOTE)
        RK_SAY(&self->words, voice, "{1} has failed.", guest);
    else
        say_fault(&self->words, thinking->guest_fault.detail);
    rk_text_add(&self->words, " ");
    RK_SAY(&self->words, voice, "Rookery's own engine has taken over.");
    engine->trouble = keep_words(self);
}

void view_add_engine(rk_session *session, const rk_position *position, card *draft)
{
    thinker *thinking = session->thinker;
    if (!thinking || !thinking->on)
        return;
    thinker_look(thinking, draft->view->ply, draft->voice);
    const game *board = session_board(session);
    builder self = {draft, board->rules, .position = position};
    rk_view_engine *engine = &draft->view->engine;
    engine->on = true;
    engine->most_lines = thinking->lines;
    engine->chances = thinking->chances;
    rk_outcome outcome = game_outcome_at(board, position, draft->view->ply);
    const assessment *known = thinker_assessment(thinking, draft->view->ply);
    add_names(&self, thinking, known);
    if (is_final(outcome)) {
        engine->score = result_title(outcome.result, draft->voice);
        engine->chances = outcome.result == RK_DRAW ? 0.5 : outcome.result == RK_WHITE_WINS;
        return;
    }
    engine->busy = !known || known->time_left > 0 || !assessment_is_explained(known);
    if (known && known->found.count > 0)
        add_lines(&self, known, thinking->lines);
}
