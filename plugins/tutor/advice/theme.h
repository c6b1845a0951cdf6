/* What a line proves, by name. */
#ifndef TUTOR_THEME_H
#define TUTOR_THEME_H

#include "line.h"

rk_themes themes_of(const line *played);
const char *theme_title(const rk_rules *rules, const char *name, const rk_voice *voice);

#endif
