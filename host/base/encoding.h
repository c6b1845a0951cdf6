/* The encodings that text declares, and whether bytes are UTF-8. Nothing here guesses. */
#ifndef HOST_BASE_ENCODING_H
#define HOST_BASE_ENCODING_H

#include <rookery/base.h>

#include <stdio.h>

enum { ENCODING_NAME_SIZE = 48 };

/* The encoding that a byte order mark at the start of the bytes names, or else NULL. */
const char *encoding_of_mark(const char *bytes, size_t length);

/* Fails with the problem code `code` unless iconv reads an encoding of that name. */
bool encoding_check(const char *name, const char *code, rk_problem *problem);

bool is_ascii(const char *bytes, size_t length);

/* Reads on in the file as far as it takes to tell. A last character may be cut short. */
bool rest_is_utf8(FILE *file);

#endif
