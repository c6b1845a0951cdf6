/* What a person writes and draws in analysis: comments, glyphs, arrows and circles. */
#ifndef HOST_MODES_ANALYSIS_NOTES_H
#define HOST_MODES_ANALYSIS_NOTES_H

#include "record/glyphs.h"
#include "session/door.h"

/* Of the forms "comment" and "glyphs". */
#define COMMENT_FIELD "text"
#define INTRO_FIELD "intro"
#define NO_GLYPH "none"
extern const char *const glyph_fields[GLYPH_KINDS];

extern const action note_actions[];

#endif
