/* The "look/1" extension for janggi. */
#ifndef JANGGI_LOOK_H
#define JANGGI_LOOK_H

#include <rookery/look.h>

extern const rk_look_extension janggi_look;

#endif
