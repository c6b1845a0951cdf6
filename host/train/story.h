/* What training says as it goes, and at its end. */
#ifndef HOST_TRAIN_STORY_H
#define HOST_TRAIN_STORY_H

#include "train/training.h"

/* The progress bar, and a line for each generation, on standard error. */
void story_show_progress(const training *self);
void story_tell_trial(const training *self);

void story_write_summary(rk_text *out, const training *self, const rk_voice *voice);
void story_write_json(rk_text *out, const training *self);

#endif
