#include "modes/engine/assessment.h"

#include <stdlib.h>
#include <string.h>

/* A sentence stands for its first move until it is told again, unless the score moves further. */
enum { SAME_STORY = 80 };

/* Two boards in different languages must not keep the tutor busy between them. */
enum { MOST_VOICE_CHANGES = 4 };

assessment *assessment_find(assessments *self, uint64_t key, uint32_t ply)
{
    for (assessment *each = self->all; each < self->all + MOST_ASSESSMENTS; each++)
        if (each->visit && each->key == key && each->ply == ply)
            return each;
    return NULL;
}

assessment *assessment_visit(assessments *self, uint64_t key, uint32_t ply, int64_t allowance)
{
    assessment *found = assessment_find(self, key, ply);
    if (!found) {
        found = self->all;
        for (assessment *each = self->all; each < self->all + MOST_ASSESSMENTS; each++)
            found = each->visit < found->visit ? each : found;
        *found = (assessment){key, ply, .allowance = allowance, .time_left = allowance};
    }
    found->visit = ++self->visits;
    return found;
}

static bool same_lines(const findings *one, const findings *other)
{
    for (uint32_t i = 0; i < one->count && i < other->count; i++) {
        const rk_line *a = &one->lines[i];
        const rk_line *b = &other->lines[i];
        if (a->score != b->score || a->length != b->length ||
            memcmp(a->moves, b->moves, a->length * sizeof *a->moves) != 0)
            return false;
    }
    return one->count == other->count;
}

bool assessment_take(assessment *self, const findings *found, bool by_guest)
{
    bool same_engine = by_guest == self->by_guest;
    if (found->count == 0 || (same_engine && found->depth < self->found.depth) ||
        (same_engine && found->depth == self->found.depth && same_lines(found, &self->found)))
        return false;
    self->found = *found;
    self->by_guest = by_guest;
    return true;
}

const char *assessment_idea(const assessment *self, uint32_t line)
{
    const rk_line *now = &self->found.lines[line];
    for (uint32_t i = 0; i < self->explained.count; i++) {
        const rk_line *then = &self->explained.lines[i];
        int32_t leeway = rk_moves_to_win(now->score) ? 0 : SAME_STORY + abs(now->score) / 4;
        if (then->moves[0] == now->moves[0] && abs(then->score - now->score) <= leeway)
            return self->ideas[i];
    }
    return "";
}

bool assessment_is_explained(const assessment *self)
{
    return same_lines(&self->found, &self->explained);
}

bool assessment_set_voice(assessment *self, const rk_voice *voice)
{
    if (voice == self->voice || self->voice_changes == MOST_VOICE_CHANGES)
        return false;
    self->voice_changes++;
    self->voice = voice;
    self->explained.count = 0;
    return true;
}
