#include <rookery/support/attacks.h>

#include <stdlib.h>

/* Each magic is the first number to index its square without a harmful collision, among candidates
 * that are three draws of rk_random() ANDed together, from seed 1. That search is too slow to
 * repeat at every start. */
static const uint64_t diagonal_magics[RK_SQUARE_COUNT] = {
    0x4002141002084100, 0x0421012c41004000, 0x0010010208b00000, 0x000c040081400028,
    0x008c102800000000, 0x6041042a41000201, 0x2000480210100894, 0x828140c40c114001,
    0x9089e1840c008400, 0x0000223002008504, 0x7020100102002080, 0x0684041042008212,
    0x24200c0420050081, 0xc0000101a0900000, 0x00300a010402c049, 0x0a00020202018448,
    0x804004b00c580082, 0x9010082004008880, 0x04010910070c2100, 0x40480012820040a2,
    0x2200850400a04000, 0x0005030200820128, 0x0804006901080381, 0x0110c01201340100,
    0x0906400211100a00, 0x0210100048112100, 0x0100900008042060, 0x0204004884010110,
    0x0042808010082000, 0x4404418054100400, 0x1002460c00880300, 0xc0288200028600a8,
    0x0150242002100280, 0x300804b000540f08, 0x0201080900880340, 0x2400420080880080,
    0x2005010400820020, 0x0020080040808040, 0x0d2a0400c5510808, 0x040c150240082400,
    0x0002100c04022118, 0x08020a1220000201, 0x020500804103100c, 0x0830c04200848800,
    0x064002020c010600, 0xa0c0008081022380, 0x05104c8080924400, 0x2204084200c00824,
    0x1004480848080000, 0x5009014130080000, 0x130012008c4c00a0, 0x4000004842020400,
    0x0000200410440000, 0x1008100310090040, 0x0c12300e00840020, 0x0624101a82008a00,
    0x02002201042022a0, 0x1420030101100200, 0x0000018020841011, 0x0810800500840412,
    0x0480002210020220, 0x0200041020011100, 0x04b0089204840400, 0x2208011004210024,
};

static const uint64_t straight_magics[RK_SQUARE_COUNT] = {
    0x1080004004201080, 0x0040013001402000, 0x09002000c0900900, 0x220008405022000c,
    0x2080220800440080, 0x4a80060009040080, 0x0400211804021090, 0x5100008d2a004100,
    0x01208001400080a0, 0x8000400220005001, 0x82010030200100c0, 0x8000801000080280,
    0x0008808004001800, 0x2400800400120081, 0x2001002100020004, 0x010200190442108c,
    0x0041010028800040, 0x8210084010200040, 0x0886410020001102, 0x0090008028008090,
    0x0483010010480004, 0x0406808012000401, 0x0600040042110830, 0x2001060018830144,
    0x8881802080004010, 0x0020002840005000, 0x0000100880200083, 0x1010008180100801,
    0x0001040080080080, 0x000c0084800a0080, 0x0040322400900348, 0xa102004200010094,
    0x00088c4000800060, 0x0208201004400445, 0x0200802004801000, 0x10300401c0400800,
    0x00210c0180800800, 0x0000800200802400, 0x000200042a002801, 0x00807084020010c9,
    0x8008904001608008, 0x0080500020004001, 0x08024100a0010030, 0x0010004800808010,
    0x0300880100110004, 0x0001000204010018, 0x0101004200010004, 0x0040808405620001,
    0x8740608000400080, 0x1020400020008080, 0x0000200080100180, 0x0010004402280040,
    0xc10108004c008080, 0x4402000810041200, 0x802a090218501400, 0x8848008424c50200,
    0x80418000c0382501, 0x0000210080400811, 0x2100081500200041, 0x8041021804100021,
    0x0602001009342002, 0x021d000208a40001, 0x0000049002010804, 0x40b0058104002852,
};

typedef struct step {
    int files, ranks;
} step;

/* The first four directions are diagonal. Flipping the lowest bit gives the opposite one, and the
 * even ones lead to higher squares. */
enum { DIAGONAL = 0, STRAIGHT = 4, SLIDER_DIRECTIONS = 4, DIRECTIONS = 8 };
static const step directions[DIRECTIONS] = {{1, 1}, {-1, -1}, {-1, 1}, {1, -1},
                                            {1, 0}, {-1, 0},  {0, 1},  {0, -1}};
