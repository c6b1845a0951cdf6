/* Rules and a search: two kings on 9x9 points, and the one that takes the other wins. */
#include <rookery/look.h>
#include <rookery/search.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 9, TAKEN = SIDE * SIDE, TURN = 2, NUMBER = 3, LAST_MOVE = 30 };

/* A position's bytes are the kings' squares by side, then TURN and NUMBER. A move is its target
 * and its origin, a byte each. */
static const rk_piece_kind pieces[] = {{"king", "king", 'K', 0, RK_SET_KING, "Take the other."}};

static bool refuse(rk_problem *problem, const char *code)
{
    if (problem) {
        snprintf(problem->code, sizeof problem->code, "%s", code);
        snprintf(problem->rule, sizeof problem->rule, "1.1");
        snprintf(problem->detail, sizeof problem->detail, "Not in a duel.");
    }
    return false;
}

static bool touch(int one, int other)
{
    return one != other && one != TAKEN && other != TAKEN && abs(one % SIDE - other % SIDE) <= 1 &&
           abs(one / SIDE - other / SIDE) <= 1;
}

static void start(const rk_rules *self, uint64_t seed, rk_position *position)
{
    *position = (rk_position){{0, TAKEN - 1, RK_WHITE, 1}};
}

static bool read_fen(const rk_rules *self, const char *fen, rk_position *position,
                     rk_problem *problem)
{
    *position = (rk_position){{TAKEN, TAKEN}};
    int file = 0, rank = SIDE - 1;
    for (; *fen && *fen != ' '; fen++) {
        if (*fen == '/' && file == SIDE && rank > 0)
            file = 0, rank--;
        else if (*fen >= '1' && *fen <= '9')
            file += *fen - '0';
        else if ((*fen == 'K' || *fen == 'k') && file < SIDE)
            position->bytes[*fen == 'k'] = (unsigned char)(rank * SIDE + file++);
        else
            return refuse(problem, "bad_fen");
    }
    char turn;
    if (rank != 0 || file != SIDE ||
        sscanf(fen, " %c - - 0 %hhu", &turn, &position->bytes[NUMBER]) != 2)
        return refuse(problem, "bad_fen");
    position->bytes[TURN] = turn == 'b';
    return true;
}

static void write_fen(const rk_rules *self, const rk_position *position, char fen[RK_FEN_SIZE])
{
    const unsigned char *at = position->bytes;
    char *end = fen;
    for (int rank = SIDE - 1; rank >= 0; rank--) {
        for (int square = rank * SIDE; square < rank * SIDE + SIDE; square++) {
            if (square == at[RK_WHITE] || square == at[RK_BLACK])
                *end++ = square == at[RK_WHITE] ? 'K' : 'k';
            else if (square % SIDE > 0 && end[-1] <= '9')
                end[-1]++;
            else
                *end++ = '1';
        }
        *end++ = rank ? '/' : ' ';
    }
    sprintf(end, "%c - - 0 %d", at[TURN] ? 'b' : 'w', at[NUMBER]);
}

static void inspect(const rk_rules *self, const rk_position *position, rk_position_info *info)
{
    const unsigned char *at = position->bytes;
    *info = (rk_position_info){(rk_side)at[TURN], at[NUMBER], 0,
                               (uint64_t)(at[0] | at[1] << 8 | at[TURN] << 16)};
}

static rk_squares squares_of(const rk_rules *self, const rk_position *position, rk_side side,
                             int32_t kind)
{
    return position->bytes[side] == TAKEN ? 0 : (rk_squares)1 << position->bytes[side];
}

static size_t list_moves(const rk_rules *self, const rk_position *position,
                         rk_move moves[RK_MAX_MOVES])
{
    int from = position->bytes[position->bytes[TURN]];
    size_t count = 0;
    for (int to = 0; to < TAKEN; to++)
        if (touch(from, to))
            moves[count++] = (rk_move)(from << 8 | to);
    return count;
}

static void play(const rk_rules *self, const rk_position *position, rk_move move, rk_position *next)
{
    *next = *position;
    unsigned char *at = next->bytes;
    at[at[TURN]] = (unsigned char)move;
    at[NUMBER] += at[TURN];
    at[TURN] ^= 1;
    if (at[RK_WHITE] == at[RK_BLACK])
        at[at[TURN]] = TAKEN;
}

static void describe(const rk_rules *self, const rk_position *position, rk_move move,
                     rk_move_info *info)
{
    rk_square to = (rk_square)(move & 0xff);
    rk_squares enemy = squares_of(self, position, (rk_side)!position->bytes[TURN], 0);
    *info = (rk_move_info){(rk_square)(move >> 8),      to,  RK_NO_SQUARE, RK_NO_PIECE,
                           enemy & (rk_squares)1 << to, NULL, false};
}

static void write_move(const rk_rules *self, const rk_position *position, rk_move move,
                       rk_notation notation, char text[RK_MOVE_TEXT_SIZE])
{
    int from = (int)(move >> 8), to = (int)(move & 0xff);
    if (notation == RK_NOTATION_UCI)
        sprintf(text, "%c%c%c%c", 'a' + from % SIDE, '1' + from / SIDE, 'a' + to % SIDE,
                '1' + to / SIDE);
    else
        sprintf(text, "K%c%c", 'a' + to % SIDE, '1' + to / SIDE);
}

