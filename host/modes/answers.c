#include "modes/answers.h"

#include "json_values.h"
#include "modes/puzzles/harvest.h"
#include "modes/verdicts.h"
#include "record/comment.h"
#include "record/merge.h"

#include "session/door.h"

#include <rookery/support/words.h>

#include <string.h>

bool can_ask(const rk_session *session, topic about, rk_problem *problem)
{
    if (!session->game)
        return RK_FAIL(problem, "not_found", "A lesson has its own hints, and no review.");
    if (!session_allows_aid(session, problem))
        return false;
    if (about == TOPIC_HINT && session_is_over(session))
        return RK_FAIL(problem, "game_over", "The game is over, so there is no move to hint at.");
    if (about == TOPIC_THREAT && session_is_over(session))
        return RK_FAIL(problem, "game_over", "The game is over, so nothing is threatened.");
    return true;
}

static json_t *move_json(const rk_rules *rules, const rk_position *position, rk_move move,
                         rk_notation notation)
{
    if (move == RK_NO_MOVE)
        return json_null();
    char text[RK_MOVE_TEXT_SIZE];
    rules->write_move(rules, position, move, notation, text);
    return json_text(text);
}

static json_t *hint_json(const game *played, const rk_hint *hint)
{
    json_t *themes = json_array();
    for (uint32_t i = 0; i < hint->themes.count && i < RK_MAX_THEMES; i++)
        themes = json_with(themes, json_text(hint->themes.names[i]));
    return OBJECT_OF(
        {"uci", move_json(played->rules, &played->position, hint->move, RK_NOTATION_UCI)},
        {"san", move_json(played->rules, &played->position, hint->move, RK_NOTATION_SAN)},
        {"why", json_text(hint->why.text)}, {"idea", json_text(hint->idea.text)},
        {"piece", json_text(hint->piece.text)}, {"themes", themes});
}

static json_t *threat_json(const rk_threat *threat)
{
    return OBJECT_OF({"uci", *threat->uci ? json_text(threat->uci) : json_null()},
                     {"san", *threat->san ? json_text(threat->san) : json_null()},
                     {"why", json_text(threat->why.text)});
}

static json_t *reviewed_move_json(const tutor_job *review, const reviewed_move *move)
{
    const rk_rules *rules = review->game.rules;
    rk_move better = move->better[0] ? move->judgement->better : RK_NO_MOVE;
    rk_text why = {0};
    say_why(&why, move, review->voice);
    json_t *json =
        OBJECT_OF({"ply", json_integer(move->ply)}, {"side", json_text(side_name(move->side))},
                  {"uci", move_json(rules, &move->before, move->move, RK_NOTATION_UCI)},
                  {"san", json_text(move->san)},
                  {"verdict", json_text(verdict_name(move->judgement->verdict))},
                  {"better", move_json(rules, &move->before, better, RK_NOTATION_SAN)},
                  {"better_uci", move_json(rules, &move->before, better, RK_NOTATION_UCI)},
                  {"why", why.failed ? NULL : json_text(rk_text_get(&why))},
                  {"chances", json_figure(whites_chances(move))},
                  {"accuracy", json_figure(accuracy_of(move->judgement->cost))});
    rk_text_free(&why);
    return json;
}

void answer_write_json(rk_text *json, const tutor_job *answered)
{
    if (answered->topic == TOPIC_HINT) {
        json_write(json, hint_json(&answered->game, &answered->hint));
        return;
    }
    if (answered->topic == TOPIC_THREAT) {
        json_write(json, threat_json(&answered->threat));
        return;
    }
    json_t *moves = json_array();
    for (reviewed_move move = {0}; review_next(answered, &move);)
        moves = json_with(moves, reviewed_move_json(answered, &move));
    json_write(json, moves);
}

/* $1 to $6 judge the move itself, and a move takes only one of them. */
static bool judges_the_move(const char *glyphs)
{
    for (const char *at = glyphs; (at = strchr(at, '$')) != NULL; at++)
        if (at[1] >= '1' && at[1] <= '6' && (at[2] == ' ' || at[2] == '\0'))
            return true;
    return false;
}

static void add_glyph(rk_text *glyphs, rk_verdict verdict)
{
    if (judges_the_move(rk_text_get(glyphs)))
        return;
    rk_text all = {.failed = glyphs->failed};
    rk_text_add(&all, verdict == RK_INACCURACY ? "$6" : verdict == RK_MISTAKE ? "$2" : "$4");
    if (glyphs->length > 0)
        rk_text_printf(&all, " %s", rk_text_get(glyphs));
    rk_text_free(glyphs);
    *glyphs = all;
}

/* A game that was reviewed before does not get the same words or variation twice. */
static bool annotate(record *copy, node_id id, const reviewed_move *move, const rk_voice *voice)
{
    notes *written = record_edit_notes(copy, id);
    if (!written)
        return false;
    add_glyph(&written->glyphs, move->judgement->verdict);
    rk_text words = {0};
    say_why(&words, move, voice);
    comment_add_once(&written->comment, rk_text_get(&words));
    rk_text_free(&words);
    node_id other = id;
    while (other && copy->nodes[other].move != move->judgement->better)
        other = copy->nodes[other].sibling;
    return !move->better[0] || other ||
           record_add(copy, copy->nodes[id].parent, id, move->judgement->better, NULL);
}

void review_write_pgn(rk_text *pgn, const rk_session *session, const tutor_job *review)
{
    record copy = {0};
    bool whole = record_copy(&copy, session_record(session), NULL);
    node_id id = ROOT;
    for (reviewed_move move = {0}; whole && review_next(review, &move);) {
        id = copy.nodes[id].child;
        whole = !is_fault(move.judgement->verdict) || annotate(&copy, id, &move, review->voice);
    }
    if (whole)
        game_file_write_pgn(pgn, &session->game->file, &copy, NULL);
    pgn->failed |= !whole || record_failed(&copy);
    record_free(&copy);
}

static void deliver(void *context, tutor_job *asked)
{
    if (!asked->done)
        return;
    rk_problem problem = {.voice = asked->voice};
    rk_text json = {0};
    bool whole = tutor_job_succeeded(asked, &problem);
    if (whole)
        answer_write_json(&json, asked);
    whole = whole && (!json.failed || rk_out_of_memory(&problem));
    asked->listener(context, whole ? rk_text_get(&json) : NULL, whole ? NULL : &problem);
    rk_text_free(&json);
    tutor_job_release(asked);
}

rk_job *answer_start(rk_session *session, rk_question question, rk_answer_listener *listener,
                     void *context, rk_problem *problem)
{
    topic about = question == RK_ASK_HINT ? TOPIC_HINT : TOPIC_REVIEW;
    if (!can_ask(session, about, problem))
        return NULL;
    const record *kept = session_record(session);
    tutor_job *asked =
        about == TOPIC_REVIEW
            ? review_and_harvest(session, deliver, context, problem)
            : tutor_job_start(session->app, &kept->line, about, deliver, context, problem);
    if (!asked)
        return NULL;
    rated_forfeit(session, UNRATED_HINT); /* a review has named its own cause by now */
    asked->listener = listener;
    return &asked->lanes[0].job;
}
