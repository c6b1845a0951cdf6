/* All that a board draws, already in words. A view is a snapshot: it never changes, and outlives
 * the session that it came from. No text in it is NULL or holds a control character. */
#ifndef ROOKERY_VIEW_H
#define ROOKERY_VIEW_H

#include <rookery/card.h>
#include <rookery/lines.h>
#include <rookery/look.h>

/* Open: a board ignores the bits that it does not know. */
typedef enum rk_mark {
    RK_MARK_LAST_FROM = 1 << 0,
    RK_MARK_LAST_TO = 1 << 1,
    RK_MARK_CHECK = 1 << 2,
    RK_MARK_FROZEN = 1 << 3,
    RK_MARK_ENDANGERED = 1 << 4,
    RK_MARK_LAST_CAPTURE = 1 << 5, /* the last move took a piece from this square, now empty */
    RK_MARK_POINTED = 1 << 6,      /* the tutor speaks of it */
    RK_MARK_GOAL = 1 << 7,         /* a star, which the learner is to reach */
    RK_MARK_WRONG = 1 << 8         /* the learner has just picked it or moved there, wrongly */
} rk_mark;

typedef struct rk_view_square {
    int32_t kind; /* an index into the view's pieces, or RK_NO_PIECE */
    rk_side side;
    uint32_t marks;     /* of rk_mark */
    const char *title;  /* its name for people: "e1" */
    const char *spoken; /* "e1, white king, in check" */
    const char *note;   /* "Frozen by the immobilizer on d5.", or empty */
} rk_view_square;

typedef struct rk_legal_move {
    rk_square from, to, also_to; /* as in rk_move_info */
    int32_t choice;
    rk_squares captures;
    const char *uci; /* what to send back to play it */
    const char *san;
    const char *title;   /* words for a special move, or empty */
    const char *written; /* for people: the SAN, or the game's notation in this language */
    bool pass;           /* it is the menu's action "pass", and no move of a piece */
} rk_legal_move;

/* A move that was played. */
typedef struct rk_view_move {
    uint32_t number;
    rk_side side;
    const char *uci;
    const char *san;
    const char *spoken;  /* "White knight from g1 to f3." */
    const char *comment; /* of an imported game, without commands such as clocks; or empty */
    const char *written; /* as in rk_legal_move */
    bool pass;
    const char *signs; /* its glyphs, to stand straight after `written`: "?!", "! ±"; or empty */
} rk_view_move;

/* A move in a game's tree. */
typedef struct rk_view_node {
    uint32_t id;       /* it keeps it until it is deleted; the start is 0, and has no node here */
    uint32_t parent;   /* the id of the move before */
    uint32_t ply;      /* 1 for a first move */
    uint32_t depth;    /* 0 on the main line, 1 in a variation, 2 in a variation of that... */
    bool opens;        /* it is the first move of a variation */
    uint32_t closes;   /* how many variations end after it and its comment */
    bool numbered;     /* `label` is printed before it in running text */
    bool played;       /* it is a move of the game itself */
    const char *label; /* "12." or "12..." */
    const char *intro; /* a comment to stand before it, or empty */
    rk_view_move move;
    rk_tone tone;          /* of its signs: good for "!", bad for "?" */
    const uint8_t *glyphs; /* as PGN numbers them */
    uint32_t glyph_count;
} rk_view_node;

/* Views share one tree until it is edited, so a step costs the same in a tree of any size. A board
 * lays it out when `edition` changes, and otherwise only moves its highlight to the view's `node`.
 *
 * The view's `moves` are one line of the tree, from the start to a leaf, and a board steps along
 * them by `ply`, as ever. All else goes through act(), with the `ply` shown, and the board then
 * shows the `ply` that comes back: "node"   with a node's id in decimal as the subject ("0" for the
 * start) goes there; "move"   with a move as the subject plays it in the position shown, which
 * play() cannot; "shape"  with "Ge2e4" or "Rd4" as the subject draws that shape there, or rubs it
 * out if it is there already. The letter is one of RK_SHAPE_LETTERS, and the squares have the names
 *            that rk_grid_name() gives.
 * The menu's RK_GROUP_STUDY acts on the move shown, so a node's own menu is "node" and then that.
 */
typedef struct rk_view_tree {
    uint64_t edition;    /* no other tree of this process has the same */
    const char *comment; /* before the first move, or empty */

    /* As PGN has them: a move, each of its alternatives to the end, and then the move after it. */
    const rk_view_node *nodes;
    uint32_t node_count;
} rk_view_tree;

typedef struct rk_view_player {
    bool computer;
    bool away;          /* a player at another board, who does not have the game open now */
    bool to_move;       /* in the position shown; nobody is in the last one of a finished game */
    const char *name;   /* "You", "Computer (normal)", "White" */
    const char *rating; /* of a recorded game, to stand after the name: "2750"; or empty */
    const char *level;  /* as the settings name them; both empty for a person */
    const char *personality;
    const int32_t *captured; /* the kinds that this side has taken, least valuable first */
    uint32_t captured_count;
    int32_t lead;      /* its points on the board, less the other side's */
    const char *score; /* "73.5", to be shown in place of the lead; or empty */
} rk_view_player;

