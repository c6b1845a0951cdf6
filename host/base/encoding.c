#include "base/encoding.h"

#include <rookery/support/utf8.h>

#include <errno.h>
#include <string.h>

typedef enum narrow_encoding { KOREAN, WESTERN } narrow_encoding;

/* What is called Latin-1 is nearly always Windows' superset of it. */
static const char *const narrow_names[] = {[KOREAN] = "CP949", [WESTERN] = "CP1252"};

const char *encoding_of_wide_text(const char *bytes, size_t length)
{
    static const struct {
        const char *mark;
        size_t length;
        const char *name;
    } marks[] = {{"\xff\xfe\0\0", 4, "UTF-32LE"},
                 {"\0\0\xfe\xff", 4, "UTF-32BE"},
                 {"\xff\xfe", 2, "UTF-16LE"},
                 {"\xfe\xff", 2, "UTF-16BE"}};
    for (size_t i = 0; i < RK_COUNT(marks); i++)
        if (length >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0)
            return marks[i].name;

    /* Without a mark, the ASCII that our formats start with shows the byte order. */
    if (length >= 4 && bytes[0] && !bytes[1] && bytes[2])
        return "UTF-16LE";
    if (length >= 4 && !bytes[0] && bytes[1] && bytes[3])
        return "UTF-16BE";
    return NULL;
}

static unsigned char highest_byte(const char *line, size_t length)
{
    unsigned char highest = 0;
    for (size_t i = 0; i < length; i++)
        highest = (unsigned char)line[i] > highest ? (unsigned char)line[i] : highest;
    return highest;
}

/* Two accented letters in a row, as in "Äänekoski", also spell a syllable. But that one runs on
 * into a Latin word, and Korean does not. */
static bool has_common_hangul(const char *line)
{
    for (const unsigned char *at = (const unsigned char *)line; *at && at[1]; at++) {
        if (*at < 0x80)
            continue;
        bool syllable = at[0] >= 0xb0 && at[0] <= 0xc8 && at[1] >= 0xa1;
        if (syllable && !(at[2] >= 'a' && at[2] <= 'z'))
            return true;
        at++;
    }
    return false;
}

/* Returns how many bytes it converted before one that the encoding lacks. */
static size_t convert(line_decoder *self, narrow_encoding from, const char *bytes, size_t length)
{
    iconv_t *converter = &self->converters[from];
    if (!*converter)
        *converter = iconv_open("UTF-8", narrow_names[from]);
    if ((intptr_t)*converter == -1) {
        *converter = NULL;
        return 0;
    }
    char *next = (char *)bytes;
    size_t left = length;
    size_t status;
    do {
        char block[1024];
        char *end = block;
        status = iconv(*converter, &next, &left, &end, &(size_t){sizeof block});
        rk_text_add_bytes(&self->decoded, block, (size_t)(end - block));
    } while (status == (size_t)-1 && errno == E2BIG);
    return length - left;
}

static bool convert_korean(line_decoder *self, const char *line, size_t length)
{
    bool whole = convert(self, KOREAN, line, length) == length;
    if (!whole)
        rk_text_cut(&self->decoded, 0);
    return whole;
}

static void convert_western(line_decoder *self, const char *line, size_t length)
{
    for (size_t done = 0; done < length;) {
        done += convert(self, WESTERN, line + done, length - done);
        if (done < length)
            rk_text_add_character(&self->decoded, (unsigned char)line[done++]);
    }
}

const char *line_decode(line_decoder *self, const char *line, size_t *length)
{
    if (highest_byte(line, *length) < 0x80)
        return line;
    /* A few Korean words are valid UTF-8 by chance, so a Korean file keeps to its encoding. */
    bool could_be_korean = self->in_korean && strcspn(line, "\xea\xeb\xec\xed") == *length;
    bool is_utf8 = rk_utf8_is_valid(line);
    if (is_utf8 && !could_be_korean) {
        self->in_korean = false;
        return line;
    }

    rk_text_cut(&self->decoded, 0);
    self->in_korean = has_common_hangul(line) && convert_korean(self, line, *length);
    if (!self->in_korean && is_utf8)
        return line;
    if (!self->in_korean)
        convert_western(self, line, *length);
    *length = self->decoded.length;
    return self->decoded.failed ? NULL : rk_text_get(&self->decoded);
}

void line_decoder_free(line_decoder *self)
{
    for (size_t i = 0; i < RK_COUNT(self->converters); i++)
        if (self->converters[i])
            iconv_close(self->converters[i]);
    rk_text_free(&self->decoded);
}
