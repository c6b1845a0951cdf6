/* Who plays whom in the next round: a simple Swiss system. */
#ifndef HOST_MODES_PEOPLE_SWISS_H
#define HOST_MODES_PEOPLE_SWISS_H

#include "modes/people/pupils.h"

typedef struct pairing {
    const pupil *white;
    const pupil *black; /* NULL for a bye */
} pairing;

/* Pairs those who are present, from the top down: with as few repeats and second byes as it can
 * find, then with the nearest points, then so that colours alternate. NULL when out of memory. */
const pairing *swiss_pair(app *owner, const class_roll *roll, uint32_t *count, arena *memory);

#endif
