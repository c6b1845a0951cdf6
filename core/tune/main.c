/* tune-GAME: plays, fits the evaluation to the games, and rewrites its parameters. */
#include "gather.h"
#include "header.h"
#include "worth.h"

#include <rookery/support/clock.h>

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, PERCENT = 100 };

static const char usage[] =
    "Usage: tune-%s [OPTION...] FILE\n"
    "Adds positions from self-play to FILE, fits the evaluation to all that FILE holds,\n"
    "and rewrites evaluate_parameters.h.\n\n"
    "  --seconds N    how long to play; 0 only fits (300)\n"
    "  --nodes N      how far to search each move (3000)\n"
    "  --seed N       chooses the openings (from the clock)\n"
    "  --epochs N     passes over the positions; 0 only plays (40)\n"
    "  --results N    the percentage learnt from results, not scores (50)\n"
    "  --pull N       how many positions the present values count as (500)\n"
    "  --output FILE  write the parameters there instead\n";

typedef struct options {
    play_settings play;
    fit_settings fit;
    const char *positions, *output;
} options;

static bool read_number(const char *name, long least, long most, unsigned *number)
{
    char *end;
    long value = strtol(optarg, &end, 10);
    *number = (unsigned)value;
    if (end != optarg && !*end && value >= least && value <= most)
        return true;
    fprintf(stderr, "--%s takes a whole number from %ld to %ld.\n", name, least, most);
    return false;
}

static bool read_option(options *chosen, int letter, const char *name)
{
    unsigned number = 0;
    if (letter != 'o' &&
        !read_number(name, letter == 'n', letter == 'r' ? PERCENT : INT_MAX, &number))
        return false;

    if (letter == 's')
        chosen->play.seconds = number;
    else if (letter == 'n')
        chosen->play.nodes = number;
    else if (letter == 'S')
        chosen->play.seed = number;
    else if (letter == 'e')
        chosen->fit.epochs = number;
    else if (letter == 'r')
        chosen->fit.result_share = (float)number / PERCENT;
    else if (letter == 'p')
        chosen->fit.pull = (float)number;
    else
        chosen->output = optarg;
    return true;
}

static bool read_options(options *chosen, int count, char **arguments)
{
    static const struct option known[] = {{"seconds", required_argument, NULL, 's'},
                                          {"nodes", required_argument, NULL, 'n'},
                                          {"seed", required_argument, NULL, 'S'},
                                          {"epochs", required_argument, NULL, 'e'},
                                          {"results", required_argument, NULL, 'r'},
                                          {"pull", required_argument, NULL, 'p'},
                                          {"output", required_argument, NULL, 'o'},
                                          {"help", no_argument, NULL, '?'},
                                          {0}};
    /* The dash takes the file wherever it stands. Abbreviations are refused, as by rookery. */
    int files = 0;
    for (int at = 1, which = 0, letter;
         (letter = getopt_long(count, arguments, "-", known, &which)) != -1; at = optind) {
        if (letter == 1) {
            chosen->positions = optarg;
            files++;
        } else if (letter == '?' || strcspn(arguments[at] + 2, "=") != strlen(known[which].name) ||
                   !read_option(chosen, letter, known[which].name)) {
            return false;
        }
    }
    if (optind < count)
        chosen->positions = arguments[optind];
    return files + count - optind == 1;
}

static bool fit_and_write(const tuned_game *game, const sample_set *set, const options *chosen)
{
    if (set->count < FEWEST_SAMPLES) {
        fprintf(stderr, "%s: %zu positions are too few; fitting takes %d.\n", chosen->positions,
                set->count, FEWEST_SAMPLES);
        return false;
    }
    fit_report report;
    weight *weights = weights_from(game->values, game->value_count);
    bool done = weights && fit_weights(set, &chosen->fit, weights, game->value_count, &report);
    if (done) {
        printf("Fitted %zu parameters to %zu positions, at a scale of %.0f centipawns.\n"
               "Error: %.5f to %.5f in training, %.5f to %.5f held out.\n",
               game->value_count, set->count, report.scale, report.before.training,
               report.after.training, report.before.held_out, report.after.held_out);
        done = header_write(game, weights, chosen->output);
    } else {
        perror("fitting");
    }
    free(weights);
    return done;
}

static bool tune(const tuned_game *game, const options *chosen)
{
    sample_set set = {0};
    bool done = samples_read(&set, chosen->positions, game->rules, game->trace) &&
                fit_and_write(game, &set, chosen);
    samples_free(&set);
    if (done)
        printf("Wrote %s.\n", chosen->output);
    return done && worth_print(game->rules, chosen->positions, chosen->fit);
}

int main(int count, char **arguments)
{
    tuned_game game = game_to_tune();
    options chosen = {
        .play = {.seconds = 300, .nodes = 3000, .seed = (uint64_t)rk_now_microseconds()},
        .fit = {.epochs = 40, .result_share = 0.5F, .pull = 500, .holds_first = true},
        .output = game.parameters_path,
    };
    if (!read_options(&chosen, count, arguments)) {
        fprintf(stderr, usage, game.name);
        return EXIT_USAGE;
    }
    if (chosen.play.seconds && !gather_positions(&game, &chosen.play, chosen.positions))
        return EXIT_FAILURE;
    return !chosen.fit.epochs || tune(&game, &chosen) ? EXIT_SUCCESS : EXIT_FAILURE;
}
