#include "mine/spread.h"

#include <rookery/support/random.h>
#include <rookery/support/utf8.h>

#include <stdio.h>
#include <string.h>

enum { BY_RATING, BY_THEME, BY_PHASE, BY_LENGTH, SORTINGS };
enum { BAND_WIDTH = (HIGHEST_MINED - LOWEST_MINED) / RATING_BANDS + 1, OFFERS_PER_EXTRA = 100 };

/* The most of a collection that one kind should be. */
#define BAND_SHARE 0.18
#define THEME_SHARE 0.33
#define PHASE_SHARE 0.6
#define ONE_MOVE_SHARE 0.22

/* Until its band is this much of it, a puzzle is wanted whatever else it is. */
#define SCARCE_BAND_SHARE 0.04

typedef struct kind {
    char name[PUZZLE_THEME_SIZE];
    double share;
} kind;

/* The first theme is the most telling, and the last is the phase. */
static void name_kinds(const puzzle *sorted, kind kinds[SORTINGS])
{
    bool one_move = strchr(sorted->moves, ' ') == strrchr(sorted->moves, ' ');
    const char *last = strrchr(sorted->themes, ' ');
    kinds[BY_RATING].share = BAND_SHARE;
    snprintf(kinds[BY_RATING].name, PUZZLE_THEME_SIZE, "band %d",
             (sorted->rating - LOWEST_MINED) / BAND_WIDTH);
    kinds[BY_THEME].share = THEME_SHARE;
    themes_next(&(const char *){sorted->themes}, kinds[BY_THEME].name);
    kinds[BY_PHASE].share = PHASE_SHARE;
    snprintf(kinds[BY_PHASE].name, PUZZLE_THEME_SIZE, "in %.20s", last ? last + 1 : sorted->themes);
    kinds[BY_LENGTH] = one_move ? (kind){"one move", ONE_MOVE_SHARE} : (kind){"more moves", 1};
}

/* Its place, or a free one. The last takes all for which there is no room. */
static size_t place_of(const spread *self, const kind *sought)
{
    size_t place = 0;
    while (place + 1 < MOST_KINDS && self->kinds[place].count > 0 &&
           strcmp(self->kinds[place].name, sought->name) != 0)
        place++;
    return place;
}

static double share_of(const spread *self, const kind *sought)
{
    return (double)self->kinds[place_of(self, sought)].count / self->wanted;
}

void spread_count(spread *self, const puzzle *added)
{
    kind kinds[SORTINGS];
    name_kinds(added, kinds);
    for (size_t i = 0; i < SORTINGS; i++) {
        size_t place = place_of(self, &kinds[i]);
        rk_copy(self->kinds[place].name, PUZZLE_THEME_SIZE, kinds[i].name);
        self->kinds[place].count++;
    }
    self->total++;
}

bool spread_wants(const spread *self, const puzzle *offered)
{
    if (offered->rating < LOWEST_MINED || offered->rating > HIGHEST_MINED)
        return false;
    kind kinds[SORTINGS];
    name_kinds(offered, kinds);
    if (share_of(self, &kinds[BY_RATING]) < SCARCE_BAND_SHARE)
        return true;
    for (size_t i = 0; i < SORTINGS; i++)
        if (share_of(self, &kinds[i]) >= kinds[i].share)
            return rk_digest(offered->id, strlen(offered->id)) % OFFERS_PER_EXTRA == 0;
    return true;
}
