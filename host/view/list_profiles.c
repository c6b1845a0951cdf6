#include "view/list_profiles.h"

#include "modes/people/profiles.h"
#include "saving/people/profiles.h"

#include <rookery/support/words.h>

#include <string.h>

bool ratings_summarise(int32_t ratings[RATING_KIND_COUNT], app *owner, const char *profile,
                       const rk_rules *rules, rk_problem *problem)
{
    bool read = true;
    for (rating_kind kind = 0; read && kind < RATING_KIND_COUNT; kind++) {
        rating_history history;
        read = rating_read(owner, (rating_track){profile, rules->component.name, kind}, &history,
                           problem);
        ratings[kind] = history.count > 0 ? rating_points(history.now) : 0;
        rating_history_free(&history);
    }
    return read;
}

bool profile_summarise(profile_summary *summary, app *owner, const char *profile,
                       lesson_list *lessons, const rk_rules *rules, rk_problem *problem)
{
    *summary = (profile_summary){0};
    lesson_list_follow(lessons, owner, profile);
    for (const listed_lesson *each = lessons->first; each; each = each->next) {
        summary->lessons_finished += each->progress.finished;
        summary->lessons_skipped += lesson_is_skipped(each);
        summary->wrong_tries += each->wrong_tries;
    }
    return !rules || ratings_summarise(summary->ratings, owner, profile, rules, problem);
}

rk_short_text rating_cell(int32_t rating)
{
    return rating ? rk_number(rating) : (rk_short_text){"–"};
}

static void add_profile(list_draft *self, const known_profile *known,
                        const profile_summary *summary)
{
    int32_t of_games = summary->ratings[RATING_OF_GAMES];
    int32_t of_puzzles = summary->ratings[RATING_OF_PUZZLES];
    list_add_json(self, OBJECT_OF({"name", json_text(known->name)},
                                  {"games", json_integer((int64_t)known->games)},
                                  {"lessons_finished", json_integer(summary->lessons_finished)},
                                  {"lessons_skipped", json_integer(summary->lessons_skipped)},
                                  {"rating", list_rating_json(of_games)},
                                  {"puzzle_rating", list_rating_json(of_puzzles)}));
    /* A command prints the ids, and the name once is enough. */
    const char *id = self->request->session ? known->name : "";
    list_add_row(self, (rk_row){id, .current = strcmp(known->name, self->profile) == 0},
                 (const char *[]){known->name, rk_number((int64_t)known->games).text,
                                  rk_number(summary->lessons_finished).text,
                                  rating_cell(of_games).text, rating_cell(of_puzzles).text});
}

bool list_profiles(list_draft *self, rk_problem *problem)
{
    list_begin(self, RK_N("Profiles"), RK_N("There are no profiles."));
    list_add_column(self, RK_N("Name"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Games"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Lessons"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Rating"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Puzzles"), RK_COLUMN_NUMBER);
    list_add_row_action(self, &switch_profile_action);
    list_add_row_action(self, &profile_link_action);
    list_add_row_action(self, &rename_profile_action);
    list_add_row_action(self, &revoke_action);
    list_add_row_action(self, &delete_profile_action);
    list_add_action(self, &add_profile_action);
    const rk_rules *rules = list_rules(self, problem);
    known_profile *each;
    if (!rules || !profiles_read(self->owner, &self->memory, &each, problem))
        return false;
    lesson_list lessons;
    lesson_list_read(&lessons, self->owner, NULL, NULL, NULL); /* there may be no teacher */
    bool read = true;
    for (profile_summary summary; read && each; each = each->next) {
        read = profile_summarise(&summary, self->owner, each->name, &lessons, rules, problem);
        add_profile(self, each, &summary);
    }
    lesson_list_free(&lessons);
    return read;
}
