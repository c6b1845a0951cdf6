/* What advice and lessons share: counting material, and speaking in a game's own words. */
#ifndef TUTOR_ADVICE_H
#define TUTOR_ADVICE_H

#include <rookery/support/titles.h>
#include <rookery/support/words.h>
#include <rookery/tutor.h>

/* How much rk_lead() grows for the side to move, over all of `moves`. */
int32_t material_gain(const rk_rules *rules, const rk_position *position, const rk_move *moves,
                      size_t count);

/* The legal moves that take or promote. Returns their number. */
size_t material_moves(const rk_rules *rules, const rk_position *position,
                      rk_move moves[RK_MAX_MOVES]);

/* Those of them that take what stands on `square`. */
size_t material_captures(const rk_rules *rules, const rk_position *position, rk_square square,
                         rk_move moves[RK_MAX_MOVES]);

/* A game with words of its own for check, mate or a square has its way: this is its catalog if that
 * has the text, and otherwise `domain`. */
const char *domain_in_game(const rk_rules *rules, const rk_voice *voice, const char *domain,
                           const char *text);

/* As rk_say(), from that catalog. */
void say_in_game(rk_text *words, const rk_rules *rules, const rk_voice *voice, const char *domain,
                 const char *const *message);
#define GAME_SAY(words, rules, voice, ...) \
    say_in_game(words, rules, voice, RK_DOMAIN, RK_MESSAGE(__VA_ARGS__))

/* "knight", for what stands on a square; "piece" for nothing. */
const char *title_of_piece_on(const rk_rules *rules, const rk_position *position, rk_square square,
                              const rk_voice *voice);

/* "White's rook to d7" */
void say_move(rk_text *words, const rk_rules *rules, const rk_position *position, rk_move move,
              const rk_voice *voice);

#endif
