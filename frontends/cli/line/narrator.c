#include "narrator.h"

#include "describe.h"
#include "engine.h"
#include "tree.h"

#include "common/clock.h"
#include "json_values.h"

#include <rookery/support/words.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool speaks_json(const line_narrator *narrator)
{
    return narrator->table->host->json;
}

/* Frees the lines. They are flushed at once, which also keeps the two streams in order. */
static void print_lines(line_narrator *narrator, FILE *stream, rk_text *lines)
{
    narrator->out_of_memory |= lines->failed;
    if (!lines->failed)
        fputs(rk_text_get(lines), stream);
    fflush(stream);
    rk_text_free(lines);
}

static void print_line(FILE *stream, const char *line)
{
    fprintf(stream, "%s\n", line);
    fflush(stream);
}

/* Frees the JSON, which is NULL if there was no memory for it. */
static void print_json(line_narrator *narrator, char *json)
{
    if (json)
        print_line(stdout, json);
    else
        narrator->out_of_memory = true;
    free(json);
}

static void say_once(FILE *stream, rk_text *said, const char *line)
{
    if (strcmp(rk_text_get(said), line) == 0)
        return;
    if (*line)
        print_line(stream, line);
    rk_text_cut(said, 0);
    rk_text_add(said, line);
}

static void say_notices(line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    say_once(speaks_json(narrator) ? stderr : stdout, &narrator->news, view->news);
    if (narrator->warning.length > 0 && !*view->warning)
        print_line(stderr,
                   RK_TR(narrator->table->voice, view->seat.taken ? RK_N("The game can go on.")
                                                                  : RK_N("Saving works again.")));
    say_once(stderr, &narrator->warning, view->warning);
}

static bool has_only_grown(const line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    return view->line == narrator->line_said && view->move_count >= narrator->count_said;
}

static void remember_moves(line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    if (!has_only_grown(narrator)) {
        rk_text_cut(&narrator->moves_said, 0);
        narrator->count_said = 0;
    }
    narrator->line_said = view->line;
    narrator->analysing = view->analysing;
    while (narrator->count_said < view->move_count)
        rk_text_printf(&narrator->moves_said, "%s ", view->moves[narrator->count_said++].uci);
    narrator->out_of_memory |= narrator->moves_said.failed;
}

/* How many of the moves said still stand, and how many do not. Their number alone cannot tell:
 * another program may have taken moves back and played others since the last look. */
static uint32_t count_standing(const line_narrator *narrator, uint32_t *undone)
{
    const rk_view *view = narrator->table->view;
    const char *said = rk_text_get(&narrator->moves_said);
    *undone = 0;
    if (has_only_grown(narrator))
        return narrator->count_said;
    uint32_t standing = 0;
    for (; standing < view->move_count; standing++) {
        const char *move = view->moves[standing].uci;
        size_t length = strlen(move);
        if (strncmp(said, move, length) != 0 || said[length] != ' ')
            break;
        said += length + 1;
    }
    for (; *said; said++)
        *undone += *said == ' ';
    return standing;
}

void narrator_free(line_narrator *narrator)
{
    rk_text_free(&narrator->moves_said);
    rk_text_free(&narrator->news);
    rk_text_free(&narrator->warning);
    rk_text_free(&narrator->rating);
    rk_text_free(&narrator->others);
    card_forget(&narrator->card);
}

void narrate_new_game(line_narrator *narrator)
{
    remember_moves(narrator);
    narrator->due = DUE_STATE;
    narrator->not_low = false;
    rk_text_cut(&narrator->news, 0);
    rk_text_cut(&narrator->rating, 0);
    card_forget(&narrator->card);
    if (speaks_json(narrator) || *narrator->table->view->card.lesson)
        return;

    rk_text lines = {0};
    describe_game(&lines, narrator->table);
    print_lines(narrator, stdout, &lines);
    say_notices(narrator);
    describe_last_move(&lines, narrator->table);
    describe_clocks(&lines, narrator->table);
    print_lines(narrator, stdout, &lines);
}

/* A step of a lesson has moves of its own, which go on from none that were said before. So has a
 * line of analysis. */
static bool moves_go_on(const line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    if (view->analysing || narrator->analysing)
        return false;
    if (view->card.kind != RK_CARD_LESSON)
        return narrator->card.step.length == 0;
    return !card_is_new_step(&narrator->card, narrator->table);
}

static void say_moves(line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    const rk_voice *voice = narrator->table->voice;
    uint32_t undone;
    uint32_t standing = count_standing(narrator, &undone);
    rk_text lines = {0};
    if (undone == 1)
        RK_SAY_LINE(&lines, voice, "One move is taken back.");
    else if (undone > 1)
        RK_SAY_LINE(&lines, voice, "{1} moves are taken back.", rk_number(undone).text);

    for (uint32_t i = standing; i < view->move_count; i++) {
        const rk_view_player *mover = &view->players[view->moves[i].side];
        rk_text_printf(&lines, "%s\n", view->moves[i].spoken);
        if (i + 1 == view->move_count && mover->computer && *view->remark)
            RK_SAY_LINE(&lines, voice, "{1} says: {2}", mover->name, view->remark);
    }
    if (lines.length > 0)
        describe_clocks(&lines, narrator->table);
    narrator->not_low &= lines.length == 0;
    narrator->moves_are_new |= standing < view->move_count;
    if (lines.length > 0 && narrator->due == DUE_NOTHING) /* another program's doing */
        narrator->due = DUE_STATE;
    print_lines(narrator, stdout, &lines);
}

