/* Each side of UCI ignores the other's words, so both get the same input. */
#include "uci.h"

void fuzz(const fuzz_input *input)
{
    fuzz_frontend(input);
    fuzz_engine(input);
}
