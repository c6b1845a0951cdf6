/* The files that are served as they are. They are read at the start, or are sounds or pictures that
 * the host knows, so no request names a path on the disk. */
#ifndef HTTP_ASSETS_H
#define HTTP_ASSETS_H

#include <rookery/host.h>
#include <rookery/support/text.h>

#define TYPE_SVG "image/svg+xml"

typedef struct asset {
    struct asset *next;
    const char *type;
    char tag[24]; /* its ETag */
    rk_text content;
    char url[];
} asset;

typedef struct assets {
    asset *first;
} assets;

bool assets_load(assets *self, const char *data_folder, rk_problem *problem);
void assets_free(assets *self);

/* NULL if there is none. A plugin's picture is read, and a sound made, when it is first asked for.
 */
const asset *assets_find(assets *self, rk_host *host, const char *url);

#endif
