/* The "insight/1" extension for janggi. */
#ifndef JANGGI_INSIGHT_H
#define JANGGI_INSIGHT_H

#include <rookery/insight.h>

extern const rk_insight_extension janggi_insight;

#endif
