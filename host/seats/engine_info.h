/* What a UCI engine says while it thinks. */
#ifndef HOST_SEATS_ENGINE_INFO_H
#define HOST_SEATS_ENGINE_INFO_H

#include "seats/findings.h"

/* One line "info ...". What it does not give is zero. */
typedef struct engine_info {
    uint32_t rank; /* "multipv" */
    uint32_t depth;
    int64_t nodes;
    bool scored, is_bound, is_mate;
    int32_t score;           /* centipawns, or the moves to mate */
    const char *pv, *pv_end; /* or NULL; the words between have been cut apart */
} engine_info;

enum { MOST_ENGINE_SCORE = 100000 };

/* Cuts the next word off a line. It is empty at the end. */
const char *next_word(char **line);

/* `line` is what follows "info". The result points into it. */
engine_info engine_info_read(char *line);

/* An engine tells of its lines one at a time. They gather in `coming`, and replace `found` once
 * they are as many, so that two depths are never mixed. A line ends at an illegal move. */
void engine_info_gather(const engine_info *info, const rk_rules *rules, const rk_position *position,
                        findings *coming, findings *found);

#endif
