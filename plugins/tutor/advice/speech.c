#include "speech.h"

#include <rookery/support/utf8.h>

#include <string.h>

speech speech_begin(const rk_study *study, rk_advice *advice)
{
    return (speech){.rules = study->rules, .voice = study->voice, .advice = advice};
}

void speech_end(speech *self)
{
    if (self->text.length >= RK_ADVICE_SIZE && self->fitting)
        rk_text_cut(&self->text, self->fitting);
    rk_copy(self->advice->text, sizeof self->advice->text, rk_text_get(&self->text));
    rk_text_free(&self->text);
    rk_text_free(&self->unsaid);
}

rk_text *speech_sentence(speech *self)
{
    if (self->text.length && self->brief)
        return &self->unsaid;
    if (self->text.length < RK_ADVICE_SIZE)
        self->fitting = self->text.length;
    if (self->text.length)
        rk_text_add(&self->text, " ");
    return &self->text;
}

void speech_arrow(speech *self, rk_square from, rk_square to, rk_tone tone)
{
    rk_advice *advice = self->advice;
    if (from == to)
        advice->squares |= rk_bit(from);
    else if (advice->arrow_count < RK_ADVICE_ARROWS)
        advice->arrows[advice->arrow_count++] = (rk_arrow){from, to, tone};
}

void speech_show_move(speech *self, const line *played, size_t ply, rk_tone tone)
{
    if (!played->steps[ply].pass)
        speech_arrow(self, played->steps[ply].from, played->steps[ply].to, tone);
}

static phrase phrase_of(const char *words)
{
    phrase made;
    rk_copy(made.text, sizeof made.text, words);
    return made;
}

phrase phrase_from(rk_text *text)
{
    phrase made = phrase_of(rk_text_get(text));
    rk_text_free(text);
    return made;
}

static void add_to_list(const rk_voice *voice, phrase *list, phrase item, bool last)
{
    rk_text text = {0};
    if (!list->text[0])
        rk_text_add(&text, item.text);
    else if (last)
        RK_SAY(&text, voice, "{1} and {2}", list->text, item.text);
    else
        rk_text_printf(&text, "%s, %s", list->text, item.text);
    *list = phrase_from(&text);
}

phrase name_side(const rk_study *study, rk_side side)
{
    return phrase_of(rk_side_title(study->rules, side, study->voice));
}

phrase name_square(const rk_study *study, rk_square square)
{
    return phrase_of(rk_square_title(study->rules, square, study->voice).text);
}

phrase name_king(const rk_study *study, const rk_position *position, rk_side side)
{
    return name_pieces(study, position, board_king(study->rules, position, side));
}

const char *domain_in_game(const rk_rules *rules, const rk_voice *voice, const char *domain,
                           const char *text)
{
    const char *own = rules->component.domain;
    return strcmp(rk_translate(voice, own, text), text) != 0 ? own : domain;
}

void say_in_game(rk_text *words, const rk_rules *rules, const rk_voice *voice, const char *domain,
                 const char *const *message)
{
    rk_say(words, voice, domain_in_game(rules, voice, domain, message[0]), message);
}

static rk_side side_on(const rk_rules *rules, const rk_position *position, rk_square square)
{
    return rk_has(rk_army(rules, position, RK_WHITE), square) ? RK_WHITE : RK_BLACK;
}

const char *title_of_piece_on(const rk_rules *rules, const rk_position *position, rk_square square,
                              const rk_voice *voice)
{
    return rk_piece_title(rules, side_on(rules, position, square),
                          rk_kind_at(rules, position, square), voice);
}

void say_move(rk_text *words, const rk_rules *rules, const rk_position *position, rk_move move,
              const rk_voice *voice)
{
    rk_move_info info = board_move(rules, position, move);
    rk_position_info now;
    rules->inspect(rules, position, &now);
    const char *side = rk_side_title(rules, now.turn, voice);
    const char *piece = title_of_piece_on(rules, position, info.from, voice);
    rk_short_text to = rk_square_title(rules, info.to, voice);
    if (info.pass)
        RK_SAY(words, voice, "{1}'s pass", side);
    else if (info.from == info.to)
        RK_SAY(words, voice, "{1}'s {2} in place on {3}", side, piece, to.text);
    else
        RK_SAY(words, voice, "{1}'s {2} to {3}", side, piece, to.text);
}

static phrase name_written_move(const line *played, size_t ply)
{
    phrase name;
    rk_move_title(played->study->rules, &played->positions[ply], played->moves[ply],
                  played->study->voice, name.text);
    return name;
}

