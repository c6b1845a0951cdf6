/* The promises about what a game's extensions declare, which need no position. The loader has seen
 * to it that nothing is missing, and that the lines are on the board. */
#ifndef HOST_VERIFY_DECLARATIONS_H
#define HOST_VERIFY_DECLARATIONS_H

#include "verify/promises.h"

bool promises_in_declarations(trial *self);

#endif
