#include "theme.h"

#include "advice.h"

#include <string.h>

#define USE_THE_PIN RK_N("An enemy piece is pinned. Make use of that.")
#define DISCOVER RK_N("Look for a discovered attack: one piece steps out of another's way.")

static const theme themes[] = {
    [TACTIC_DOUBLE_CHECK] = {"doubleCheck", RK_N("Double check"),
                             RK_N("Look for a move that gives check with two pieces at once.")},
    [TACTIC_DISCOVERED_CHECK] = {"discoveredCheck", RK_N("Discovered check"), DISCOVER},
    [TACTIC_DISCOVERY] = {"discoveredAttack", RK_N("Discovered attack"), DISCOVER},
    [TACTIC_FORK] = {"fork", RK_N("Fork"),
                     RK_N("Look for a fork: one move that attacks two things at once.")},
    [TACTIC_SKEWER] = {"skewer", RK_N("Skewer"),
                       RK_N("Look for a skewer: drive a piece away, and take what stands behind "
                            "it.")},
    [TACTIC_PIN] = {"pin", RK_N("Pin"),
                    RK_N("Look for a pin: two enemy pieces stand on one line.")},
    [TACTIC_PINNED_TARGET] = {"pin", RK_N("Pin"), USE_THE_PIN},
    [TACTIC_PINNED_DEFENDER] = {"pin", RK_N("Pin"), USE_THE_PIN},
    [TACTIC_ATTRACTION] = {"attraction", RK_N("Decoy"),
                           RK_N("Look for a decoy: lure an enemy piece to where you can hit it.")},
    [TACTIC_DEFLECTION] = {"deflection", RK_N("Deflection"),
                           RK_N("An enemy piece has something to guard. Force it away.")},
    [TACTIC_CAPTURING_DEFENDER] = {"capturingDefender", RK_N("Removing the defender"),
                                   RK_N("One defender holds things together. Remove it.")},
    [TACTIC_INTERFERENCE] = {"interference", RK_N("Interference"),
                             RK_N("Cut a defender off from what it guards.")},
    [TACTIC_TRAP] = {"trappedPiece", RK_N("Trapped piece"),
                     RK_N("An enemy piece is short of room. Trap it.")},
    [TACTIC_DOUBLE_ATTACK] = {"doubleAttack", RK_N("Double attack"),
                              RK_N("Look for a move that makes two threats at once.")},
    [TACTIC_LOOSE_PIECE] = {"hangingPiece", RK_N("Hanging piece"),
                            RK_N("Look at what you can take.")},
    [THEME_MATE] = {"mate", RK_N("Mate"), NULL},
    [THEME_MATE_IN_1] = {"mateIn1", RK_N("Mate in 1"), NULL},
    [THEME_MATE_IN_2] = {"mateIn2", RK_N("Mate in 2"), NULL},
    [THEME_MATE_IN_3] = {"mateIn3", RK_N("Mate in 3"), NULL},
    [THEME_MATE_IN_4] = {"mateIn4", RK_N("Mate in 4"), NULL},
    [THEME_BACK_RANK_MATE] = {"backRankMate", RK_N("Back-rank mate"), NULL},
    [THEME_SMOTHERED_MATE] = {"smotheredMate", RK_N("Smothered mate"), NULL},
    [THEME_PROMOTION] = {"promotion", RK_N("Promotion"), NULL},
    [THEME_SACRIFICE] = {"sacrifice", RK_N("Sacrifice"), NULL},
    [THEME_FORCED_WIN] = {"forcedWin", RK_N("Forced win"), NULL},
    [THEME_FREEZE] = {"freeze", RK_N("Freezing"), NULL},
    [THEME_OPENING] = {"opening", RK_N("Opening"), NULL},
    [THEME_MIDDLEGAME] = {"middlegame", RK_N("Middlegame"), NULL},
    [THEME_ENDGAME] = {"endgame", RK_N("Endgame"), NULL},
};

const theme *theme_of(tactic_kind kind)
{
    return &themes[kind];
}

bool themes_have(const rk_themes *all, int index)
{
    for (uint32_t i = 0; i < all->count; i++)
        if (strcmp(all->names[i], themes[index].name) == 0)
            return true;
    return false;
}

void themes_add(rk_themes *all, int index)
{
    if (!themes_have(all, index) && all->count < RK_MAX_THEMES)
        all->names[all->count++] = themes[index].name;
}

const char *theme_title(const rk_rules *rules, const char *name, const rk_voice *voice)
{
    for (size_t i = 0; i < RK_COUNT(themes); i++)
        if (strcmp(themes[i].name, name) == 0)
            return rk_translate(voice, domain_in_game(rules, voice, RK_DOMAIN, themes[i].title),
                                themes[i].title);
    return NULL;
}
