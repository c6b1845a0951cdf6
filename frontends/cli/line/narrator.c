#include "narrator.h"

#include "describe.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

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
    say_once(stderr, &narrator->warning, view->warning);
}

void narrator_free(line_narrator *narrator)
{
    rk_text_free(&narrator->news);
    rk_text_free(&narrator->warning);
}

void narrate_new_game(line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    narrator->moves_said = view->move_count;
    narrator->answer_due = true;
    rk_text_cut(&narrator->news, 0);
    if (speaks_json(narrator))
        return;

    rk_text lines = {0};
    describe_game(&lines, narrator->table);
    print_lines(narrator, stdout, &lines);
    say_notices(narrator);
    if (view->move_count > 0) {
        rk_text last = {0};
        RK_SAY_LINE(&last, narrator->table->voice, "Last move: {1}",
                    view->moves[view->move_count - 1].spoken);
        print_lines(narrator, stdout, &last);
    }
}

static void say_moves(line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    const rk_voice *voice = narrator->table->voice;
    int64_t undone = (int64_t)narrator->moves_said - view->move_count;
    rk_text lines = {0};
    if (undone == 1)
        RK_SAY_LINE(&lines, voice, "One move is taken back.");
    else if (undone > 1)
        RK_SAY_LINE(&lines, voice, "{1} moves are taken back.", rk_number(undone).text);

    for (uint32_t i = narrator->moves_said; i < view->move_count; i++) {
        const rk_view_player *mover = &view->players[view->moves[i].side];
        rk_text_printf(&lines, "%s\n", view->moves[i].spoken);
        if (i + 1 == view->move_count && mover->computer && *view->remark)
            RK_SAY_LINE(&lines, voice, "{1} says: {2}", mover->name, view->remark);
    }
    narrator->moves_said = view->move_count;
    print_lines(narrator, stdout, &lines);
}

void narrate_changes(line_narrator *narrator)
{
    const rk_view *view = narrator->table->view;
    if (!speaks_json(narrator))
        say_moves(narrator);
    say_notices(narrator);
    if (!narrator->answer_due || view->thinking)
        return;

    narrator->answer_due = false;
    if (speaks_json(narrator))
        print_json(narrator, narrator->table->host->state_json(view));
    else
        print_line(stdout, view->status);
}

void narrate_reply(line_narrator *narrator, const char *word, rk_text *lines)
{
    if (!speaks_json(narrator)) {
        print_lines(narrator, stdout, lines);
        return;
    }
    if (lines->length > 0)
        rk_text_cut(lines, lines->length - 1);
    rk_text json = {.failed = lines->failed};
    rk_json_begin_object(&json, NULL);
    rk_json_string(&json, "word", word);
    rk_json_string(&json, "text", rk_text_get(lines));
    rk_json_end_object(&json);
    print_json(narrator, rk_text_take(&json));
    rk_text_free(lines);
}

void narrate_problem(line_narrator *narrator, const rk_problem *problem)
{
    if (speaks_json(narrator)) {
        print_json(narrator, narrator->table->host->problem_json(problem));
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
