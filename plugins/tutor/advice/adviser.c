#include "adviser.h"

#include "hint.h"
#include "judge.h"
#include "theme.h"
#include "threat.h"

const rk_adviser tutor_adviser = {sizeof tutor_adviser, hint_give,    threat_tell,
                                  judge_move,           hint_explain, theme_title};
