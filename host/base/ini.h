/* The entries of an INI text, read with inih. */
#ifndef HOST_BASE_INI_H
#define HOST_BASE_INI_H

#include <rookery/support/text.h>

typedef struct ini_entry {
    const char *key;   /* "section.name", as written */
    const char *value; /* without quotes or a comment */
    int line;
    size_t start, end;  /* where the value stands in the text, with its quotes */
    bool sectionless;   /* it stands under no [section], so its key was written whole */
    bool maybe_comment; /* it was cut at a ; or # that could also be part of it */
} ini_entry;

typedef bool ini_visitor(void *context, const ini_entry *entry, rk_problem *problem);

/* Stops at the first problem, its own or the visitor's, and puts "NAME:LINE: " before it. */
bool ini_each(const char *text, const char *name, ini_visitor *visit, void *context,
              rk_problem *problem);

/* Adds a value so that it reads back the same. Is false if it cannot be: it is not one line of
 * plain text, or it holds every kind of closing quote. */
bool ini_add_value(rk_text *text, const char *value);

#endif
