#include "language.h"

#include <rookery/support/ascii.h>

#include <string.h>

enum { FULL_QUALITY = 1000, TAG_SIZE = 36 };

/* In thousandths, from what follows a tag: ";q=0.8". One that cannot be read is 0. */
static int quality_of(const char *text)
{
    text += strspn(text, " \t");
    if (*text != ';')
        return FULL_QUALITY;
    text += 1 + strspn(text + 1, " \t");
    if (rk_lower(text[0]) != 'q' || text[1] != '=')
        return 0;
    text += 2;
    if (*text == '1')
        return FULL_QUALITY;
    if (text[0] != '0' || text[1] != '.')
        return 0;
    int quality = 0;
    text += 2;
    for (int place = FULL_QUALITY / 10; place > 0 && *text >= '0' && *text <= '9'; place /= 10)
        quality += place * (*text++ - '0');
    return quality;
}

static const rk_voice *voice_for(rk_host *host, const char *text, size_t length)
{
    char tag[TAG_SIZE] = "";
    if (length == 0 || length >= sizeof tag)
        return NULL;
    memcpy(tag, text, length);
    return host->voice(host, strcmp(tag, "*") == 0 ? NULL : tag);
}

const rk_voice *language_negotiate(rk_host *host, const char *header)
{
    const rk_voice *best = NULL;
    int best_quality = 0;
    for (const char *wish = header; wish; wish = strchr(wish, ',')) {
        wish += strspn(wish, ", \t");
        size_t length = strcspn(wish, ",; \t");
        int quality = quality_of(wish + length);
        const rk_voice *voice = quality > best_quality ? voice_for(host, wish, length) : NULL;
        if (voice) {
            best = voice;
            best_quality = quality;
        }
    }
    return best;
}
