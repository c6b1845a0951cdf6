/* What the host and the tutor say in janggi's own words: in Korean, check is 장군 here and 체크 in
 * chess. The list is for the catalog's tools, and no code includes it. */
#ifndef JANGGI_OWN_WORDS_H
#define JANGGI_OWN_WORDS_H

#include <rookery/support/words.h>

static const char *const reworded_sentences[] = {
    RK_N("Check!"),
    RK_N("Check."),
    RK_N("Checkmate."),
    RK_N("in check"),
    RK_N("You are in check. Find the best way out."),
    RK_N("You have a mate in {1}."),
    RK_N("force mate with {1}"),
    RK_N("mate with {1}"),
    RK_N("king safety"),
    RK_N("{1:^} is in check from {2}."),
    RK_N("{1:^} is in check."),
    RK_N("{1} allows mate."),
    RK_N("{1} blocks the check."),
    RK_N("{1} forces mate in {2}."),
    RK_N("{1} gets out of check by taking {2}."),
    RK_N("{1} gives check, and so forces a reply."),
    RK_N("{1} is checkmate: {2} has no escape."),
    RK_N("{1} misses a mate in {2}."),
    RK_N("{1} steps out of check."),
    RK_N("{1}'s {2} to {3}"),
    RK_N("{1} forks {2}."),
    RK_N("Look for a fork: one move that attacks two things at once."),
    RK_N("{1} pins {2} to {3}."),
    RK_N("{1} attacks {2}, which is pinned to {3}."),
    RK_N("{1} takes {2}: its defender, {3}, is pinned to {4}."),
    RK_N("Look for a pin: two enemy pieces stand on one line."),
    RK_N("An enemy piece is pinned. Make use of that."),
    RK_N("{1} is a skewer: when {2} moves away, {3} falls."),
    RK_N("Look for a skewer: drive a piece away, and take what stands behind it."),
    RK_N("{1} is a discovered attack: it opens the line from {2} to {3}."),
    RK_N("Look for a discovered attack: one piece steps out of another's way."),
    RK_N("Move the {1} from {2} to {3}."),
    RK_N("Pick {1}, which now has a star."),
    RK_N("You have already found {1}."),
    RK_N("That is {1}: file {2}, rank {3}. Look again."),
    RK_N("That does not attack the {1}, so it cannot be mate."),
    RK_N("That is check, but not mate: the {1} escapes to {2}."),
    RK_N("That is check, but not mate: the {1} blocks it on {2}."),
    RK_N("That is check, but not mate: the {1} takes your {2} on {3}."),
};

#endif
