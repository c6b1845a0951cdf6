/* What each of a view's sounds is like. */
#ifndef COMMON_SOUNDS_H
#define COMMON_SOUNDS_H

#include <rookery/support/text.h>

/* Adds the sound of that name as a WAV file. Is false if there is none such, or no memory. */
bool sound_write_wave(rk_text *file, const char *name);

#endif
