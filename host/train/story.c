#include "train/story.h"

#include "base/columns.h"
#include "base/networks.h"
#include "base/progress_line.h"
#include "json_values.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { PLOT_CELLS = 40, EIGHTHS = 8, PERCENT = 100 };

static rk_short_text grouped(uint64_t number)
{
    rk_short_text digits = rk_number((int64_t)number), text = {{0}};
    size_t length = strlen(digits.text), at = 0;
    for (size_t i = 0; i < length && at + 2 < sizeof text.text; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            text.text[at++] = ',';
        text.text[at++] = digits.text[i];
    }
    return text;
}

void story_show_progress(const training *self)
{
    static const char *const stages[] = {[STAGE_PLAYING] = RK_N("{1} positions, playing"),
                                         [STAGE_FITTING] = RK_N("{1} positions, learning"),
                                         [STAGE_MATCH] =
                                             RK_N("{1} positions, game {2} of a match")};
    rk_text words = {0};
    RK_SAY(&words, app_voice(self->owner), stages[self->stage],
           grouped(self->games->positions).text,
           grouped(2 * (uint64_t)trial_pair_count(&self->last) + 1).text);
    double spent = (double)(rk_now_milliseconds() - self->started);
    progress_line_show(self->milliseconds ? spent / (double)self->milliseconds : 0, &words);
}

void story_tell_trial(const training *self)
{
    const trial *last = &self->last;
    const rk_voice *voice = app_voice(self->owner);
    rk_text line = {0};
    if (last->foreign_games && self->trial_count == 1)
        RK_SAY_LINE(&line, voice, "Games left out, since the rules have changed: {1}",
                    grouped(last->foreign_games).text);
    double saved = last->fit.without > 0 ? 1 - last->fit.with / last->fit.without : 0;
    RK_SAY_LINE(&line, voice,
                last->won ? RK_N("{1} positions: error {2}%, {3} Elo in {4} games. Kept.")
                          : RK_N("{1} positions: error {2}%, {3} Elo in {4} games. Not kept."),
                grouped(last->positions).text, elo_text(-PERCENT * saved).text,
                elo_text(trial_elo(last)).text, grouped(2 * (uint64_t)trial_pair_count(last)).text);
    progress_line_clear();
    fputs(rk_text_get(&line), stderr);
    rk_text_free(&line);
}

static void add_bar(rk_text *bar, double share)
{
    static const char *const parts[EIGHTHS] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    long eighths = lround(fmax(0, fmin(share, 1)) * PLOT_CELLS * EIGHTHS);
    for (long cell = 0; cell < eighths / EIGHTHS; cell++)
        rk_text_add(bar, "█");
    rk_text_add(bar, parts[eighths % EIGHTHS]);
}

static void write_plot(rk_text *out, const network *best, const rk_voice *voice)
{
    columns rows = {.right_aligned = 1 << 0 | 1 << 1};
    COLUMNS_ROW(&rows, RK_TR(voice, "Positions"), "Elo", "");
    const generation *last = &best->line[best->line_length - 1];
    for (const generation *each = best->line; each <= last; each++) {
        rk_text bar = {0};
        add_bar(&bar, (double)each->elo / last->elo);
        COLUMNS_ROW(&rows, grouped(each->positions).text, elo_text(each->elo).text,
                    rk_text_get(&bar));
        rk_text_free(&bar);
    }
    rk_text_add(out, "\n");
    columns_finish(&rows, out);
    rk_text_add(out, "\n");
}

void story_write_summary(rk_text *out, const training *self, const rk_voice *voice)
{
    if (self->holder && self->holder->line_length > 0)
        write_plot(out, self->holder, voice);
    if (self->elo_gained == 0)
        RK_SAY_LINE(out, voice, "No new network has won its match, so play stays as it was.");
    else if (strcmp(settings_text(&self->owner->settings, SETTING_NETWORK), NETWORK_AUTO) == 0)
        RK_SAY_LINE(out, voice, "The hard level, hints and analysis now use {1}.", self->file);
    else
        RK_SAY_LINE(out, voice, "Set ai.network to auto to play with {1}.", self->file);
    RK_SAY_LINE(out, voice, "Training again goes on from the {1} positions in {2}.",
                grouped(self->games->positions).text, self->games->path);
}

void story_write_json(rk_text *out, const training *self)
{
    bool kept = self->elo_gained > 0;
    json_t *generations = json_array();
    for (uint32_t i = 0; self->holder && i < self->holder->line_length; i++)
        generations = json_with(
            generations,
            OBJECT_OF({"positions", json_integer((json_int_t)self->holder->line[i].positions)},
                      {"elo", json_integer(self->holder->line[i].elo)}));
    json_t *elo = kept                ? json_integer(self->elo_gained)
                  : self->trial_count ? json_integer(lround(trial_elo(&self->last)))
                                      : json_null();
    json_write(out,
               OBJECT_OF({"file", json_text(self->file)},
                         {"positions", json_integer((json_int_t)self->games->positions)},
                         {"elo", elo}, {"kept", json_boolean(kept)},
                         {"games_file", json_text(self->games->path)}, {"generations", generations},
                         {"stopped", json_boolean(self->stopped)}));
}
