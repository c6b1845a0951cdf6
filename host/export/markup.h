/* Text in SVG and HTML. */
#ifndef HOST_EXPORT_MARKUP_H
#define HOST_EXPORT_MARKUP_H

#include <rookery/support/text.h>

/* Adds any text so that it stays text, between tags or in a quoted attribute. */
void markup_add_text(rk_text *markup, const char *text);

/* Adds `<TAG>text</NAME>`. `tag` is the name and any attributes. An empty text adds nothing. */
void markup_add_element(rk_text *markup, const char *tag, const char *text);

/* The same for words that have been built, which are freed. */
void markup_take_element(rk_text *markup, const char *tag, rk_text *words);

#endif
