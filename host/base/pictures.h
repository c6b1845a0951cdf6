/* The files of the pieces' pictures: the bundled ones, and those that come with a plugin. */
#ifndef HOST_BASE_PICTURES_H
#define HOST_BASE_PICTURES_H

#include "base/loader.h"

#include <rookery/look.h>

/* Adds a picture's name, which is also its path from the plugin's folder. */
void picture_say_name(rk_text *name, const rk_rules *rules, const rk_piece_style *style,
                      rk_side side, int32_t kind);

/* For the caller to free(). */
char *picture_path(const loader *plugins, const rk_rules *rules, const char *name);

/* Whether the file is there and is a whole SVG. The problem names it. */
bool picture_check(const char *path, rk_problem *problem);

/* The same for all of a game's, as far as the first that is not. */
bool pictures_check(const loader *plugins, const rk_rules *rules, rk_problem *problem);

#endif
