/* The rules of one game for two sides that move in turn.
 *
 * Every function here may be called from any thread, several at once, and keeps no state. */
#ifndef ROOKERY_RULES_H
#define ROOKERY_RULES_H

#include <rookery/menu.h>
#include <rookery/plugin.h>

enum {
    RK_POSITION_SIZE = 256,
    RK_MAX_MOVES = 512,
    RK_MAX_PIECE_KINDS = 16,
    RK_FEN_SIZE = 320,
    RK_MOVE_TEXT_SIZE = 48,
    RK_NO_PIECE = -1
};

/* Only the rules know what the bytes mean. Anyone may copy them, so they own no memory. */
typedef union rk_position {
    unsigned char bytes[RK_POSITION_SIZE];
    rk_squares alignment;
} rk_position;

/* Only the rules know what the bits mean, and only in the position that the move was made for. */
typedef uint64_t rk_move;
#define RK_NO_MOVE ((rk_move)0)

/* The piece of an ordinary chess set that stands for a kind. */
typedef enum rk_set_piece {
    RK_SET_PAWN,
    RK_SET_KNIGHT,
    RK_SET_BISHOP,
    RK_SET_ROOK,
    RK_SET_QUEEN,
    RK_SET_KING,
    RK_SET_UPTURNED_ROOK
} rk_set_piece;

typedef struct rk_piece_kind {
    const char *name;       /* for scripts: "leaper" */
    const char *title;      /* for people: "long leaper" */
    char letter;            /* White's letter in FEN; Black's is its lower case */
    int32_t points;         /* in pawns; 0 for a piece whose loss ends the game */
    rk_set_piece set_piece; /* what a board draws when it has no picture called `name` */
    const char *help;       /* one line shown while the piece is picked, or NULL */
} rk_piece_kind;

typedef struct rk_position_info {
    rk_side turn;
    uint32_t move_number; /* from 1, raised after Black's move */
    uint32_t quiet_plies; /* no position from further back than this can come again */

    /* Equal for positions that count as the same in a repetition, and in every run: saved games are
     * found by it. */
    uint64_t key;
} rk_position_info;

typedef struct rk_move_info {
    rk_square from;
    rk_square to;        /* equal to `from` for an action on the spot, which boards confirm */
    rk_square also_to;   /* another square on which a drop means this move, or RK_NO_SQUARE */
    int32_t choice;      /* the kind that tells apart moves with the same squares, or RK_NO_PIECE */
    rk_squares captures; /* the enemy pieces that leave the board; need not include `to` */
    const char *title;   /* static words for a special move ("castles kingside"), or NULL */
    bool pass; /* it only gives up the turn; `from` and `to` are one square, which names it */
} rk_move_info;

typedef enum rk_notation {
    RK_NOTATION_UCI, /* from-to and the choice's letter: e7e8q. Games are stored in it. */
    RK_NOTATION_SAN  /* the game's own written form: e8=Q+ */
} rk_notation;

typedef struct rk_outcome {
    rk_result result;
    bool claimable;     /* a recorded game may play on past it */
    const char *reason; /* static, for programs: "threefold_repetition" */
    const char *title;  /* static, for people: "threefold repetition" */
} rk_outcome;

typedef struct rk_rules rk_rules;
struct rk_rules {
    rk_component component;

    uint32_t files, ranks;       /* up to RK_MAX_FILES files, and RK_MAX_SQUARES squares in all */
    const rk_piece_kind *pieces; /* a kind is an index into this; least valuable first */
    uint32_t piece_count;

    /* What a PGN Variant tag may call this game, ending with NULL. Export writes the first, and
     * no tag if that is empty. Case, spaces and punctuation do not matter. */
    const char *const *pgn_names;

    /* The start position. A game with several chooses by `seed`. */
    void (*start)(const rk_rules *self, uint64_t seed, rk_position *position);

    /* Refuses with "bad_fen" what is malformed or cannot be played from. */
    bool (*read_fen)(const rk_rules *self, const char *fen, rk_position *position,
                     rk_problem *problem);
    void (*write_fen)(const rk_rules *self, const rk_position *position, char fen[RK_FEN_SIZE]);

    void (*inspect)(const rk_rules *self, const rk_position *position, rk_position_info *info);

    /* Where the pieces of one side and kind stand. */
    rk_squares (*squares_of)(const rk_rules *self, const rk_position *position, rk_side side,
                             int32_t kind);

    /* Lists the legal moves, always in the same order, and returns how many. Draws are ignored. */
    size_t (*moves)(const rk_rules *self, const rk_position *position, rk_move moves[RK_MAX_MOVES]);

