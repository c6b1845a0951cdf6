#include "assets.h"

#include "common/sounds.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HTML "text/html; charset=utf-8"
#define PIECES "/pieces/"
#define SOUNDS "/sounds/"
#define WAV ".wav"

/* The first pattern that fits a path in the data folder serves it, by default at that path. */
static const struct kind {
    const char *pattern, *type, *url;
} kinds[] = {
    {"/web/index.html", HTML, "/"},
    {"/web/class.html", HTML, "/class.html"},
    {"/web/*.html", HTML, NULL},
    {"/web/*.js", "text/javascript; charset=utf-8", NULL},
    {"/web/*.css", "text/css; charset=utf-8", NULL},
    {"/web/*.svg", TYPE_SVG, NULL},
    {PIECES "*.svg", TYPE_SVG, NULL},
    {"/icons/rookery.svg", TYPE_SVG, "/icon.svg"},
    {"/http/openapi.json", "application/json", "/openapi.json"},
};

static const struct kind *kind_of(const char *path)
{
    for (size_t i = 0; i < RK_COUNT(kinds); i++)
        if (fnmatch(kinds[i].pattern, path, 0) == 0)
            return &kinds[i];
    return NULL;
}

static bool read_file(rk_text *content, const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    char block[BUFSIZ];
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
        rk_text_add_bytes(content, block, length);
    bool whole = !ferror(file) && !content->failed;
    fclose(file);
    return whole;
}

static void set_tag(asset *file)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < file->content.length; i++)
        hash = rk_mix(hash, (unsigned char)file->content.bytes[i]);
    snprintf(file->tag, sizeof file->tag, "\"%016" PRIx64 "\"", hash);
}

/* Takes over `content`. */
static bool keep(assets *self, const char *url, const char *type, rk_text *content,
                 rk_problem *problem)
{
    size_t size = strlen(url) + 1;
    asset *file = calloc(1, sizeof *file + size);
    if (!file) {
        rk_text_free(content);
        return rk_out_of_memory(problem);
    }
    memcpy(file->url, url, size);
    file->type = type;
    file->content = *content;
    set_tag(file);
    file->next = self->first;
    self->first = file;
    return true;
}

static bool add(assets *self, const char *url, const char *type, const char *path,
                rk_problem *problem)
{
    rk_text content = {0};
    if (read_file(&content, path))
        return keep(self, url, type, &content, problem);
    RK_FAIL(problem, "system_error", "Cannot read {1}: {2}.", path, strerror(errno));
    rk_text_free(&content);
    return false;
}

static bool add_sound(assets *self, const char *url)
{
    char *name = strndup(url + strlen(SOUNDS), strlen(url) - strlen(SOUNDS WAV));
    rk_text wave = {0};
    bool made = name && sound_write_wave(&wave, name);
    free(name);
    if (!made)
        rk_text_free(&wave);
    return made && keep(self, url, "audio/wav", &wave, NULL);
}

/* `place` is the end of `path`, below the data folder. */
static bool consider(assets *self, const char *path, const char *place, rk_problem *problem)
{
    const struct kind *kind = kind_of(place);
    return !kind || add(self, kind->url ? kind->url : place, kind->type, path, problem);
}

bool assets_load(assets *self, const char *data_folder, rk_problem *problem)
{
    FTS *tree = fts_open((char *[]){(char *)data_folder, NULL}, FTS_LOGICAL | FTS_NOCHDIR, NULL);
    if (!tree)
        return rk_out_of_memory(problem);
    size_t skipped = strlen(data_folder);
    skipped -= skipped > 0 && data_folder[skipped - 1] == '/';
    bool loaded = true;
    for (const FTSENT *each; loaded && (each = fts_read(tree));)
        if (each->fts_info == FTS_F)
            loaded = consider(self, each->fts_path, each->fts_path + skipped, problem);
    fts_close(tree);
    return loaded;
}

void assets_free(assets *self)
{
    while (self->first) {
        asset *file = self->first;
        self->first = file->next;
        rk_text_free(&file->content);
        free(file);
    }
}

const asset *assets_find(assets *self, rk_host *host, const char *url)
{
    for (const asset *file = self->first; file; file = file->next)
        if (strcmp(file->url, url) == 0)
            return file;
    if (fnmatch(SOUNDS "*" WAV, url, 0) == 0)
        return add_sound(self, url) ? self->first : NULL;
    bool is_piece = strncmp(url, PIECES, strlen(PIECES)) == 0;
    const char *path = is_piece ? host->picture(host, url + strlen(PIECES)) : NULL;
    return path && add(self, url, TYPE_SVG, path, NULL) ? self->first : NULL;
}
