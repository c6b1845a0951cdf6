#include "base/encoding.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <iconv.h>
#include <string.h>

const char *encoding_of_mark(const char *bytes, size_t length)
{
    static const struct {
        const char *mark;
        size_t length;
        const char *name;
    } marks[] = {{"\xef\xbb\xbf", 3, "UTF-8"},
                 {"\xff\xfe\0\0", 4, "UTF-32LE"},
                 {"\0\0\xfe\xff", 4, "UTF-32BE"},
                 {"\xff\xfe", 2, "UTF-16LE"},
                 {"\xfe\xff", 2, "UTF-16BE"}};
    for (size_t i = 0; i < RK_COUNT(marks); i++)
        if (length >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0)
            return marks[i].name;
    return NULL;
}

bool encoding_check(const char *name, const char *code, rk_problem *problem)
{
    /* To iconv, an empty name is the locale's encoding, and a slash begins options. */
    if (*name && strlen(name) < ENCODING_NAME_SIZE && !strchr(name, '/')) {
        iconv_t converter = iconv_open("UTF-8", name);
        if ((intptr_t)converter != -1)
            return iconv_close(converter) == 0;
    }
    return RK_FAIL(problem, code, "There is no encoding \"{1}\". Try one such as {2}.", name,
                   "windows-1252, windows-1251, cp949");
}

bool is_ascii(const char *bytes, size_t length)
{
    uint64_t seen = 0;
    size_t done = 0;
    for (uint64_t eight; done + sizeof eight <= length; done += sizeof eight) {
        memcpy(&eight, bytes + done, sizeof eight);
        seen |= eight;
    }
    while (done < length)
        seen |= (unsigned char)bytes[done++];
    return !(seen & UINT64_C(0x8080808080808080));
}

/* How many of the last bytes begin a character without finishing it. */
static size_t unfinished_length(const char *bytes, size_t length)
{
    for (size_t back = 1; back < RK_UTF8_MAX && back <= length; back++) {
        unsigned char byte = (unsigned char)bytes[length - back];
        size_t needed = byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : byte >= 0xc0 ? 2 : 1;
        if (byte < 0x80 || byte >= 0xc0)
            return back < needed ? back : 0;
    }
    return 0;
}

bool rest_is_utf8(FILE *file)
{
    char block[512] = "";
    size_t held = 0;
    for (size_t got; (got = fread(block + held, 1, sizeof block - 1 - held, file)) > 0;) {
        size_t length = held + got;
        if (is_ascii(block, length))
            continue;
        held = unfinished_length(block, length);
        char first_held = block[length -= held];
        block[length] = '\0';
        if (!rk_utf8_is_valid(block))
            return false;
        block[length] = first_held;
        memmove(block, block + length, held);
    }
    return true;
}
