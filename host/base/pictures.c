#include "base/pictures.h"

#include "base/game.h"

#include <rookery/support/titles.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_PICTURE_BYTES = 1 << 20 };

void picture_say_name(rk_text *name, const rk_rules *rules, const rk_piece_style *style,
                      rk_side side, int32_t kind)
{
    rk_text_printf(name, "%s/%s/%s-%s.svg", rules->component.name, style->name, side_name(side),
                   rules->pieces[kind].name);
}

char *picture_path(const loader *plugins, const rk_rules *rules, const char *name)
{
    const char *plugin = loader_file(plugins, RK_KIND_RULES, rules->component.name);
    char *folder = plugin ? path_parent(plugin) : NULL;
    char *path = folder ? path_join(folder, name) : NULL;
    free(folder);
    return path;
}

static bool is_whole_svg(FILE *file, size_t length)
{
    char *bytes = calloc(length + 1, 1);
    const char *start =
        bytes && fread(bytes, 1, length, file) == length ? strstr(bytes, "<svg") : NULL;
    bool whole = start && strstr(start, "</svg>");
    free(bytes);
    return whole;
}

bool picture_check(const char *path, rk_problem *problem)
{
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (found && (!S_ISREG(status.st_mode) || status.st_size > MOST_PICTURE_BYTES))
        return RK_FAIL(problem, "bad_plugin", "The picture {1} is no file of at most 1 MB.", path);
    FILE *file = found ? fopen(path, "rbe") : NULL;
    if (!file)
        return RK_FAIL(problem, "bad_plugin", "Cannot read the picture {1}: {2}.", path,
                       strerror(errno));
    bool whole = is_whole_svg(file, (size_t)status.st_size);
    fclose(file);
    return whole || RK_FAIL(problem, "bad_plugin",
                            "The picture {1} is no SVG, or has been cut short.", path);
}

bool pictures_check(const loader *plugins, const rk_rules *rules, rk_problem *problem)
{
    const rk_look_extension *look = rk_look_of(rules);
    bool sound = true;
    for (uint32_t style = 0; style < look->style_count; style++)
        for (uint32_t piece = 0; sound && piece < 2 * rules->piece_count; piece++) {
            rk_text name = {0};
            picture_say_name(&name, rules, &look->styles[style], (rk_side)(piece % 2),
                             (int32_t)(piece / 2));
            char *path = picture_path(plugins, rules, rk_text_get(&name));
            sound = path ? picture_check(path, problem) : rk_out_of_memory(problem);
            free(path);
            rk_text_free(&name);
        }
    return sound;
}
