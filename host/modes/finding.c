#include "modes/finding.h"

#include "modes/verdicts.h"
#include "record/comment.h"

#include <rookery/support/squares.h>
#include <rookery/support/utf8.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FINDING_SIZE = 4 * RK_ADVICE_SIZE, THOUSAND = 1000 };

static const char *language_of(const rk_voice *voice)
{
    return voice ? voice->language : "en";
}

static int thousandths(double share)
{
    return (int)lround(THOUSAND * share);
}

void finding_round(rk_judgement *judgement)
{
    judgement->chances = (double)thousandths(judgement->chances) / THOUSAND;
    judgement->cost = (double)thousandths(judgement->cost) / THOUSAND;
}

/* Neither a field nor the command in which PGN holds a finding may end among the words. */
static void write_words(rk_text *text, const char *words)
{
    static const char marks[] = "|[]", stand_ins[] = "/()";
    size_t start = text->length;
    rk_text_add(text, words);
    for (size_t i = start; i < text->length; i++) {
        const char *mark = strchr(marks, text->bytes[i]);
        if (mark)
            text->bytes[i] = stand_ins[mark - marks];
    }
}

static void write_advice(rk_text *text, const rk_advice *advice)
{
    rk_text_add(text, "|");
    for (rk_squares rest = advice->squares; rest;)
        rk_text_printf(text, "%d ", rk_take_first(&rest));
    rk_text_add(text, "|");
    for (uint32_t i = 0; i < advice->arrow_count && i < RK_ADVICE_ARROWS; i++)
        rk_text_printf(text, "%d %d %d ", advice->arrows[i].from, advice->arrows[i].to,
                       (int)advice->arrows[i].tone);
    rk_text_add(text, "|");
    write_words(text, advice->text);
}

static void write_finding(rk_text *finding, const rk_rules *rules, const rk_position *before,
                          const rk_voice *voice, const rk_judgement *judgement)
{
    char better[RK_MOVE_TEXT_SIZE] = "";
    if (judgement->better != RK_NO_MOVE)
        position_write_move(rules, before, judgement->better, RK_NOTATION_UCI, better);
    rk_text text = {0};
    rk_text_printf(&text, "%s|%s|%s %d %d %d %d %s", ROOKERY_VERSION, language_of(voice),
                   verdict_name(judgement->verdict), judgement->best_score, judgement->score,
                   thousandths(judgement->chances), thousandths(judgement->cost), better);
    write_advice(&text, &judgement->fault);
    write_advice(&text, &judgement->remedy);
    comment_add(finding, rk_text_get(&text));
    finding->failed |= text.failed;
    rk_text_free(&text);
}

/* These cut up the text, and leave `rest` NULL at its end. */
static bool take_number(char **rest, int32_t least, int32_t most, int32_t *number)
{
    int64_t read;
    if (!*rest || !read_integer(strsep(rest, " "), least, most, &read))
        return false;
    *number = (int32_t)read;
    return true;
}

static bool take_word(char **rest, const char *word)
{
    return *rest && strcmp(strsep(rest, "|"), word) == 0;
}

static bool take_square(char **rest, rk_square *square)
{
    return take_number(rest, 0, RK_MAX_SQUARES - 1, square);
}

static bool take_advice(char **rest, rk_advice *advice)
{
    char *squares = strsep(rest, "|"), *arrows = strsep(rest, "|"), *words = strsep(rest, "|");
    for (rk_square square; take_square(&squares, &square);)
        advice->squares |= rk_bit(square);
    rk_arrow arrow;
    for (int32_t tone; advice->arrow_count < RK_ADVICE_ARROWS &&
                       take_square(&arrows, &arrow.from) && take_square(&arrows, &arrow.to) &&
                       take_number(&arrows, RK_TONE_PLAIN, RK_TONE_BAD, &tone);) {
        arrow.tone = (rk_tone)tone;
        advice->arrows[advice->arrow_count++] = arrow;
    }
    if (words)
        rk_copy(advice->text, sizeof advice->text, words);
    return words != NULL;
}

