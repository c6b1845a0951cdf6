/* The signs with which annotators judge moves and positions, by their numbers in PGN. */
#ifndef HOST_RECORD_GLYPHS_H
#define HOST_RECORD_GLYPHS_H

#include <rookery/card.h>
#include <rookery/support/text.h>
#include <rookery/support/titles.h>

/* A person gives a move at most one of each kind. */
typedef enum glyph_kind { GLYPH_MOVE, GLYPH_POSITION, GLYPH_REMARK, GLYPH_KINDS } glyph_kind;

typedef struct glyph {
    uint8_t number;
    uint8_t alike; /* another number that is shown the same, or 0 */
    glyph_kind kind;
    const char *name;  /* as it is typed: "+=" */
    const char *sign;  /* as it is shown: "±" */
    const char *title; /* English, with {1} for White and {2} for Black */
    rk_tone tone;
} glyph;

/* It ends with a zeroed one. */
extern const glyph known_glyphs[];

/* NULL if it is not known. A glyph is named by its name or its sign. */
const glyph *glyph_numbered(uint32_t number);
const glyph *glyph_named(const char *name);

/* Steps through glyphs as struct notes has them. */
bool glyphs_next(const char **glyphs, uint8_t *number);

/* The first of that kind, or NULL. */
const glyph *glyphs_find(const char *glyphs, glyph_kind kind);

/* Puts `wanted`, which may be NULL, in place of those of its kind. */
void glyphs_set(rk_text *glyphs, glyph_kind kind, const glyph *wanted);

/* Adds them as they stand after a move: "!? ±". */
void glyphs_say_signs(rk_text *signs, const char *glyphs);

void glyph_say_title(rk_text *words, const glyph *self, const rk_rules *rules,
                     const rk_voice *voice);

#endif
