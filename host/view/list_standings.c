/* The pupils by their points from the rounds so far. */
#include "modes/people/class.h"
#include "view/list_class.h"

#include <rookery/support/words.h>

#include <stdio.h>

rk_short_text points_text(uint32_t halves)
{
    rk_short_text points;
    snprintf(points.text, sizeof points.text, "%u%s", halves / 2, halves % 2 ? ".5" : "");
    return points;
}

void say_round_entry(rk_text *words, app *owner, const round_entry *entry, const rk_voice *voice)
{
    const char *other = entry->opponent ? entry->opponent->profile : RK_TR(voice, "a former pupil");
    if (entry->side == PLAYS_NOBODY)
        RK_SAY(words, voice, "had a bye");
    else if (entry->score == SCORE_WIN)
        RK_SAY(words, voice, "won against {1}", other);
    else if (entry->score == SCORE_DRAW)
        RK_SAY(words, voice, "drew with {1}", other);
    else if (entry->score == SCORE_LOSS)
        RK_SAY(words, voice, "lost to {1}", other);
    else if (round_entry_counts(owner, entry))
        RK_SAY(words, voice, "plays {1}", other);
    else
        RK_SAY(words, voice, "did not play {1}", other);
}

static void add_standing(list_draft *self, const pupil *own, uint32_t round)
{
    rk_text words = {0};
    if (own->latest && own->latest->round == round)
        say_round_entry(&words, self->owner, own->latest, self->voice);
    const char *latest = arena_take(&self->memory, &words);
    list_add_row(self, (rk_row){.id = own->name},
                 (const char *[]){rk_number(own->rank).text, own->name,
                                  points_text(own->points).text, points_text(own->tie_break).text,
                                  latest});
}

bool list_standings(list_draft *self, rk_problem *problem)
{
    list_begin(self, RK_N("Standings"), RK_N("No round has been paired yet."));
    class_roll roll;
    if (!class_read(self->owner, &roll, &self->memory, problem))
        return false;
    rk_text round = {0};
    RK_SAY(&round, self->voice, "Round {1}", rk_number(roll.rounds.count).text);
    list_add_column(self, RK_N("Place"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Name"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Points"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Tie-break"), RK_COLUMN_NUMBER);
    self->columns[self->list.column_count++] =
        (rk_column){arena_take(&self->memory, &round), RK_COLUMN_DETAIL};
    list_add_action(self, &pair_action);
    if (roll.rounds.count == 0)
        return true;
    list_add_action(self, &start_over_action);
    const pupil **ranked = class_ranked(&roll, &self->memory);
    for (uint32_t i = 0; ranked && i < roll.count; i++)
        add_standing(self, ranked[i], roll.rounds.count);
    return true;
}
