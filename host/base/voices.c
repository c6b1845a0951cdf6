#include "base/voices.h"

#include "base/paths.h"

#include <rookery/support/ascii.h>
#include <rookery/support/utf8.h>

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define CATALOG_MAGIC 0x950412deU

/* The layout of a .mo file: this header, then two tables of entries, sorted by the original. */
typedef struct catalog_header {
    uint32_t magic, revision, count, originals, translations;
} catalog_header;

typedef struct catalog_entry {
    uint32_t length, offset;
} catalog_entry;

struct catalog {
    char domain[64];
    char *bytes;
    size_t size;
    catalog_header header;
    catalog *next;
};

/* NULL where the file is damaged. */
static const char *catalog_text(const catalog *self, uint32_t table, uint32_t index)
{
    catalog_entry entry;
    uint64_t place = table + (uint64_t)index * sizeof entry;
    if (place + sizeof entry > self->size)
        return NULL;
    memcpy(&entry, self->bytes + place, sizeof entry);
    uint64_t end = (uint64_t)entry.offset + entry.length;
    return end < self->size && self->bytes[end] == '\0' ? self->bytes + entry.offset : NULL;
}

static const char *catalog_find(const catalog *self, const char *text)
{
    uint32_t low = 0;
    uint32_t high = self->header.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        const char *original = catalog_text(self, self->header.originals, middle);
        if (!original)
            return NULL;
        int order = strcmp(text, original);
        if (order == 0)
            return catalog_text(self, self->header.translations, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

static const char *translate(const rk_voice *voice, const char *domain, const char *text)
{
    /* The empty text is the key of a catalog's own description. */
    for (const language *self = (const language *)voice; self && *text; self = self->wider) {
        for (const catalog *each = self->catalogs; each; each = each->next) {
            const char *found = strcmp(each->domain, domain) == 0 ? catalog_find(each, text) : NULL;
            if (found)
                return found;
        }
    }
    return text;
}

json_t *voice_catalog_json(const rk_voice *voice, const char *domain)
{
    json_t *all = json_object();
    for (const catalog *each = ((const language *)voice)->catalogs; each; each = each->next) {
        uint32_t count = strcmp(each->domain, domain) == 0 ? each->header.count : 0;
        for (uint32_t i = 0; i < count; i++) {
            const char *english = catalog_text(each, each->header.originals, i);
            if (!english)
                break;
            if (*english && rk_utf8_is_valid(english))
                all = json_with_member(all, english, json_text(translate(voice, domain, english)));
        }
    }
    return all;
}

static bool catalog_map(catalog *self, const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    struct stat status;
    bool mapped = fstat(file, &status) == 0 &&
                  read(file, &self->header, sizeof self->header) == sizeof self->header &&
                  self->header.magic == CATALOG_MAGIC;
    if (mapped) {
        self->size = (size_t)status.st_size;
        self->bytes = mmap(NULL, self->size, PROT_READ, MAP_PRIVATE, file, 0);
        mapped = self->bytes != MAP_FAILED;
    }
    close(file);
    return mapped;
}

static void load_catalog(void *context, const char *path, const char *domain)
{
    language *owner = context;
    catalog *loaded = calloc(1, sizeof *loaded);
    if (!loaded || !catalog_map(loaded, path)) {
        free(loaded);
        return;
    }
    rk_copy(loaded->domain, sizeof loaded->domain, domain);
    loaded->next = owner->catalogs;
    owner->catalogs = loaded;
}

static void language_init(language *self, const char *code)
{
    *self = (language){.voice = {sizeof self->voice, self->code, translate}};
    rk_copy(self->code, sizeof self->code, code);
}

static void load_language(void *context, const char *folder, const char *code)
{
    language *each = &((voices *)context)->english;
    while (strcmp(each->code, code) != 0 && each->next)
        each = each->next;
    if (strcmp(each->code, code) != 0) {
        each = each->next = malloc(sizeof *each);
        if (!each)
            return;
        language_init(each, code);
    }
    path_each(folder, ".mo", load_catalog, each);
}

void voices_init(voices *self)
{
    language_init(&self->english, "en");
}

static bool is_named(const language *self, const char *tag, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (rk_lower(self->code[i]) != rk_lower(tag[i]) &&
            !(self->code[i] == '_' && tag[i] == '-') && !(self->code[i] == '-' && tag[i] == '_'))
            return false;
    return self->code[length] == '\0';
}

/* The length of a tag without its last part: "pt_BR.UTF-8" comes down to "pt_BR", "pt" and "". */
static size_t widen(const char *tag, size_t length)
{
    while (length > 0 && !strchr("-_.@", tag[--length]))
        continue;
    return length;
}

static const language *find_language(const voices *self, const char *tag, size_t length)
{
    for (; length > 0; length = widen(tag, length))
        for (const language *each = &self->english; each; each = each->next)
            if (is_named(each, tag, length))
                return each;
    return NULL;
}

void voices_load(voices *self, const char *folder)
{
    path_each(folder, "", load_language, self);
    for (language *each = &self->english; each; each = each->next)
        each->wider = find_language(self, each->code, widen(each->code, strlen(each->code)));
}

void voices_free(voices *self)
{
    for (language *each = &self->english, *next; each; each = next) {
        while (each->catalogs) {
            catalog *first = each->catalogs;
            each->catalogs = first->next;
            munmap(first->bytes, first->size);
            free(first);
        }
        next = each->next;
        if (each != &self->english)
            free(each);
    }
}

const rk_voice *voices_find(const voices *self, const char *tag)
{
    const language *found = find_language(self, tag, strcspn(tag, ":"));
    return found ? &found->voice : NULL;
}

const rk_voice *voices_of_environment(const voices *self)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < RK_COUNT(variables); i++) {
        const char *wishes = getenv(variables[i]);
        if (!wishes || !*wishes)
            continue;
        for (const char *wish = wishes; wish; wish = strchr(wish, ':')) {
            wish += *wish == ':';
            const rk_voice *voice = voices_find(self, wish);
            if (voice)
                return voice;
        }
        break;
    }
    return &self->english.voice;
}