phrase name_move(const line *played, size_t ply)
{
    const rk_study *study = played->study;
    if (!study->for_beginner && !played->steps[ply].pass)
        return name_written_move(played, ply);
    rk_text text = {0};
    say_move(&text, study->rules, &played->positions[ply], played->moves[ply], study->voice);
    return phrase_from(&text);
}

phrase name_moves(const line *played, size_t first, size_t end)
{
    bool in_words = played->study->for_beginner;
    rk_text text = {0};
    for (size_t ply = first; ply < end; ply++) {
        if (ply > first)
            rk_text_add(&text, in_words ? ", " : " ");
        rk_text_add(&text, (in_words ? name_move : name_written_move)(played, ply).text);
    }
    return phrase_from(&text);
}

phrase name_mover(const line *played, size_t ply)
{
    const rk_study *study = played->study;
    return phrase_of(title_of_piece_on(study->rules, &played->positions[ply],
                                       played->steps[ply].from, study->voice));
}

phrase name_pieces(const rk_study *study, const rk_position *position, rk_squares squares)
{
    phrase list = {{0}};
    while (squares) {
        rk_square square = rk_take_first(&squares);
        rk_text text = {0};
        RK_SAY(&text, study->voice, "the {1} on {2}",
               title_of_piece_on(study->rules, position, square, study->voice),
               rk_square_title(study->rules, square, study->voice).text);
        add_to_list(study->voice, &list, phrase_from(&text), !squares);
    }
    return list;
}

static phrase name_some(const rk_study *study, rk_side owner, int32_t kind, int count)
{
    const char *title = rk_piece_title(study->rules, owner, kind, study->voice);
    rk_text text = {0};
    if (count > 1)
        RK_SAY(&text, study->voice, "{2} {1}s", title, rk_number(count).text);
    else if (strchr("aeiou", title[0]))
        RK_SAY(&text, study->voice, "an {1}", title);
    else
        RK_SAY(&text, study->voice, "a {1}", title);
    return phrase_from(&text);
}

/* Lists the kinds whose count, times `sign`, is above zero. */
static phrase name_haul(const rk_study *study, rk_side owner, const int counts[RK_MAX_PIECE_KINDS],
                        int sign)
{
    int left = 0;
    for (int32_t kind = 0; kind < RK_MAX_PIECE_KINDS; kind++)
        left += sign * counts[kind] > 0;
    phrase list = {{0}};
    for (int32_t kind = RK_MAX_PIECE_KINDS - 1; kind >= 0; kind--)
        if (sign * counts[kind] > 0)
            add_to_list(study->voice, &list, name_some(study, owner, kind, sign * counts[kind]),
                        !--left);
    return list;
}

/* Counts what `side` takes less what it loses, by kind, and returns the points of that. */
static int32_t count_captures(const line *played, rk_side side, size_t plies,
                              int counts[RK_MAX_PIECE_KINDS])
{
    const rk_rules *rules = played->study->rules;
    int32_t points = 0;
    for (size_t ply = 0; ply < plies; ply++) {
        int sign = line_side(played, ply) == side ? 1 : -1;
        for (rk_squares taken = played->steps[ply].captures; taken;) {
            int32_t kind = rk_kind_at(rules, &played->positions[ply], rk_take_first(&taken));
            counts[kind] += sign;
            points += sign * rules->pieces[kind].points;
        }
    }
    return points;
}

/* A bishop for a knight is a trade, and no part of the gain. */
static void cancel_trades(const rk_rules *rules, int counts[RK_MAX_PIECE_KINDS])
{
    for (uint32_t won = 0; won < rules->piece_count; won++)
        for (uint32_t lost = 0; lost < rules->piece_count; lost++)
            while (counts[won] > 0 && counts[lost] < 0 &&
                   rules->pieces[won].points == rules->pieces[lost].points) {
                counts[won]--;
                counts[lost]++;
            }
}

phrase name_booty(const line *played, rk_side side, booty won)
{
    const rk_study *study = played->study;
    int counts[RK_MAX_PIECE_KINDS] = {0};
    if (count_captures(played, side, won.plies, counts) != won.points)
        return phrase_of(RK_TR(study->voice, "material")); /* not all of it is by capture */
    cancel_trades(study->rules, counts);
    phrase taken = name_haul(study, rk_other(side), counts, 1);
    phrase given = name_haul(study, side, counts, -1);
    if (!given.text[0])
        return taken;
    rk_text text = {0};
    RK_SAY(&text, study->voice, "{1} for {2}", taken.text, given.text);
    return phrase_from(&text);
}

phrase name_ending(const line *played)
{
    const rk_study *study = played->study;
    if (played->outcome.result == RK_ONGOING)
        return phrase_of(RK_TR(study->voice, "repetition"));
    return phrase_of(
        rk_translate(study->voice, study->rules->component.domain, played->outcome.title));
}