    /* Here and below, `move` is legal in `position`. `next` is never `position` itself. */
    void (*play)(const rk_rules *self, const rk_position *position, rk_move move,
                 rk_position *next);
    void (*describe)(const rk_rules *self, const rk_position *position, rk_move move,
                     rk_move_info *info);
    void (*write_move)(const rk_rules *self, const rk_position *position, rk_move move,
                       rk_notation notation, char text[RK_MOVE_TEXT_SIZE]);

    /* Reads either notation, or says why the move is unreadable or illegal. */
    bool (*read_move)(const rk_rules *self, const rk_position *position, const char *text,
                      rk_move *move, rk_problem *problem);

    /* How the game stands when this position has occurred `occurrences` times, this one
     * included. A position with no legal move is never ongoing. */
    void (*outcome)(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                    rk_outcome *outcome);
};

/* Optional: the pieces that a board should point out. */
#define RK_MARKS_EXTENSION "marks/1"

typedef struct rk_marked_squares {
    rk_squares check;      /* in check */
    rk_squares frozen;     /* unable to move */
    rk_squares endangered; /* the game is lost if it is taken, and it can be */
} rk_marked_squares;

typedef struct rk_marks_extension {
    /* `marked` arrives empty. */
    void (*marks)(const rk_rules *rules, const rk_position *position, rk_marked_squares *marked);
} rk_marks_extension;

/* Optional: lets a board say why a piece is frozen. */
#define RK_FREEZER_EXTENSION "freezer/1"

typedef struct rk_freezer_extension {
    /* The square of a piece that holds one that is marked as frozen. */
    rk_square (*freezer)(const rk_rules *rules, const rk_position *position, rk_square frozen);
} rk_freezer_extension;

/* Optional: for a game in which it matters how a repetition came about. It is asked in place of
 * outcome() when a position has occurred before, the first time `span` plies ago. */
#define RK_REPETITION_EXTENSION "repetition/1"

typedef struct rk_repetition_extension {
    void (*outcome)(const rk_rules *rules, const rk_position *position, uint32_t occurrences,
                    uint32_t span, rk_outcome *outcome);
} rk_repetition_extension;

/* Optional: what the players may choose about the start. Each option is a field of the new-game
 * form, and the first of its choices is the usual one. */
#define RK_START_OPTIONS_EXTENSION "start-options/1"

enum { RK_MAX_START_OPTIONS = 4 };

typedef struct rk_start_option {
    const char *name, *title; /* the name as a component's, and no other field's */
    const rk_choice *choices;
    uint32_t choice_count;
} rk_start_option;

typedef struct rk_start_options_extension {
    const rk_start_option *options;
    uint32_t option_count;

    /* In place of start(). `chosen` has the index of a choice for each option. */
    void (*start)(const rk_rules *rules, const uint32_t *chosen, uint64_t seed,
                  rk_position *position);
} rk_start_options_extension;

/* Optional, for clocks: whether `side` could still win by some series of legal moves. If not, the
 * other side's flag is a draw. Without this, a side can win while it has a piece with points. */
#define RK_CAN_WIN_EXTENSION "can-win/1"

typedef struct rk_can_win_extension {
    bool (*can_win)(const rk_rules *rules, const rk_position *position, rk_side side);
} rk_can_win_extension;

/* Optional, for lessons: the same game, but a side may lack its king, and only having no move ends
 * it. These rules have the game's name, and their positions are for no search. */
#define RK_PRACTICE_EXTENSION "practice/1"

typedef struct rk_practice_extension {
    const rk_rules *rules;
    const rk_rules *solo; /* the same, but a move does not pass the turn */
} rk_practice_extension;

/* Optional: what an editor offers beside the pieces and the side to move, such as castling rights.
 * Each FEN here is well formed, but may be one that read_fen() refuses. */
#define RK_SWITCHES_EXTENSION "switches/1"

enum { RK_MAX_SWITCHES = 32, RK_SWITCH_TITLE_SIZE = 128 };

typedef struct rk_switch {
    char title[RK_SWITCH_TITLE_SIZE]; /* "White may castle kingside" */
    bool on;
    char fen[RK_FEN_SIZE]; /* the position with this switch the other way */
} rk_switch;

typedef struct rk_switches_extension {
    /* Turns off, in place, what the placement rules out. */
    void (*fit)(const rk_rules *rules, char fen[RK_FEN_SIZE]);

    /* Lists the switches that the placement allows, and returns how many. */
    size_t (*list)(const rk_rules *rules, const char *fen, const rk_voice *voice,
                   rk_switch switches[RK_MAX_SWITCHES]);
} rk_switches_extension;

#endif
