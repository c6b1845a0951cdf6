/* A computer and an adviser that run the real search, briefly, and sign each answer with the FEN
 * that it is about. An answer that lands in another position then gives itself away. */
#ifndef TESTS_INTENTS_WITNESS_H
#define TESTS_INTENTS_WITNESS_H

#include "base/app.h"
#include "base/game.h"

/* Its remark is the position in which it was asked to move. */
#define WITNESS_LEVEL "witness"

typedef struct signature {
    char fen[RK_FEN_SIZE];
} signature;

signature advice_signature(const char *fen);
signature signature_of(const rk_rules *rules, const rk_position *position);

/* Writes the level into the user's folder. */
void witness_install_level(void);

/* A hint or a threat is then the position asked about, and a move's fault the one after it. */
void witness_replace_adviser(app *owner);

#endif
