/* Advice as it is being put together, and the names of things in the study's language. */
#ifndef TUTOR_SPEECH_H
#define TUTOR_SPEECH_H

#include "advice.h"
#include "line.h"

typedef struct speech {
    const rk_rules *rules;
    const rk_voice *voice;
    rk_advice *advice;
    rk_themes themes; /* those that have been spoken of */
    rk_text text;
    bool brief; /* every sentence after the first goes to `unsaid` */
    rk_text unsaid;
    size_t fitting; /* the length of the whole sentences for which the advice has room */
} speech;

speech speech_begin(const rk_study *study, rk_advice *advice);
void speech_end(speech *self);

/* Adds a sentence. */
#define SAY(self, ...) GAME_SAY(speech_sentence(self), (self)->rules, (self)->voice, __VA_ARGS__)
rk_text *speech_sentence(speech *self);

void speech_arrow(speech *self, rk_square from, rk_square to, rk_tone tone);
void speech_show_move(speech *self, const line *played, size_t ply, rk_tone tone);

/* Words returned by value: `name_side(study, side).text` lasts for its expression. */
typedef struct phrase {
    char text[384];
} phrase;

/* Frees the text. */
phrase phrase_from(rk_text *text);

phrase name_side(const rk_study *study, rk_side side);
phrase name_square(const rk_study *study, rk_square square);
phrase name_king(const rk_study *study, const rk_position *position, rk_side side);
phrase name_move(const line *played, size_t ply);
phrase name_moves(const line *played, size_t first, size_t end);

/* "knight", for the piece that moves. */
phrase name_mover(const line *played, size_t ply);

/* "the king on e8 and the rook on a8" */
phrase name_pieces(const rk_study *study, const rk_position *position, rk_squares squares);

/* "a rook for a knight": what `side` takes and gives. */
phrase name_booty(const line *played, rk_side side, booty won);

/* "stalemate": how the line ends the game. */
phrase name_ending(const line *played);

#endif
