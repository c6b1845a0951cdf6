/* The chess rules, used through their vtable as the host uses them. */
#ifndef TESTS_CHESS_FIXTURE_H
#define TESTS_CHESS_FIXTURE_H

#include "positions.h"

#include "position.h"
#include "rules.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"

#endif
