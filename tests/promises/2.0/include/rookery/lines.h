/* What an engine makes of the position shown, as a board draws it. It is part of a view.
 *
 * The engine thinks about the position of the session's last view, for some seconds.
 * While it does, the session's listener is called a few times a second, with nothing but
 * this and the view's arrows changed: a board must keep a drag, a typed text, the focus and its
 * scrolling through that. The menu's action "engine" switches it on and off. */
#ifndef ROOKERY_LINES_H
#define ROOKERY_LINES_H

#include <rookery/base.h>

typedef struct rk_view_line_move {
    const char *number; /* "12." before White's move, "12..." before a first of Black's; or empty */
    const char *written; /* as in rk_legal_move */

    /* Choosing the move sends this with the action "line". The board then shows the position after
     * it, the rest of the line can be stepped through, and a card leads back. Nothing is stored. */
    const char *subject;
} rk_view_line_move;

typedef struct rk_view_line {
    const char *score; /* for White: "+0.35", "-1.20", or "#3" and "#-3" for a forced win */
    double chances;    /* White's expected share of the point, from 0 to 1 */
    const char *idea;  /* a sentence, or empty while there is none yet */
    const rk_view_line_move *moves;
    uint32_t move_count; /* at least 1 */

    /* Sent with the action "add-line", it adds the whole line to the tree. */
    const char *subject;
} rk_view_line;

typedef struct rk_view_engine {
    bool on;              /* otherwise there is no panel and no bar, and every text is empty */
    bool busy;            /* it is still thinking; once it rests, "deeper" makes it go on */
    const char *name;     /* "Rookery", "Stockfish 17" */
    const char *progress; /* "Depth 18" */
    const char *trouble;  /* why the engine that was asked for gave way to ours, or empty */

    /* The evaluation bar. Until the first line of a position comes, `score` is empty and `chances`
     * stays as it was, so that the bar does not jump. Where the game is over, it is the result. */
    const char *score;
    double chances;

    /* Best first. Their first moves are among the view's arrows. A board keeps room for
     * `most_lines`, from 1 to 5, so that nothing moves as they come and go. */
    const rk_view_line *lines;
    uint32_t line_count, most_lines;
} rk_view_engine;

#endif