static bool read_move(const rk_rules *self, const rk_position *position, const char *text,
                      rk_move *move, rk_problem *problem)
{
    rk_move moves[RK_MAX_MOVES];
    for (size_t i = list_moves(self, position, moves); i-- > 0;) {
        char uci[RK_MOVE_TEXT_SIZE], san[RK_MOVE_TEXT_SIZE];
        write_move(self, position, moves[i], RK_NOTATION_UCI, uci);
        write_move(self, position, moves[i], RK_NOTATION_SAN, san);
        if (strcmp(text, uci) == 0 || strcmp(text, san) == 0) {
            *move = moves[i];
            return true;
        }
    }
    return refuse(problem, "wrong_pattern");
}

static void judge(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                  rk_outcome *outcome)
{
    const unsigned char *at = position->bytes;
    if (at[at[TURN]] == TAKEN)
        *outcome = (rk_outcome){at[TURN] ? RK_WHITE_WINS : RK_BLACK_WINS, false, "taken", "taking"};
    else if (at[NUMBER] > LAST_MOVE)
        *outcome = (rk_outcome){RK_DRAW, true, "tired", "tiredness"};
    else
        *outcome = (rk_outcome){RK_ONGOING, false, "", ""};
}

static void marks(const rk_rules *rules, const rk_position *position, rk_marked_squares *marked)
{
    if (touch(position->bytes[RK_WHITE], position->bytes[RK_BLACK]))
        marked->check = squares_of(rules, position, (rk_side)position->bytes[TURN], 0);
}

static void start_as_chosen(const rk_rules *rules, const uint32_t *chosen, uint64_t seed,
                            rk_position *position)
{
    start(rules, seed, position);
    if (chosen[0])
        position->bytes[RK_WHITE] = TAKEN - 3;
}

static const void *extension(const rk_component *self, const char *name)
{
    static const rk_marks_extension marked = {marks};
    static const rk_look_extension look = {.points = true, .side_titles = {"Dawn", "Dusk"}};
    static const rk_choice choices[] = {{"far", "Far", ""}, {"near", "Near", ""}};
    static const rk_start_option option = {"distance", "Distance", choices, RK_COUNT(choices)};
    static const rk_start_options_extension options = {&option, 1, start_as_chosen};
    if (strcmp(name, RK_MARKS_EXTENSION) == 0)
        return &marked;
    if (strcmp(name, RK_LOOK_EXTENSION) == 0)
        return &look;
    return strcmp(name, RK_START_OPTIONS_EXTENSION) == 0 ? &options : NULL;
}

#define RULES_MEMBERS(...)                                                                       \
    SIDE, SIDE, pieces, RK_COUNT(pieces), (const char *const[]){__VA_ARGS__, NULL}, start,       \
        read_fen, write_fen, inspect, squares_of, list_moves, play, describe, write_move,        \
        read_move, judge

static const rk_rules rules = {
    {sizeof rules, RK_KIND_RULES, "duel", "Duel", NULL, NULL, extension},
    RULES_MEMBERS("Duel"),
};

struct rk_searcher {
    rk_search_report report;
    rk_line line;
};

static rk_searcher *create(const rk_search *self, size_t hash_bytes)
{
    return calloc(1, sizeof(rk_searcher));
}

static void destroy(rk_searcher *searcher)
{
    free(searcher);
}

/* It takes the last move, and reports figures by which a test knows it. */
static const rk_search_report *run(rk_searcher *searcher, const rk_search_request *request)
{
    rk_move moves[RK_MAX_MOVES];
    size_t count = request->rules->moves(request->rules, request->position, moves);
    searcher->line = (rk_line){17, 1, {count ? moves[count - 1] : RK_NO_MOVE}};
    if (request->first_move_count)
        searcher->line.moves[0] = request->first_moves[0];
    searcher->report =
        (rk_search_report){sizeof searcher->report, 1, 2, 3, 4242, &searcher->line, count > 0};
    if (request->progress)
        request->progress(request->context, &searcher->report);
    return &searcher->report;
}

static int32_t evaluate(const rk_search *self, const rk_rules *game, const rk_position *position,
                        const float *weights, int32_t terms[RK_MAX_TERMS])
{
    if (terms)
        terms[0] = 17;
    return 17;
}

static uint64_t perft(const rk_search *self, const rk_rules *game, const rk_position *position,
                      uint32_t depth)
{
    rk_move moves[RK_MAX_MOVES];
    uint64_t total = depth == 0;
    for (size_t i = depth ? game->moves(game, position, moves) : 0; i-- > 0;) {
        rk_position next;
        game->play(game, position, moves[i], &next);
        total += perft(self, game, &next, depth - 1);
    }
    return total;
}

static const char *const term_names[] = {"tempo", NULL};

static const rk_search search = {
    {sizeof search, RK_KIND_SEARCH, "duel", "Duel", NULL, NULL, NULL},
    term_names,
    create,
    destroy,
    run,
    evaluate,
    perft,
};

/* The same game with no search or extension, in a vtable that is longer than the host's. */
static const struct {
    rk_rules rules;
    void *later[64];
} bare = {{{sizeof bare, RK_KIND_RULES, "bare-duel", "Bare duel"}, RULES_MEMBERS("Bare duel")}};

static const rk_component *const components[] = {&rules.component, &search.component,
                                                 &bare.rules.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
