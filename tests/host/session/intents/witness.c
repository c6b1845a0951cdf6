#include "witness.h"

#include "unit.h"

#include <rookery/support/random.h>
#include <rookery/support/utf8.h>
#include <rookery/tutor.h>

#include <stdio.h>
#include <stdlib.h>

enum { STUDY_NODES = 200 };

static const char level[] =
    "return {\n"
    "  name = 'Witness',\n"
    "  budget = function(pos) return { depth = 1 + pos.ply % 2, time = 3600 } end,\n"
    "  pick = function(lines, engine)\n"
    "    engine.say(engine.position.fen)\n"
    "    return lines[1]\n"
    "  end,\n"
    "}\n";

/* Without the count of quiet plies, which the tutor's copy forgets once it would end the game. */
signature advice_signature(const char *fen)
{
    signature made;
    rk_copy(made.fen, sizeof made.fen, fen);
    char *move_number = strrchr(made.fen, ' ');
    char *quiet_plies = memrchr(made.fen, ' ', (size_t)(move_number - made.fen));
    memmove(quiet_plies, move_number, strlen(move_number) + 1);
    return made;
}

signature signature_of(const rk_rules *rules, const rk_position *position)
{
    signature made;
    rules->write_fen(rules, position, made.fen);
    return made;
}

void witness_install_level(void)
{
    char *path = path_of_user_config("levels/" WITNESS_LEVEL ".lua");
    assert_true(path_make_parents(path));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(level, file);
    assert_int_equal(fclose(file), 0);
    free(path);
}

static rk_move search_briefly(const rk_study *study)
{
    rk_search_request request = {
        .size = sizeof request,
        .rules = study->rules,
        .position = study->position,
        .history = study->history,
        .history_length = study->history_length,
        .nodes = STUDY_NODES,
        .lines = 1,
        .threads = 1,
        .context = study->context,
        .should_stop = study->should_stop,
    };
    return study->search->run(study->searcher, &request)->lines[0].moves[0];
}

static void sign(rk_advice *advice, const rk_rules *rules, const rk_position *position)
{
    rk_copy(advice->text, sizeof advice->text,
            advice_signature(signature_of(rules, position).fen).fen);
}

static void hint(const rk_study *study, rk_hint *answer)
{
    answer->move = search_briefly(study);
    sign(&answer->idea, study->rules, study->position);
    answer->piece = answer->why = answer->idea;
}

static void threat(const rk_study *study, rk_threat *answer)
{
    search_briefly(study);
    sign(&answer->why, study->rules, study->position);
}

/* Harsh, so that there are many warnings and puzzles. */
static void judge(const rk_study *study, rk_move move, rk_judgement *answer)
{
    rk_move best = search_briefly(study);
    bool blunder = move != best && rk_mix(move, best) % 2;
    answer->verdict = blunder ? RK_BLUNDER : RK_GOOD;
    answer->better = blunder ? best : RK_NO_MOVE;
    rk_position after = *study->position;
    position_advance(study->rules, &after, move);
    sign(&answer->fault, study->rules, &after);
}

static void explain(const rk_study *study, const rk_line *line, rk_idea *answer)
{
    (void)line;
    sign(&answer->why, study->rules, study->position);
}

static const char *title_theme(const rk_rules *rules, const char *name, const rk_voice *voice)
{
    (void)rules;
    (void)voice;
    return strcmp(name, "fork") == 0 ? "Fork" : NULL;
}

void witness_replace_adviser(app *owner)
{
    static const rk_adviser adviser = {sizeof adviser, hint, threat, judge, explain, title_theme};
    static const rk_tutor tutor = {{.kind = RK_KIND_TUTOR, .name = "witness"}, .adviser = &adviser};
    loaded_component *first = arena_array(&owner->plugins.memory, 1, sizeof *first);
    assert_non_null(first);
    *first = (loaded_component){&tutor.component, __FILE__, owner->plugins.components};
    owner->plugins.components = first;
}
