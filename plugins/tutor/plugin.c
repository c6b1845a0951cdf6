#include "advice/adviser.h"
#include "course/teacher.h"

#include <rookery/support/words.h>

static const rk_tutor tutor = {
    .component = {.size = sizeof tutor, .kind = RK_KIND_TUTOR, .name = "tutor", .title = "Tutor"},
    .teacher = &tutor_teacher,
    .adviser = &tutor_adviser,
};

static const rk_component *const components[] = {&tutor.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
