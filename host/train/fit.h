/* Fits a network to samples, with AdamW. Any thread. */
#ifndef HOST_TRAIN_FIT_H
#define HOST_TRAIN_FIT_H

#include "base/network.h"
#include "train/samples.h"

/* Mean squared errors on the held-out games, at the start and after the fitting. */
typedef struct fit_report {
    double without, with;
} fit_report;

/* `fitted` scores as `start` does, which may be NULL, unless the error falls. Shuffles the samples.
 * The same seed gives the same network on one machine. Is false when out of memory, or stopped. */
bool fit_network(network *fitted, const network *start, samples *from, uint64_t seed,
                 const atomic_bool *stop, fit_report *report);

#endif
