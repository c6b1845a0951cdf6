#include "modes/analysis_notes.h"

#include "modes/analysis.h"
#include "record/comment.h"
#include "record/shapes.h"

#include <rookery/support/words.h>

#include <string.h>

enum { MOST_COMMENT_BYTES = 64 << 10 };

const char *const glyph_fields[GLYPH_KINDS] = {"move", "position", "remark"};

static const notes *notes_shown(const acting *act)
{
    return record_notes(session_record(act->session), analysed_node(act));
}

static rk_text copy_of(const rk_text *text)
{
    rk_text copy = {0};
    rk_text_add(&copy, rk_text_get(text));
    return copy;
}

/* Frees the text. */
static void plan_own_note(tree_plan *plan, const acting *act, note_part part, rk_text *text)
{
    plan_note(plan, session_record(act->session), analysed_node(act), part, rk_text_get(text));
    plan->forward.failed |= text->failed;
    rk_text_free(text);
}

static bool write_note(acting *act, note_part part, rk_text *text)
{
    tree_plan plan = {0};
    plan_own_note(&plan, act, part, text);
    return analysis_edit(act, &plan, analysed_node(act));
}

static const char *entered(const acting *act, const char *field)
{
    return value_of(act->call->values, act->call->value_count, field);
}

static bool plan_words(tree_plan *plan, acting *act, const char *field, note_part part,
                       const rk_text *old)
{
    const char *words = entered(act, field);
    if (!words)
        return true;
    if (strlen(words) > MOST_COMMENT_BYTES && strlen(words) > old->length)
        return RK_FAIL(act->problem, "too_large", "A comment can be at most {1} KB long.",
                       rk_number(MOST_COMMENT_BYTES >> 10).text);
    rk_text text = copy_of(old);
    comment_reword(&text, words);
    plan_own_note(plan, act, part, &text);
    return true;
}

static bool comment(acting *act)
{
    static const char *const fields[] = {COMMENT_FIELD, INTRO_FIELD};
    const notes *written = notes_shown(act);
    tree_plan plan = {0};
    if (has_only_fields(act, fields, written->opening.length > 0 ? 2 : 1) &&
        plan_words(&plan, act, COMMENT_FIELD, NOTE_COMMENT, &written->comment) &&
        plan_words(&plan, act, INTRO_FIELD, NOTE_OPENING, &written->opening))
        return analysis_edit(act, &plan, analysed_node(act));
    plan_free(&plan);
    return false;
}

static bool follows_move(acting *act)
{
    return act->call->ply > 0 ||
           RK_FAIL(act->problem, "nothing_to_do", "This is the start. Go to a move first.");
}

static bool refuse_glyph(acting *act, const char *name)
{
    return RK_FAIL(act->problem, "bad_request",
                   "\"{1}\" is no sign that can stand here. Some are !, ?!, += and novelty.", name);
}

/* A field that is as the form showed it leaves alone any further glyphs of its kind. */
static bool set_glyphs(acting *act)
{
    if (!has_only_fields(act, glyph_fields, GLYPH_KINDS))
        return false;
    rk_text glyphs = copy_of(&notes_shown(act)->glyphs);
    for (glyph_kind kind = 0; kind < GLYPH_KINDS; kind++) {
        const char *name = entered(act, glyph_fields[kind]);
        const glyph *wanted = name ? glyph_named(name) : NULL;
        if (wanted ? wanted->kind != kind : name && strcmp(name, NO_GLYPH) != 0) {
            rk_text_free(&glyphs);
            return refuse_glyph(act, name);
        }
        if (name && wanted != glyphs_find(rk_text_get(&glyphs), kind))
            glyphs_set(&glyphs, kind, wanted);
    }
    return write_note(act, NOTE_GLYPHS, &glyphs);
}

static bool toggle_glyph(acting *act)
{
    const char *name = act->call->subject ? act->call->subject : "";
    const glyph *wanted = glyph_named(name);
    if (!wanted)
        return refuse_glyph(act, name);
    rk_text glyphs = copy_of(&notes_shown(act)->glyphs);
    bool given = glyphs_find(rk_text_get(&glyphs), wanted->kind) == wanted;
    glyphs_set(&glyphs, wanted->kind, given ? NULL : wanted);
    return write_note(act, NOTE_GLYPHS, &glyphs);
}

static rk_grid grid_of(const acting *act)
{
    return RK_GRID(session_board(act->session)->rules);
}

static bool write_shapes(acting *act, const shapes *drawn)
{
    rk_text text = copy_of(&notes_shown(act)->comment);
    shapes_write(&text, drawn, grid_of(act));
    return write_note(act, NOTE_COMMENT, &text);
}

static bool toggle_shape(acting *act)
{
    const char *text = act->call->subject ? act->call->subject : "";
    rk_shape shape;
    if (!shape_read(grid_of(act), &text, &shape) || *text)
        return RK_FAIL(act->problem, "bad_request",
                       "Give a colour (G, R, Y or B), and one square for a circle or two for an "
                       "arrow: Ge2e4.");
    shapes drawn;
    shapes_read(&drawn, grid_of(act), rk_text_get(&notes_shown(act)->comment));
    if (!shapes_toggle(&drawn, shape))
        return RK_FAIL(act->problem, "too_large",
                       "A position can have at most {1} arrows and circles.",
                       rk_number(MOST_SHAPES).text);
    return write_shapes(act, &drawn);
}

static bool has_shapes(acting *act)
{
    shapes drawn;
    shapes_read(&drawn, grid_of(act), rk_text_get(&notes_shown(act)->comment));
    return drawn.count > 0 || RK_FAIL(act->problem, "nothing_to_do", "Nothing is drawn here.");
}

static bool clear_shapes(acting *act)
{
    return write_shapes(act, &(shapes){.count = 0});
}

/* clang-format off */
const action note_actions[] = {
    {{"comment", RK_N("Comment"), NULL, RK_N("Writes a comment on this move."), NULL,
      ";", "<Control>semicolon", "comment", RK_ACTION_FORM, RK_GROUP_STUDY, .pinned = true},
     .run = comment},
    {{"glyphs", RK_N("Signs"), "!?", RK_N("Judges this move with signs such as ! and ±."), NULL,
      "!", "<Control>period", NULL, RK_ACTION_FORM, RK_GROUP_STUDY, .pinned = true},
     follows_move, .run = set_glyphs},
    {{"clear-shapes", RK_N("Clear arrows and circles"), NULL,
      RK_N("Rubs out what is drawn on this position."), .group = RK_GROUP_STUDY},
     has_shapes, .run = clear_shapes},
    {{.name = "glyph"}, follows_move, .run = toggle_glyph},
    {{.name = "shape"}, .run = toggle_shape},
    {.run = NULL},
};
/* clang-format on */
