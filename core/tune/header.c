#include "header.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>

enum { VALUES_A_LINE = 4, INDENT = 4 };

static void write_value(FILE *file, weight value)
{
    fprintf(file, "S(%4ld, %4ld)", lroundf(value.in[MIDDLEGAME]), lroundf(value.in[ENDGAME]));
}

/* Writes a list in braces, whose first line is already indented so far. */
static void write_row(FILE *file, const weight *values, size_t length, int indent)
{
    bool wraps = length > VALUES_A_LINE;
    fputc('{', file);
    for (size_t i = 0; i < length; i++) {
        if (wraps && i % VALUES_A_LINE == 0)
            fprintf(file, "%s\n%*s", i ? "," : "", indent + INDENT, "");
        else if (i)
            fputs(", ", file);
        write_value(file, values[i]);
    }
    if (wraps)
        fprintf(file, ",\n%*s", indent, "");
    fputc('}', file);
}

static void write_grid(FILE *file, const parameter_group *group, const weight *values)
{
    fputs("{\n", file);
    for (size_t row = 0; row < group->rows; row++) {
        fprintf(file, "%*s", 2 * INDENT, "");
        write_row(file, values + row * group->length, group->length, 2 * INDENT);
        fputs(",\n", file);
    }
    fprintf(file, "%*s}", INDENT, "");
}

static void write_group(FILE *file, const parameter_group *group, const weight *values)
{
    fprintf(file, "%*s.%s = ", INDENT, "", group->name);
    if (group->shape == SHAPE_ONE)
        write_value(file, *values);
    else if (group->shape == SHAPE_ROW)
        write_row(file, values, group->length, INDENT);
    else
        write_grid(file, group, values);
    fputs(",\n", file);
}

static void write_guard(FILE *file, const char *directive, const char *game)
{
    fprintf(file, "#%s ", directive);
    for (; *game; game++)
        fputc(toupper((unsigned char)*game), file);
    fputs("_EVALUATE_PARAMETERS_H\n", file);
}

static void write_header(FILE *file, const tuned_game *game, const weight *weights)
{
    fprintf(file,
            "/* Written by tune-%s, from self-play: see docs/engine.md.\n"
            " * Each is S(middlegame, endgame), in centipawns. */\n",
            game->name);
    write_guard(file, "ifndef", game->name);
    write_guard(file, "define", game->name);
    fputs("\n#include \"evaluate.h\"\n\n"
          "/* clang-format off */\n"
          "static const parameter_set parameters = {\n",
          file);
    for (size_t i = 0; i < game->group_count; i++) {
        write_group(file, &game->groups[i], weights);
        weights += game->groups[i].rows * game->groups[i].length;
    }
    fputs("};\n/* clang-format on */\n\n#endif\n", file);
}

bool header_write(const tuned_game *game, const weight *weights, const char *path)
{
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "we");
    if (!file) {
        perror(path);
        return false;
    }
    write_header(file, game, weights);
    bool complete = !ferror(file);
    if (fclose(file) == 0 && complete && rename(draft, path) == 0)
        return true;
    perror(path);
    remove(draft);
    return false;
}
