#include "verify/declarations.h"

#include "base/columns.h"
#include "modes/new_game.h"
#include "session/start.h"

#include <rookery/support/words.h>

#include <string.h>

enum { LARGEST_COLOUR = 0xffffff };

static bool refuse_twin(trial *self, const char *extension, const char *name)
{
    return RK_FAIL(&self->problem, "broken_promise", "{1} gives the name \"{2}\" twice.", extension,
                   name);
}

static bool is_glyph(const char *glyph)
{
    return glyph && promises_is_printable(glyph) && columns_width(glyph) >= 1 &&
           columns_width(glyph) <= 2;
}

static bool check_glyphs(trial *self, const rk_piece_style *style)
{
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        for (uint32_t kind = 0; style->glyphs[side] && kind < self->rules->piece_count; kind++)
            if (!is_glyph(style->glyphs[side][kind]))
                return RK_FAIL(&self->problem, "broken_promise",
                               "In the style {1}, the glyph of {2}-{3} must be UTF-8 that is one "
                               "or two cells wide.",
                               style->name, side_name(side), self->rules->pieces[kind].name);
    return true;
}

static bool check_look(trial *self, const rk_look_extension *look)
{
    self->calling = RK_LOOK_EXTENSION;
    for (uint32_t i = 0; i < look->line_count; i++)
        if (look->lines[i].from == look->lines[i].to)
            return promise_broken(self, RK_N("A line of the board must join two squares."));
    if ((look->side_colours[RK_WHITE] | look->side_colours[RK_BLACK]) > LARGEST_COLOUR)
        return promise_broken(self, RK_N("A side's colour must be 0xRRGGBB."));
    for (uint32_t i = 0; i < look->style_count; i++) {
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (strcmp(look->styles[earlier].name, look->styles[i].name) == 0)
                return refuse_twin(self, RK_LOOK_EXTENSION, look->styles[i].name);
        if (!check_glyphs(self, &look->styles[i]))
            return false;
    }
    return true;
}

static bool check_labels(trial *self, const rk_local_notation_extension *local)
{
    self->calling = RK_LOCAL_NOTATION_EXTENSION;
    rk_grid grid = RK_GRID(self->rules);
    const rk_voice voice = {.language = local->language};
    for (rk_squares rest = rk_grid_all(grid); rest;) {
        rk_square square = rk_take_first(&rest);
        rk_short_text title = rk_square_title(self->rules, square, &voice);
        if (!promises_is_printable(title.text) ||
            rk_square_named(self->rules, title.text) != square)
            return RK_FAIL(&self->problem, "broken_promise",
                           "The local notation's labels must give {1} a name of its own, in UTF-8.",
                           rk_grid_name(grid, square).text);
    }
    return true;
}

static bool check_choices(trial *self, const rk_start_option *option)
{
    for (uint32_t i = 0; i < option->choice_count; i++)
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (strcmp(option->choices[earlier].name, option->choices[i].name) == 0)
                return refuse_twin(self, RK_START_OPTIONS_EXTENSION, option->choices[i].name);
    return true;
}

static bool is_field_of_every_game(const char *name)
{
    static const setting_id fields[] = {SETTING_VARIANT,    SETTING_OPPONENT,    SETTING_COLOUR,
                                        SETTING_DIFFICULTY, SETTING_PERSONALITY, SETTING_CLOCK};
    for (size_t i = 0; i < RK_COUNT(fields); i++)
        if (strcmp(name, setting_short_name(fields[i])) == 0)
            return true;
    return strcmp(name, OWN_CLOCK) == 0 || strcmp(name, FEN_FIELD) == 0;
}

static bool check_options(trial *self, const rk_start_options_extension *all)
{
    self->calling = RK_START_OPTIONS_EXTENSION;
    for (uint32_t i = 0; i < all->option_count; i++) {
        if (is_field_of_every_game(all->options[i].name))
            return RK_FAIL(&self->problem, "broken_promise",
                           "The new-game form already has a field named \"{1}\".",
                           all->options[i].name);
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (strcmp(all->options[earlier].name, all->options[i].name) == 0)
                return refuse_twin(self, RK_START_OPTIONS_EXTENSION, all->options[i].name);
        if (!check_choices(self, &all->options[i]))
            return false;
    }
    return true;
}

bool promises_in_declarations(trial *self)
{
    const rk_local_notation_extension *local =
        rk_extension(&self->rules->component, RK_LOCAL_NOTATION_EXTENSION);
    return check_look(self, rk_look_of(self->rules)) && (!local || check_labels(self, local)) &&
           check_options(self, start_options_of(self->rules));
}
