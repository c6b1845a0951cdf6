#include "record/glyphs.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

const glyph known_glyphs[] = {
    {1, 0, GLYPH_MOVE, "!", "!", RK_N("Good move"), RK_TONE_GOOD},
    {3, 0, GLYPH_MOVE, "!!", "!!", RK_N("Brilliant move"), RK_TONE_GOOD},
    {5, 0, GLYPH_MOVE, "!?", "!?", RK_N("Interesting move"), RK_TONE_PLAIN},
    {6, 0, GLYPH_MOVE, "?!", "?!", RK_N("Dubious move"), RK_TONE_BAD},
    {2, 0, GLYPH_MOVE, "?", "?", RK_N("Mistake"), RK_TONE_BAD},
    {4, 0, GLYPH_MOVE, "??", "??", RK_N("Blunder"), RK_TONE_BAD},
    {7, 8, GLYPH_MOVE, "only", "□", RK_N("Only move"), RK_TONE_PLAIN},

    {18, 20, GLYPH_POSITION, "+-", "+−", RK_N("{1} is winning"), RK_TONE_PLAIN},
    {16, 0, GLYPH_POSITION, "+/-", "±", RK_N("{1} is better"), RK_TONE_PLAIN},
    {14, 0, GLYPH_POSITION, "+=", "+=", RK_N("{1} is slightly better"), RK_TONE_PLAIN},
    {10, 11, GLYPH_POSITION, "=", "=", RK_N("Equal position"), RK_TONE_PLAIN},
    {13, 0, GLYPH_POSITION, "unclear", "∞", RK_N("Unclear position"), RK_TONE_PLAIN},
    {15, 0, GLYPH_POSITION, "=+", "=+", RK_N("{2} is slightly better"), RK_TONE_PLAIN},
    {17, 0, GLYPH_POSITION, "-/+", "∓", RK_N("{2} is better"), RK_TONE_PLAIN},
    {19, 21, GLYPH_POSITION, "-+", "−+", RK_N("{2} is winning"), RK_TONE_PLAIN},

    {146, 0, GLYPH_REMARK, "novelty", "N", RK_N("Novelty"), RK_TONE_PLAIN},
    {32, 33, GLYPH_REMARK, "development", "⟳", RK_N("Lead in development"), RK_TONE_PLAIN},
    {26, 27, GLYPH_REMARK, "space", "○", RK_N("More space"), RK_TONE_PLAIN},
    {36, 37, GLYPH_REMARK, "initiative", "↑", RK_N("Initiative"), RK_TONE_PLAIN},
    {40, 41, GLYPH_REMARK, "attack", "→", RK_N("With an attack"), RK_TONE_PLAIN},
    {132, 133, GLYPH_REMARK, "counterplay", "⇆", RK_N("Counterplay"), RK_TONE_PLAIN},
    {44, 45, GLYPH_REMARK, "compensation", "=∞", RK_N("With compensation"), RK_TONE_PLAIN},
    {22, 23, GLYPH_REMARK, "zugzwang", "⊙", RK_N("Zugzwang"), RK_TONE_PLAIN},
    {138, 139, GLYPH_REMARK, "time", "⊕", RK_N("Time trouble"), RK_TONE_PLAIN},
    {140, 0, GLYPH_REMARK, "idea", "∆", RK_N("With the idea"), RK_TONE_PLAIN},
    {142, 0, GLYPH_REMARK, "better", "⌓", RK_N("A better move"), RK_TONE_PLAIN},
    {0},
};

const glyph *glyph_numbered(uint32_t number)
{
    for (const glyph *each = known_glyphs; number > 0 && each->number; each++)
        if (each->number == number || each->alike == number)
            return each;
    return NULL;
}

const glyph *glyph_named(const char *name)
{
    for (const glyph *each = known_glyphs; each->number; each++)
        if (strcmp(each->name, name) == 0 || strcmp(each->sign, name) == 0)
            return each;
    return NULL;
}

bool glyphs_next(const char **glyphs, uint8_t *number)
{
    const char *dollar = strchr(*glyphs, '$');
    if (!dollar)
        return false;
    *glyphs = dollar + 1;
    *number = (uint8_t)strtoul(*glyphs, NULL, 10);
    return true;
}

static bool is_of_kind(uint8_t number, glyph_kind kind)
{
    const glyph *known = glyph_numbered(number);
    return known && known->kind == kind;
}

const glyph *glyphs_find(const char *glyphs, glyph_kind kind)
{
    for (uint8_t number; glyphs_next(&glyphs, &number);)
        if (is_of_kind(number, kind))
            return glyph_numbered(number);
    return NULL;
}

static void add_number(rk_text *glyphs, uint8_t number)
{
    rk_text_printf(glyphs, "%s$%u", glyphs->length ? " " : "", number);
}

/* That of the move comes first, since other programs print them in order. */
void glyphs_set(rk_text *glyphs, glyph_kind kind, const glyph *wanted)
{
    rk_text all = {.failed = glyphs->failed};
    if (wanted && kind == GLYPH_MOVE)
        add_number(&all, wanted->number);
    const char *rest = rk_text_get(glyphs);
    for (uint8_t number; glyphs_next(&rest, &number);)
        if (!is_of_kind(number, kind))
            add_number(&all, number);
    if (wanted && kind != GLYPH_MOVE)
        add_number(&all, wanted->number);
    rk_text_free(glyphs);
    *glyphs = all;
}

void glyphs_say_signs(rk_text *signs, const char *glyphs)
{
    const glyph *of_move = glyphs_find(glyphs, GLYPH_MOVE);
    if (of_move)
        rk_text_add(signs, of_move->sign);
    for (uint8_t number; glyphs_next(&glyphs, &number);) {
        const glyph *known = glyph_numbered(number);
        if (known && known != of_move)
            rk_text_printf(signs, " %s", known->sign);
        else if (!known && number > 0)
            rk_text_printf(signs, " $%u", number);
    }
}

void glyph_say_title(rk_text *words, const glyph *self, const rk_rules *rules,
                     const rk_voice *voice)
{
    RK_SAY(words, voice, self->title, rk_side_title(rules, RK_WHITE, voice),
           rk_side_title(rules, RK_BLACK, voice));
}