static const step knight_leaps[DIRECTIONS] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                              {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

/* One entry for every arrangement of the blockers of every square. */
enum { DIAGONAL_ENTRIES = 5248, STRAIGHT_ENTRIES = 102400 };
static rk_bitboard diagonal_reach[DIAGONAL_ENTRIES], straight_reach[STRAIGHT_ENTRIES];
static rk_bitboard rays[RK_SQUARE_COUNT][DIRECTIONS];

rk_attack_tables rk_attacks;

/* The square one step away, or none beyond the edge. */
static rk_bitboard stepped(rk_square from, step by)
{
    int file = rk_file_of(from) + by.files;
    int rank = rk_rank_of(from) + by.ranks;
    bool on_board = file >= 0 && file < RK_BOARD_SIDE && rank >= 0 && rank < RK_BOARD_SIDE;
    return on_board ? rk_bb_bit(rk_square_at(file, rank)) : 0;
}

static void init_steps(rk_square from)
{
    for (int way = 0; way < DIRECTIONS; way++) {
        rk_attacks.king[from] |= stepped(from, directions[way]);
        rk_attacks.knight[from] |= stepped(from, knight_leaps[way]);

        rk_bitboard passed = 0;
        for (rk_bitboard next = stepped(from, directions[way]); next;
             next = stepped(rk_bb_first(next), directions[way])) {
            rk_attacks.between[from][rk_bb_first(next)] = passed;
            passed |= next;
        }
        rays[from][way] = passed;
    }
}

static void init_lines(rk_square from)
{
    for (int way = 0; way < DIRECTIONS; way++) {
        rk_bitboard line = rays[from][way] | rk_bb_bit(from) | rays[from][way ^ 1];
        for (rk_bitboard ray = rays[from][way]; ray;)
            rk_attacks.line[from][rk_bb_take_first(&ray)] = line;
    }
}

static void init_distances(rk_square from)
{
    for (rk_square to = 0; to < RK_SQUARE_COUNT; to++) {
        int files = abs(rk_file_of(from) - rk_file_of(to));
        int ranks = abs(rk_rank_of(from) - rk_rank_of(to));
        rk_attacks.king_steps[from][to] = (uint8_t)(files > ranks ? files : ranks);
    }
}

static rk_bitboard slide(rk_square from, int first_way, rk_bitboard occupied)
{
    /* No ray goes up from h8 or down from a1, so they can stand in for a missing blocker. */
    enum { A1 = 0, H8 = RK_SQUARE_COUNT - 1 };
    rk_bitboard reach = 0;
    for (int up = first_way; up < first_way + SLIDER_DIRECTIONS; up += 2) {
        int down = up + 1;
        rk_square above = rk_bb_first((rays[from][up] & occupied) | rk_bb_bit(H8));
        rk_square below = H8 - __builtin_clzll((rays[from][down] & occupied) | rk_bb_bit(A1));
        reach |= (rays[from][up] ^ rays[above][up]) | (rays[from][down] ^ rays[below][down]);
    }
    return reach;
}

/* A piece at the far end of a ray has nothing behind it to hide. */
static rk_bitboard far_edges(rk_square from)
{
    rk_bitboard files = rk_file_squares(0) | rk_file_squares(RK_BOARD_SIDE - 1);
    rk_bitboard ranks = rk_rank_squares(0) | rk_rank_squares(RK_BOARD_SIDE - 1);
    return (files & ~rk_file_squares(rk_file_of(from))) |
           (ranks & ~rk_rank_squares(rk_rank_of(from)));
}

static void init_sliders(rk_slider *sliders, int first_way, const uint64_t *magics,
                         rk_bitboard *reach)
{
    for (rk_square from = 0; from < RK_SQUARE_COUNT; from++) {
        rk_bitboard blockers = slide(from, first_way, 0) & ~far_edges(from);
        int bits = rk_bb_count(blockers);
        rk_slider slider = {blockers, magics[from], reach, (uint32_t)(RK_SQUARE_COUNT - bits)};

        rk_bitboard subset = 0;
        do {
            reach[rk_slider_index(&slider, subset)] = slide(from, first_way, subset);
            subset = (subset - blockers) & blockers;
        } while (subset);

        sliders[from] = slider;
        reach += (size_t)1 << bits;
    }
}

void rk_attacks_init(void)
{
    for (rk_square from = 0; from < RK_SQUARE_COUNT; from++) {
        init_steps(from);
        init_lines(from);
        init_distances(from);
    }
    init_sliders(rk_attacks.diagonal, DIAGONAL, diagonal_magics, diagonal_reach);
    init_sliders(rk_attacks.straight, STRAIGHT, straight_magics, straight_reach);
}
