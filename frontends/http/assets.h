/* The files that are served as they are. All are read at the start, so no request names a path on
 * the disk. */
#ifndef HTTP_ASSETS_H
#define HTTP_ASSETS_H

#include <rookery/support/text.h>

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

/* NULL if there is none. */
const asset *assets_find(const assets *self, const char *url);

#endif
