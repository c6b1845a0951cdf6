#include "common/menus.h"

#include <rookery/support/typed.h>
#include <rookery/support/words.h>

#include <string.h>
#include <strings.h>
#include <time.h>

const char *option_key(game_option option)
{
    static const char *const keys[OPTION_COUNT] = {
        [OPTION_VARIANT] = "game.variant",       [OPTION_OPPONENT] = "game.opponent",
        [OPTION_COLOUR] = "game.colour",         [OPTION_DIFFICULTY] = "ai.difficulty",
        [OPTION_PERSONALITY] = "ai.personality",
    };
    return keys[option];
}

void options_of_table(const game_table *table, const char *values[OPTION_COUNT])
{
    const rk_view *view = table->view;
    const rk_view_player *rival = &view->players[rk_other(view->bottom)];
    const char *own_colour = view->bottom == RK_WHITE ? "white" : "black";
    values[OPTION_VARIANT] = view->variant;
    values[OPTION_OPPONENT] = rival->computer ? "computer" : "human";
    values[OPTION_COLOUR] = view->coin_tossed ? "random" : own_colour;
    values[OPTION_DIFFICULTY] = rival->level;
    values[OPTION_PERSONALITY] = rival->personality;
    for (game_option each = OPTION_DIFFICULTY; each < OPTION_COUNT && !rival->computer; each++)
        values[each] = table->host->setting(table->host, option_key(each));
    for (game_option each = OPTION_OPPONENT; each < OPTION_COUNT && table->in_lesson; each++)
        values[each] = table->host->setting(table->host, option_key(each));
}

bool option_matters(game_option option, const char *const values[OPTION_COUNT])
{
    const char *opponent = values[OPTION_OPPONENT];
    return option < OPTION_DIFFICULTY || !opponent || strcmp(opponent, "human") != 0;
}

bool options_start_game(game_table *table, const char *const values[OPTION_COUNT])
{
    return table_new_game(table, &(rk_game_request){.variant = values[OPTION_VARIANT],
                                                    .opponent = values[OPTION_OPPONENT],
                                                    .colour = values[OPTION_COLOUR],
                                                    .difficulty = values[OPTION_DIFFICULTY],
                                                    .personality = values[OPTION_PERSONALITY]});
}

bool stored_game_delete(game_table *table, const char *id)
{
    return table_act(table, "delete", id, NULL, 0);
}

calendar_day stored_game_day(const rk_stored_game *game)
{
    calendar_day day;
    struct tm when;
    if (!localtime_r(&(time_t){game->updated}, &when) ||
        !strftime(day.text, sizeof day.text, "%F", &when))
        day.text[0] = '\0';
    return day;
}

void record_say_tally(rk_text *text, const rk_record_line *line, const rk_voice *voice)
{
    const char *tally = RK_N("White won {1}, Black won {2}, drawn {3}");
    if (line->computer)
        tally = line->colour == RK_WHITE ? RK_N("As White: won {1}, lost {2}, drawn {3}")
                                         : RK_N("As Black: won {1}, lost {2}, drawn {3}");
    RK_SAY(text, voice, tally, rk_number((int64_t)line->wins).text,
           rk_number((int64_t)line->losses).text, rk_number((int64_t)line->draws).text);
}

bool lesson_opens_chapter(rk_text *chapter, const rk_lesson_summary *lesson)
{
    rk_text heading = {0};
    rk_text_printf(&heading, "%s%s%s", lesson->variant_title, *lesson->chapter ? ": " : "",
                   lesson->chapter);
    bool changed = strcmp(rk_text_get(&heading), rk_text_get(chapter)) != 0;
    rk_text_free(chapter);
    *chapter = heading;
    return changed;
}

void lesson_say_progress(rk_text *text, const rk_lesson_summary *lesson, const rk_voice *voice)
{
    if (lesson->finished)
        RK_SAY(text, voice, "finished");
    else
        RK_SAY(text, voice,
               lesson->next ? RK_N("{1} of {2} steps, up next") : RK_N("{1} of {2} steps"),
               rk_number(lesson->steps_done).text, rk_number(lesson->steps).text);
}

/* An answer goes only by its name, since its title may well read as a move or as a number. */
static bool names_button(const char *line, const rk_button *button)
{
    return rk_same_keys(line, button->name) ||
           (button->role != RK_BUTTON_ANSWER && rk_same_keys(line, button->title));
}

const rk_button *button_for_line(const rk_view *view, const char *line)
{
    for (uint32_t i = 0; i < view->card.button_count; i++) {
        const rk_button *button = &view->card.buttons[i];
        if (*line ? names_button(line, button) : button->role == RK_BUTTON_MAIN)
            return button;
    }
    for (uint32_t i = 0; i < view->offer_count && *line; i++) /* OUTGOING */
        if (names_button(line, &view->offers[i]))
            return &view->offers[i];
    return NULL;
}

const rk_action *action_for_line(const rk_view *view, const char *line)
{
    const rk_action *titled = NULL;
    for (uint32_t i = view->menu_count; i-- > 0 && *line;) {
        const rk_action *action = &view->menu[i];
        if (rk_same_keys(line, action->name))
            return action;
        if (rk_same_keys(line, action->title) || rk_same_keys(line, action->label))
            titled = action;
    }
    return titled;
}

static bool is_lone_fen_tag(const char *text)
{
    static const char blanks[] = " \t\r\n";
    text += strspn(text, blanks);
    const char *end = strchr(text, ']');
    return strncasecmp(text, "[FEN", strlen("[FEN")) == 0 && end &&
           end[1 + strspn(end + 1, blanks)] == '\0';
}

/* Outside its tags and comments, a game of PGN has no more slashes than those of "1/2-1/2". */
bool pasted_text_is_fen(const char *text)
{
    enum { SLASHES_OF_A_DRAW = 2 };
    int slashes = 0;
    for (const char *at = text; *at && !strchr("[{;", *at); at++)
        slashes += *at == '/' && slashes <= SLASHES_OF_A_DRAW;
    return slashes > SLASHES_OF_A_DRAW || is_lone_fen_tag(text);
}
