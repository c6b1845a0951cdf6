/* Rules that build on another game's: see rk_base_extension. */
#ifndef HOST_BASE_INHERIT_H
#define HOST_BASE_INHERIT_H

#include <rookery/inherit.h>

/* Fills in what the rules leave out, and tells them of their base. */
void rules_inherit(const rk_base_extension *heir, const rk_rules *base);

#endif
