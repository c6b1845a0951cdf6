/* The two sides of UCI. */
#ifndef TESTS_FUZZ_UCI_H
#define TESTS_FUZZ_UCI_H

#include "fuzzing.h"

/* The input is what a chess program sends to our front end. */
void fuzz_frontend(const fuzz_input *input);

/* The input is what an external engine says in a match. A first line "uci:..." names the engine. */
void fuzz_engine(const fuzz_input *input);

#endif
