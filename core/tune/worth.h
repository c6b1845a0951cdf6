/* What each kind of piece is worth when nothing but pieces is counted: the source of its points. */
#ifndef TUNE_WORTH_H
#define TUNE_WORTH_H

#include "fit.h"

/* Fits that to a file of positions, and prints it. On failure, says why on stderr. */
bool worth_print(const rk_rules *rules, const char *path, fit_settings settings);

#endif