typedef struct rk_piece_face {
    const char *picture; /* for rk_host's picture(): "white-knight.svg" */
    const char *glyph;   /* or empty for that of its set piece */
    const char *title;
} rk_piece_face;

typedef struct rk_view_style {
    const char *name, *title;
    const rk_piece_face *faces[2]; /* by rk_side and kind */
} rk_view_style;

/* As in rk_look_extension, with nothing left out. */
typedef struct rk_view_look {
    bool points;
    const rk_segment *lines;
    uint32_t line_count;
    const char *side_titles[2];
    uint32_t side_colours[2]; /* both 0 for white and black */
    const char *const *file_labels, *const *rank_labels;

    /* At least one. A board takes the one that ui.pieces names, or else the first. */
    const rk_view_style *styles;
    uint32_t style_count;
} rk_view_look;

/* Colours here are 0xRRGGBBAA. */
typedef struct rk_board_grounds {
    uint32_t light, dark; /* squares */
    uint32_t plain;       /* under a board of points */
} rk_board_grounds;

/* One value of the setting ui.board. */
typedef struct rk_board_theme {
    const char *name, *title;
    rk_board_grounds grounds[2]; /* in a light and in a dark look */
    rk_board_grounds terminal;   /* of its 256 colours: mid-tones, for pieces with no outline */
    uint32_t ink;                /* of coordinates and lines */
    uint32_t edge;               /* around the last move, arrows and circles */
    uint32_t last;               /* laid over the squares of the last move */
    uint32_t reach;              /* where a picked piece can go */
    uint32_t pointed;            /* around a square that the tutor speaks of */
    uint32_t taken;              /* red: what is or would be captured, and a wrong try */
} rk_board_theme;

/* What a review makes of one move. */
typedef struct rk_view_judgement {
    rk_verdict verdict;
    const char *sign;  /* "?!", "?", "??", or empty */
    const char *title; /* "Blunder" */
    double chances;    /* White's expected share of the point after it, from 0 to 1 */
    double accuracy;   /* from 0 to 1; that of several moves is their geometric mean */
} rk_view_judgement;

typedef enum rk_card_kind {
    RK_CARD_NONE,
    RK_CARD_ADVICE, /* a hint, the threats, or the coach's warning */
    RK_CARD_REVIEW, /* about the move that led to the position shown */
    RK_CARD_LESSON, /* also a puzzle; it stands in place of the game's panel */
    RK_CARD_OFFER   /* of a draw, a takeback or a game, to be answered */
} rk_card_kind;

enum { RK_MOST_STARS = 20 };

/* At the end of a finished lesson, a star for each lesson of its chapter. None if `total` is 0. */
typedef struct rk_view_stars {
    uint32_t earned, total;
    bool fresh; /* the last has just been earned, which a board may celebrate */
} rk_view_stars;

/* What is said beside the board. Any text may be empty. */
typedef struct rk_view_card {
    rk_card_kind kind;
    const char *title, *text; /* the text may have several lines */
    const char *feedback;     /* on the last try */
    rk_tone tone;             /* of the feedback, or without any, of the title */
    bool busy;                /* the tutor is still at work */
    uint32_t done, total; /* steps of a lesson, or moves reviewed so far; no progress if 0 of 0 */
    const rk_button *buttons;
    uint32_t button_count;
    const char *lesson; /* as lesson_session() takes it; empty if the session has a game */
    rk_view_stars stars;
} rk_view_card;

/* While a clock runs, the board counts it down by itself: no new view comes until something
 * happens. */
typedef struct rk_view_clock {
    bool shown;   /* the game has clocks */
    bool running; /* that of `side` is */
    rk_side side;
    int64_t left[2]; /* milliseconds by rk_side, as they were at `read_at` */
    int64_t read_at; /* by rk_now_milliseconds() */
    int64_t low;     /* below this many milliseconds a board warns */
} rk_view_clock;

#define RK_SOUND_MOVE "move"
#define RK_SOUND_CAPTURE "capture"
#define RK_SOUND_CHECK "check"
#define RK_SOUND_END "end"
#define RK_SOUND_RIGHT "right"
#define RK_SOUND_WRONG "wrong"
#define RK_SOUND_LOW_TIME "low-time"
#define RK_SOUND_CHALLENGE "challenge"

/* A board plays `name` when `count` has grown since its last view with the same `id`. */
typedef struct rk_view_sound {
    const char *name; /* open; empty before the first */
    uint32_t count;
    bool alarm; /* the board plays RK_SOUND_LOW_TIME when the running clock becomes low */
} rk_view_sound;

/* What one side has proposed, and the other has not answered. */
typedef struct rk_view_offer {
    const char *kind; /* "draw", "takeback", or empty if there is none */
    rk_side by;
} rk_view_offer;

