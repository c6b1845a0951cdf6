/* The names in a list that was pasted from a spreadsheet or a document, or typed. */
#ifndef HOST_MODES_PEOPLE_PASTED_NAMES_H
#define HOST_MODES_PEOPLE_PASTED_NAMES_H

#include <rookery/support/text.h>

/* Puts the next in `name` and steps past it; false at the end. Line ends part names, and so do
 * commas and semicolons outside quotes. The cells of a row are joined, and numbering is dropped. */
bool pasted_names_next(const char **text, rk_text *name);

#endif
