/* Plays a view's sounds through one of the desktop's own players. So the window links no audio
 * library, and without a player or a device it is just silent. */
#ifndef GTK_FRONTEND_SPEAKER_H
#define GTK_FRONTEND_SPEAKER_H

#include <rookery/host.h>

typedef struct speaker speaker;

speaker *speaker_new(rk_host *host);
void speaker_free(speaker *self);

/* To be called with every view that is shown. */
void speaker_follow(speaker *self, const rk_view *view);

#endif
