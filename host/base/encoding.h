/* Tells the encoding of text from its bytes. */
#ifndef HOST_ENCODING_H
#define HOST_ENCODING_H

#include <rookery/support/text.h>

#include <iconv.h>

/* The iconv name of the UTF-16 or UTF-32 that these first bytes are in, or else NULL. */
const char *encoding_of_wide_text(const char *bytes, size_t length);

/* Judges each line by itself, since files are pasted together from several sources.
 * Start with `{0}`. */
typedef struct line_decoder {
    iconv_t converters[2]; /* opened when first needed */
    bool in_korean;        /* the last line that was not ASCII was CP949 */
    rk_text decoded;
} line_decoder;

/* The line as UTF-8: itself, or the decoder's until its next call. NULL when out of memory. */
const char *line_decode(line_decoder *self, const char *line, size_t *length);

void line_decoder_free(line_decoder *self);

#endif
