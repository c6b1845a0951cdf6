/* The "insight/1" extension for Ultima. */
#ifndef ULTIMA_INSIGHT_H
#define ULTIMA_INSIGHT_H

#include <rookery/insight.h>

extern const rk_insight_extension ultima_insight;

#endif