/* Milliseconds until a person's running clock is low: 0 or less once it is. */
static int64_t time_until_low(const rk_view_clock *clock)
{
    return clock_face_of(clock, clock->side, rk_now_milliseconds()).left - clock->low + 1;
}

/* A clock that runs low and a flag that falls are said at once, though no line asked. */
static void watch_clocks(line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    bool runs = view->clock.running && !view->players[view->clock.side].computer;
    bool low = time_until_low(&view->clock) <= 0;
    if (runs && low && narrator->not_low) {
        rk_text lines = {0};
        describe_clocks(&lines, narrator->table);
        print_lines(narrator, stdout, &lines);
    }
    narrator->not_low = runs && !low;

    bool over = view->result != RK_ONGOING;
    if (over && !narrator->over && narrator->due == DUE_NOTHING)
        narrator->due = DUE_STATE;
    narrator->over = over;
}

/* So is what people at other boards do: a move, an offer, coming and going. A program hears of it
 * only in a game with them. */
static void watch_others(line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    bool offered = view->card.kind == RK_CARD_OFFER;
    if (view->analysing || view->ply < view->move_count ||
        (view->card.kind != RK_CARD_NONE && !offered))
        return;
    rk_text now = {0};
    if (view->seat.taken)
        rk_text_printf(&now, "%u %s ", view->move_count, view->status);
    if (offered && (view->seat.taken || !speaks_json(narrator)))
        rk_text_add(&now, view->card.title);
    if (now.length > 0 && strcmp(now.bytes, rk_text_get(&narrator->others)) != 0 &&
        narrator->due == DUE_NOTHING)
        narrator->due = DUE_STATE;
    rk_text_free(&narrator->others);
    narrator->others = now;
}

int narrator_patience(const line_narrator *narrator)
{
    if (!narrator->not_low)
        return -1;
    int64_t wait = time_until_low(&narrator->table->view->clock);
    return wait < 0 ? 0 : (int)(wait < INT_MAX ? wait : INT_MAX);
}

/* Only a review takes long enough to be worth a word. */
static void say_wait(line_narrator *narrator)
{
    const rk_view_card *card = &narrator->table->view->card;
    if (!narrator->interactive || narrator->wait_said || card->kind != RK_CARD_REVIEW)
        return;
    narrator->wait_said = true;
    rk_text lines = {0};
    card_describe(&lines, &narrator->card, narrator->table, true);
    print_lines(narrator, stdout, &lines);
}

static void say_answer(line_narrator *narrator)
{
    const game_table *table = narrator->table;
    rk_card_kind kind = table->view->card.kind;
    bool with_card = narrator->due >= DUE_VIEW || (kind != RK_CARD_NONE && kind != RK_CARD_REVIEW);
    if (speaks_json(narrator)) {
        bool with_view = with_card && (kind != RK_CARD_OFFER || narrator->due == DUE_VIEW);
        with_view |= table->view->explorer.shown;
        print_json(narrator, with_view ? rk_json(table->host)->view(table->view)
                                       : rk_json(table->host)->state(table->view));
        return;
    }
    rk_text lines = {0};
    if (narrator->due == DUE_LINES)
        describe_engine(&lines, table);
    else if (with_card && kind != RK_CARD_NONE)
        card_describe(&lines, &narrator->card, table, narrator->moves_are_new);
    else
        card_forget(&narrator->card);
    if (lines.length == 0 && table->view->analysing)
        describe_position(&lines, table);
    else if (lines.length == 0 && *table->view->status)
        rk_text_printf(&lines, "%s\n", table->view->status);
    describe_explorer(&lines, table);
    print_lines(narrator, stdout, &lines);
    if (*table->view->rating)
        say_once(stdout, &narrator->rating, table->view->rating);
}

bool narrator_is_waiting(const line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    return view->thinking || view->card.busy ||
           (narrator->due == DUE_LINES && engine_is_unready(&view->engine));
}

void narrate_changes(line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    if (!speaks_json(narrator) && moves_go_on(narrator))
        say_moves(narrator);
    if (!speaks_json(narrator))
        watch_clocks(narrator);
    watch_others(narrator);
    remember_moves(narrator);
    say_notices(narrator);
    if (view->card.busy)
        say_wait(narrator);
    if (narrator->due == DUE_NOTHING || narrator_is_waiting(narrator))
        return;

    say_answer(narrator);
    narrator->due = DUE_NOTHING;
    narrator->wait_said = narrator->moves_are_new = false;
}

void narrate_reply(line_narrator *narrator, const char *word, rk_text *lines)
{
    if (!speaks_json(narrator)) {
        print_lines(narrator, stdout, lines);
        return;
    }
    if (lines->length > 0)
        rk_text_cut(lines, lines->length - 1);
    json_t *text = lines->failed ? NULL : json_text(rk_text_get(lines));
    print_json(narrator, json_line(OBJECT_OF({"word", json_text(word)}, {"text", text})));
    rk_text_free(lines);
}

void narrate_links(line_narrator *narrator, const rk_links *links)
{
    print_json(narrator, rk_json(narrator->table->host)->links(links));
}

void narrate_problem(line_narrator *narrator, const rk_problem *problem)
{
    if (speaks_json(narrator)) {
        print_json(narrator, rk_json(narrator->table->host)->problem(problem));
        return;
    }
    const rk_voice *voice = narrator->table->voice;
    rk_text lines = {0};
    rk_say_problem(&lines, problem);
    rk_text_add(&lines, "\n");
    if (rk_problem_is(problem, "unreadable"))
        RK_SAY_LINE(&lines, voice, "Type help to see what else can be typed.");
    print_lines(narrator, stderr, &lines);
}