static bool take_figures(char **rest, rk_judgement *judgement)
{
    const char *name = strsep(rest, " ");
    for (rk_verdict each = RK_BEST; name && each <= RK_BLUNDER; each++)
        if (strcmp(name, verdict_name(each)) == 0)
            judgement->verdict = each;
    int32_t chances, cost;
    if (judgement->verdict == RK_UNJUDGED ||
        !take_number(rest, -RK_SCORE_WIN, RK_SCORE_WIN, &judgement->best_score) ||
        !take_number(rest, -RK_SCORE_WIN, RK_SCORE_WIN, &judgement->score) ||
        !take_number(rest, 0, THOUSAND, &chances) || !take_number(rest, 0, THOUSAND, &cost))
        return false;
    judgement->chances = (double)chances / THOUSAND;
    judgement->cost = (double)cost / THOUSAND;
    return true;
}

static bool read_verdict(char *rest, const rk_rules *rules, const rk_position *before,
                         rk_judgement *judgement)
{
    return take_figures(&rest, judgement) && rest &&
           (!*rest || rules->read_move(rules, before, rest, &judgement->better, NULL));
}

bool finding_read_cost(const char *text, double *cost)
{
    if (!*text)
        return false;
    char copy[FINDING_SIZE], *rest = copy;
    rk_copy(copy, sizeof copy, text);
    strsep(&rest, "|"); /* the release */
    strsep(&rest, "|"); /* the language */
    char *figures = strsep(&rest, "|");
    rk_judgement read = {0};
    bool whole = take_figures(&figures, &read);
    *cost = read.cost;
    return whole;
}

bool finding_read(const char *text, const rk_rules *rules, const rk_position *before,
                  const rk_voice *voice, rk_judgement *judgement)
{
    char copy[FINDING_SIZE], *rest = copy;
    rk_copy(copy, sizeof copy, text);
    rk_judgement read = {.size = sizeof read};
    bool whole = take_word(&rest, ROOKERY_VERSION) && take_word(&rest, language_of(voice)) &&
                 read_verdict(strsep(&rest, "|"), rules, before, &read) &&
                 take_advice(&rest, &read.fault) && take_advice(&rest, &read.remedy);
    if (whole)
        *judgement = read;
    return whole;
}

/* An edit for each finding that the record lacks, whose text is in `memory`. Returns how many. */
static size_t list_edits(const record *kept, const tutor_job *review, edit *edits, arena *memory)
{
    size_t count = 0;
    node_id id = ROOT;
    for (reviewed_move move = {0}; review_next(review, &move) && move.ply <= kept->line.ply;) {
        id = kept->nodes[id].child;
        if (kept->nodes[id].move != move.move)
            break;
        if (!verdict_name(move.judgement->verdict))
            continue;
        rk_text finding = {0};
        write_finding(&finding, kept->line.rules, &move.before, review->voice, move.judgement);
        memory->failed |= finding.failed;
        if (strcmp(rk_text_get(&finding), rk_text_get(&record_notes(kept, id)->finding)) != 0)
            edits[count++] = (edit){EDIT_FINDING, .number = (int32_t)move.ply,
                                    .finding = arena_text(memory, rk_text_get(&finding))};
        rk_text_free(&finding);
    }
    return memory->failed ? 0 : count;
}

/* A review is no reason to store a game that is not stored yet, or to add to a store's troubles. */
void findings_keep(saver *file, const tutor_job *review)
{
    arena memory = {0};
    edit *edits = arena_array(&memory, review->judged, sizeof *edits);
    size_t count = edits ? list_edits(&file->file.record, review, edits, &memory) : 0;
    if (count > 0 && saver_follows_store(file) && !file->trouble)
        saver_change(file, edits, count, NULL);
    else
        for (size_t i = 0; i < count; i++)
            record_apply(&file->file.record, &edits[i], NULL, NULL);
    arena_free(&memory);
}