/* In a game between people at different boards, this board's place. */
typedef struct rk_view_seat {
    bool taken;    /* it is such a game; otherwise all else here is false */
    bool watching; /* the board plays neither side */
    rk_side side;  /* or else this one */
    bool invited;  /* it is a challenge that this board has yet to accept */
    bool waiting;  /* one of the two has yet to accept, so nobody can move */
    bool personal; /* both players have profiles, so another profile would sit elsewhere */
} rk_view_seat;

/* The last named position on the way to the one shown. Both texts are empty if there is none. */
typedef struct rk_view_opening {
    const char *eco;  /* "B90" */
    const char *name; /* "Sicilian: Najdorf" */
} rk_view_opening;

/* A move that stored games made in the position shown. */
typedef struct rk_explored_move {
    const char *uci, *written; /* as in rk_legal_move: with `can_move`, picking it plays it */
    const char *spoken;        /* "e4: 12 games. White won 6, Black 4, and 2 were drawn." */
    uint32_t games;            /* with the unfinished ones */
    uint32_t wins[2], draws;   /* by rk_side; for a bar in three parts */
} rk_explored_move;

/* What was played here in the profile's games. The action "explorer" shows and hides it. */
typedef struct rk_view_explorer {
    bool shown;
    const char *title;             /* "In your games as White" */
    const char *note;              /* to stand below the moves, or in their place; or empty */
    const rk_explored_move *moves; /* the most played first */
    uint32_t move_count;

    /* For small buttons beside the title, taken as those of the menu are, which has them too. */
    const rk_action *actions;
    uint32_t action_count;
} rk_view_explorer;

/* As in rk_problem. */
typedef struct rk_view_refusal {
    const char *code, *detail;
} rk_view_refusal;

typedef struct rk_view {
    uint32_t size;

    const char *id;
    int64_t revision;
    const char *profile; /* whose board it is; empty for a guest */
    const char *variant;
    const char *variant_title;
    uint32_t files, ranks;
    const rk_piece_kind *pieces; /* with `title` and `help` translated; `help` may be empty */
    uint32_t piece_count;
    rk_view_look look;
    rk_side bottom; /* the side that starts at the bottom of the board */
    bool coin_tossed;
    const char *caption; /* of a recorded game: its chapter or event, and its date; or empty */

    const rk_view_move *moves; /* the whole game, whichever position is shown */
    uint32_t move_count;
    uint64_t line;    /* views with the same number have the same moves, as far as both go */
    rk_result result; /* of the whole game */
    const char *result_title; /* "1-0", "½-½"; empty while the game goes on */
    const char *reason;       /* for programs; empty while the game goes on */
    bool thinking;

    /* The position shown: the one after `ply` moves. */
    uint32_t ply;
    const char *fen;
    rk_side turn;
    bool check;
    rk_view_opening opening;
    rk_view_explorer explorer;
    rk_view_square squares[RK_MAX_SQUARES]; /* empty, with no texts, where the board has none */
    rk_view_player players[2];              /* by rk_side */
    const rk_legal_move *legal; /* in play, none in an earlier position or once it is over */
    uint32_t legal_count;
    bool can_move;  /* a person may play one of them now */
    bool can_point; /* a square is asked for: picking one sends its name to play() */

    const char *status;  /* "Your move.", "Black wins by checkmate. 0-1" */
    const char *rating;  /* what the game did to the rating, or why it is unrated; or empty */
    const char *news;    /* to be said once: a resumed game, the coin toss; or empty */
    const char *warning; /* a trouble that lasts, such as not being saved; or empty */
    const char *remark;  /* what the computer said with its last move, or empty */

    rk_view_card card;
    const rk_arrow *arrows;
    uint32_t arrow_count;
    rk_view_engine engine;
    const rk_view_judgement *judgements; /* of the first moves: all, once a review is done */
    uint32_t judgement_count;

    /* A board draws the tree in place of `moves`. There is one in analysis, and for a recorded game
     * that has variations; otherwise it is NULL. `judgements` are of its nodes of depth 0. */
    const rk_view_tree *tree;
    uint32_t node;          /* the id of the move that led to the position shown; 0 at the start */
    bool analysing;         /* either side may move in any position, and shapes can be drawn */
    const char *comment;    /* on the position shown, in any mode; or empty */
    const rk_shape *shapes; /* likewise */
    uint32_t shape_count;

    /* Why no piece can be picked. Both texts are empty with `can_move` or `can_point`. */
    rk_view_refusal refusal;

    /* The running clocks, whichever position is shown; otherwise as they stood in that one. */
    rk_view_clock clock;
    rk_view_sound sound;
    rk_view_offer offer;
    rk_view_seat seat;

    /* The name of a form or a link in the menu, which a board opens unasked, once for each game; or
     * empty. */
    const char *prompt;

    /* The actions that exist now, in the order of their groups. A card's button is an action too,
     * and comes before one of the same name here. */
    const rk_action *menu;
    uint32_t menu_count;
} rk_view;

#endif
