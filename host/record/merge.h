/* Making one record of two that began alike. */
#ifndef HOST_RECORD_MERGE_H
#define HOST_RECORD_MERGE_H

#include "record/record.h"

/* Adds every move, note and ending that only `other` has. The head and the main line to it stay.
 * Both have the same rules and start. */
bool record_merge(record *self, const record *other, rk_problem *problem);

/* Into a zeroed record, which is safe to free either way. */
bool record_copy(record *copy, const record *original, rk_problem *problem);

#endif
