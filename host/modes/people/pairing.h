/* Setting up the games of a round. */
#ifndef HOST_MODES_PEOPLE_PAIRING_H
#define HOST_MODES_PEOPLE_PAIRING_H

#include "session/door.h"

/* Both first withdraw the games of earlier rounds that have not been begun. One that is going on
 * is left alone, and counts when it ends. */
action_function pair_round, start_rounds_over;

#endif
