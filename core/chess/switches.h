/* The castling rights and en passant captures that an editor may offer. */
#ifndef CHESS_SWITCHES_H
#define CHESS_SWITCHES_H

#include <rookery/rules.h>

extern const rk_switches_extension chess_switches;

#endif
