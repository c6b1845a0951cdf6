#include "host/record/fixture.h"
#include "host/session/shared_store.h"

#include "modes/review.h"
#include "record/merge.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#define GAME "1. e4 e5 (1... c5 {sharp} 2. Nf3 (2. c3 d5) d6) (1... e6) 2. Nf3 1-0"
#define GAME_TREE "e4 e5 (c5 {sharp} Nf3 (c3 d5) d6) (e6) Nf3 <1-0> <head>"

/* A session, and the position that a board shows of it. */
typedef struct desk {
    rk_session *session;
    uint32_t ply;
} desk;

static desk desk_at(rk_session *session)
{
    if (!session)
        abort();
    return (desk){session, RK_LATEST_PLY};
}

static bool try_act(desk *self, rk_act call, rk_problem *problem)
{
    call.size = sizeof call;
    call.ply = self->ply;
    if (!host_api.act(self->session, &call, problem))
        return false;
    self->ply = call.ply;
    if (call.opened) {
        host_api.close_session(self->session);
        self->session = call.opened;
    }
    return true;
}

static void take(desk *self, rk_act call)
{
    rk_problem problem = {0};
    if (!try_act(self, call, &problem))
        fail_msg("%s: %s", call.name, problem.detail);
}

static void act(desk *self, const char *name, const char *subject)
{
    take(self, (rk_act){.name = name, .subject = subject});
}

static void fill(desk *self, const char *form, const char *field, const char *value)
{
    take(self, (rk_act){.name = form, .values = &(rk_value){field, value}, .value_count = 1});
}

static void refused(desk *self, const char *name, const char *subject, const char *code)
{
    assert_refused(self->session, (rk_act){.name = name, .subject = subject, .ply = self->ply},
                   code);
}

static desk open_pgn(app *owner, const char *pgn, uint32_t flags)
{
    rk_pgn_source source = {sizeof source, .bytes = pgn, .length = strlen(pgn)};
    return desk_at(start_game(&owner->host, (rk_game_request){.flags = flags, .pgn = &source}));
}

static desk analyse(app *owner, const char *pgn)
{
    desk self = open_pgn(owner, pgn, 0);
    act(&self, "analyse", NULL);
    return self;
}

static const rk_view *look(const desk *self)
{
    return host_api.view(self->session, self->ply, NULL);
}

/* To the first node with that move. */
static void visit(desk *self, const char *san)
{
    const rk_view *view = look(self);
    const rk_view_node *wanted = view->tree->nodes;
    while (strcmp(wanted->move.san, san) != 0)
        assert_true(++wanted < view->tree->nodes + view->tree->node_count);
    act(self, "node", rk_number(wanted->id).text);
    host_api.free_view(view);
}

/* The line on the board, with a bar at the position shown. */
static void assert_line(const desk *self, const char *wanted)
{
    const rk_view *view = look(self);
    rk_text line = {0};
    for (uint32_t i = 0; i <= view->move_count; i++)
        rk_text_printf(&line, "%s%s",
                       i == view->ply              ? "|"
                       : i && i < view->move_count ? " "
                                                   : "",
                       i < view->move_count ? view->moves[i].san : "");
    assert_string_equal(line.bytes, wanted);
    rk_text_free(&line);
    host_api.free_view(view);
}

/* The store has the same tree, with the same ids. */
static void assert_stored(const desk *self)
{
    const record *kept = session_record(self->session);
    game_file stored = {0};
    assert_true(game_file_load(&stored, self->session->app, self->session->game->file.id, NULL));
    rk_text text = {0};
    assert_tree(&stored.record, describe_tree(&text, kept, true));
    for (node_id id = 1; id < kept->count; id++)
        assert_int_equal(stored.record.nodes[id].move, kept->nodes[id].move);
    rk_text_free(&text);
    game_file_free(&stored);
}

static void assert_saved(const desk *self, const char *wanted)
{
    assert_lasting_tree(&(void *){self->session->app}, session_record(self->session), wanted);
    assert_stored(self);
}

static void the_tree_reads_as_its_pgn_does(void **state)
{
    desk self = open_pgn(
        *state, "{Intro} 1. e4 e5?! $16 ({Or} 1... c5 2. Nf3 (2. c3 d5 (2... e6))) 2. d4 {!} d5 *",
        0);
    const rk_view *view = look(&self);
    rk_text text = {0};
    for (const rk_view_node *each = view->tree->nodes;
         each < view->tree->nodes + view->tree->node_count; each++)
        rk_text_printf(&text, " %s%s%s%s%s%.*s", each->opens ? "(" : "", each->intro,
                       each->numbered ? each->label : "", each->move.written, each->move.signs,
                       (int)each->closes, ")))");
    assert_string_equal(text.bytes, " 1.e4 e5?! ± (Or1...c5 2.Nf3 (2.c3 d5 (2...e6))) 2.d4 2...d5");
    assert_string_equal(view->tree->comment, "Intro");
    assert_int_equal(view->tree->nodes[1].tone, RK_TONE_BAD);
    assert_string_equal(view->moves[1].spoken,
                        "Black pawn from e7 to e5. Dubious move. White is better.");
    assert_false(view->analysing);
    rk_text_free(&text);
    host_api.free_view(view);
    host_api.close_session(self.session);
}

static void only_a_variation_opens_the_mode(void **state)
{
    desk self = open_pgn(*state, GAME, 0);
    visit(&self, "e5");
    refused(&self, "move", "d4", "earlier_position");
    visit(&self, "c3");
    assert_line(&self, "e4 c5 c3|d5");
    act(&self, "next-variation", NULL);
    assert_line(&self, "e4 c5 Nf3|d6");
    visit(&self, "e5");
    act(&self, "previous-variation", NULL);
    assert_line(&self, "e4 e6|");
    act(&self, "game", NULL);
    assert_line(&self, "e4|e5 Nf3");
    refused(&self, "node", "99", "no_node");
    refused(&self, "node", NULL, "no_node");
    host_api.close_session(self.session);
}

static void steps_share_one_tree_and_an_edit_leaves_it_alone(void **state)
{
    desk self = analyse(*state, GAME);
    const rk_view *first = look(&self);
    visit(&self, "d5");
    const rk_view *stepped = look(&self);
    act(&self, "move", "exd5");
    const rk_view *edited = look(&self);
    host_api.close_session(self.session);
    assert_ptr_equal(stepped->tree, first->tree);
    assert_int_not_equal(edited->tree->edition, first->tree->edition);
    assert_int_equal(edited->tree->node_count, first->tree->node_count + 1);
    host_api.free_view(first);
    host_api.free_view(stepped);
    host_api.free_view(edited);
}

static void moves_anywhere_leave_the_game_as_it_was(void **state)
{
    desk self = analyse(*state, GAME);
    act(&self, "move", "Nc6");
    self.ply = 0;
    act(&self, "move", "e4");
    act(&self, "move", "d5");
    refused(&self, "move", "e4e6", "wrong_pattern");
    visit(&self, "e5");
    act(&self, "move", "Nf3");
    act(&self, "move", "d6");
    assert_line(&self, "e4 e5 Nf3 d6|");
    assert_saved(&self, "e4 e5 (c5 {sharp} Nf3 (c3 d5) d6) (e6) (d5) Nf3 <1-0> <head> "
                        "(Nf3 Nc6 (d6))");
    assert_outcome(self.session, "1-0 recorded");
    visit(&self, "e5");
    refused(&self, "cut", NULL, "played_move");
    visit(&self, "c5");
    refused(&self, "promote", NULL, "played_move");
    refused(&self, "main-line", NULL, "played_move");
    host_api.close_session(self.session);
}

static void a_mate_in_a_variation_ends_only_that(void **state)
{
    desk self = desk_at(start_game(*state, (rk_game_request){.opponent = "human"}));
    play_all(self.session, MOVES("f3", "e5", "g4"));
    act(&self, "analyse", NULL);
    act(&self, "move", "Qh4");
    const rk_view *view = look(&self);
    assert_string_equal(view->status, "Black wins by checkmate.");
    assert_string_equal(view->refusal.code, "game_over");
    assert_int_equal(view->result, RK_ONGOING);
    host_api.free_view(view);
    act(&self, "game", NULL);
    refused(&self, "redo", NULL, "nothing_to_redo");
    act(&self, "move", "d6");
    assert_saved(&self, "f3 e5 g4 (g4 Qh4#) d6 <head>");
    host_api.close_session(self.session);
}

static void a_timed_game_keeps_its_clocks_along_analysed_moves(void **state)
{
    desk self = desk_at(start_game(*state, (rk_game_request){.opponent = "human", .clock = "5+0"}));
    play_all(self.session, MOVES("e4"));
    self.ply = 0;
    act(&self, "analyse", NULL);
    act(&self, "move", "d4");
    act(&self, "move", "d5");
    act(&self, "game", NULL);
    act(&self, "undo", NULL);
    act(&self, "move", "d4");
    act(&self, "redo", NULL);
    const rk_view *view = look(&self);
    assert_true(view->ply == 2 && view->clock.shown);
    assert_int_equal(view->clock.left[RK_BLACK], 300000);
    host_api.free_view(view);
    host_api.close_session(self.session);
}

static void a_deletion_is_undone_with_all_that_it_took(void **state)
{
    desk self = analyse(*state, "1. d4 d5 ({Or} 1... f5!? {[%csl Rf5] [%clk 0:00:09]} 2. g3 "
                                "(2. e4 {[%end 0-1 resignation]}) Nf6) (1... e6) 1-0");
    rk_text before = {0};
    const char *whole = describe_tree(&before, session_record(self.session), true);
    visit(&self, "f5");
    act(&self, "cut", NULL);
    assert_line(&self, "d4|d5");
    assert_saved(&self, "d4 d5 <1-0> <head> (e6)");
    refused(&self, "node", "3", "no_node");
    record copy = {0};
    assert_true(record_copy(&copy, session_record(self.session), NULL));
    assert_tree(&copy, "d4 d5 <1-0> <head> (e6)");
    record_free(&copy);
    act(&self, "undo", NULL);
    assert_line(&self, "d4 f5|g3 Nf6");
    assert_saved(&self, whole);
    refused(&self, "undo", NULL, "nothing_to_undo");
    act(&self, "redo", NULL);
    assert_saved(&self, "d4 d5 <1-0> <head> (e6)");
    rk_text_free(&before);
    host_api.close_session(self.session);
}

static void a_variation_is_promoted_as_far_as_the_played_move(void **state)
{
    desk self = analyse(*state, GAME);
    visit(&self, "d5");
    act(&self, "promote", NULL);
    visit(&self, "e6");
    act(&self, "promote", NULL);
    assert_saved(&self, "e4 e5 (e6) (c5 {sharp} c3 (Nf3 d6) d5) Nf3 <1-0> <head>");
    act(&self, "undo", NULL);
    act(&self, "undo", NULL);
    assert_saved(&self, GAME_TREE);
    host_api.close_session(self.session);
}

static void a_game_that_has_not_begun_gives_way_to_a_study(void **state)
{
    desk self = desk_at(start_game(*state, (rk_game_request){.colour = "white"}));
    act(&self, "analyse", NULL);
    act(&self, "move", "d4");
    act(&self, "move", "d5");
    self.ply = 0;
    act(&self, "move", "f3");
    act(&self, "move", "e6");
    self.ply = 1;
    act(&self, "move", "e5");
    assert_saved(&self, "d4 (f3 e6 (e5)) d5 <head>");
    act(&self, "main-line", NULL);
    act(&self, "move", "g4");
    act(&self, "move", "Qh4");
    assert_saved(&self, "f3 (d4 d5) e5 (e6) g4 Qh4# <head>");
    visit(&self, "f3");
    act(&self, "cut", NULL);
    assert_saved(&self, "d4 d5 <head>");
    act(&self, "undo", NULL);
    assert_saved(&self, "f3 (d4 d5) e5 (e6) g4 Qh4# <head>");
    host_api.close_session(self.session);
}

static void a_recorded_mate_is_no_study(void **state)
{
    desk self = analyse(*state, "1. f3 e5 2. g4 Qh4# 0-1");
    refused(&self, "cut", NULL, "played_move");
    host_api.close_session(self.session);
}

static void words_stay_words_beside_the_commands(void **state)
{
    desk self = analyse(*state, "1. e4 {old [%eval 0.3] [%cal Ge2e4,Xa1,Rz9z9,Bg1f3]} 1-0");
    fill(&self, "comment", "text", "} 0-1\n[%end 0-1 resignation] <b>");
    act(&self, "shape", "Ge2e4");
    act(&self, "shape", "Rg1f3");
    act(&self, "shape", "Yd4");
    assert_saved(&self, "e4 {) 0-1 [ %end 0-1 resignation] <b> [%eval 0.3] [%csl Yd4] "
                        "[%cal Rg1f3]} <1-0> <head>");
    const rk_view *view = look(&self);
    assert_string_equal(view->comment, ") 0-1 [ %end 0-1 resignation] <b>");
    assert_int_equal(view->shape_count, 2);
    assert_memory_equal(&view->shapes[1], (&(rk_shape){6, 21, RK_SHAPE_RED}), sizeof(rk_shape));
    host_api.free_view(view);
    refused(&self, "shape", "Ge9", "bad_request");
    refused(&self, "shape", "Ge2e4]", "bad_request");
    act(&self, "clear-shapes", NULL);
    fill(&self, "comment", "text", "");
    self.ply = 0;
    fill(&self, "comment", "text", "First");
    assert_saved(&self, "{First} e4 {[%eval 0.3]} <1-0> <head>");
    host_api.close_session(self.session);
}

static void a_glyph_replaces_one_of_its_kind(void **state)
{
    desk self = analyse(*state, "1. e4 $2 $200 1-0");
    fill(&self, "glyphs", "position", "+=");
    act(&self, "glyph", "!?");
    assert_saved(&self, "e4 $5 $200 $14 <1-0> <head>");
    act(&self, "glyph", "+=");
    fill(&self, "glyphs", "move", "none");
    assert_saved(&self, "e4 $200 <1-0> <head>");
    refused(&self, "glyph", "!!!", "bad_request");
    self.ply = 0;
    refused(&self, "glyph", "!", "nothing_to_do");
    host_api.close_session(self.session);
}

static void janggi_has_passes_and_wide_squares(void **state)
{
    desk self =
        desk_at(start_game(*state, (rk_game_request){.variant = "janggi", .opponent = "human"}));
    act(&self, "analyse", NULL);
    act(&self, "pass", NULL);
    act(&self, "shape", "Bi10a10");
    assert_stored(&self);
    const rk_view *view = look(&self);
    assert_true(view->tree->nodes[0].move.pass);
    assert_memory_equal(view->shapes, (&(rk_shape){89, 81, RK_SHAPE_BLUE}), sizeof(rk_shape));
    host_api.free_view(view);
    host_api.close_session(self.session);
}

static void a_review_shows_through_until_its_moves_change(void **state)
{
    desk self = open_pgn(*state, "1. f3 e5 2. g4 *", 0);
    act(&self, "analyse", NULL);
    act(&self, "review", NULL);
    act(&self, "analyse", NULL);
    act(&self, "move", "d4");
    int calls = 0;
    host_api.listen(self.session, count_call, &calls);
    while (!review_of(self.session)->done)
        await_calls(*state, &calls, calls + 1);
    act(&self, "undo", NULL); /* although the review has been stored since */
    act(&self, "redo", NULL);
    const rk_view *view = look(&self);
    assert_int_equal(view->judgement_count, 3);
    host_api.free_view(view);
    act(&self, "promote", NULL);
    assert_null(review_of(self.session));
    assert_line(&self, "d4|");
    host_api.close_session(self.session);
}

static void an_edit_that_the_store_refuses_is_not_made(void **state)
{
    two_hosts *both = *state;
    desk self = open_pgn(both->here, GAME, RK_SESSION_REMOTE);
    visit(&self, "c5");
    lock_store(both);
    refused(&self, "cut", NULL, "store_unavailable");
    refused(&self, "shape", "Gc5", "store_unavailable");
    refused(&self, "move", "a3", "store_unavailable");
    unlock_store(both);
    refused(&self, "undo", NULL, "nothing_to_undo");
    assert_saved(&self, GAME_TREE);
    act(&self, "move", "b4");
    assert_stored(&self);
    host_api.close_session(self.session);
}

static void a_change_elsewhere_is_followed_and_ends_the_undoing(void **state)
{
    two_hosts *both = *state;
    desk here = analyse(both->here, GAME);
    visit(&here, "d5");
    act(&here, "move", "exd5");
    desk there =
        desk_at(host_api.resume_session(&both->there->host, here.session->game->file.id, 0, NULL));
    visit(&there, "c3");
    act(&there, "cut", NULL);
    refused(&here, "move", "Qxd5", "stale_revision");
    assert_line(&here, "e4 c5 Nf3 d6|");
    refused(&here, "undo", NULL, "nothing_to_undo");
    host_api.close_session(here.session);
    host_api.close_session(there.session);
}

static void edit_at_random(desk *self, uint64_t dice)
{
    static const char *const edits[][2] = {{"cut"},  {"promote"},    {"main-line"},   {"undo"},
                                           {"redo"}, {"glyph", "!"}, {"shape", "Ra1"}};
    const rk_view *view = look(self);
    if (view->tree->node_count > 0 && dice % 3 == 0)
        act(self, "node",
            rk_number(view->tree->nodes[(dice >> 8) % view->tree->node_count].id).text);
    host_api.free_view(view);
    view = look(self);
    uint64_t which = (dice >> 24) % (2 * RK_COUNT(edits));
    if (which < RK_COUNT(edits))
        try_act(self, (rk_act){.name = edits[which][0], .subject = edits[which][1]}, NULL);
    else if (view->legal_count > 0)
        act(self, "move", view->legal[(dice >> 40) % view->legal_count].uci);
    host_api.free_view(view);
}

static void any_edits_are_stored_and_can_all_be_undone(void **state)
{
    static const char *const games[] = {GAME, "1. d4 (1. c4 {English}) d5 *"};
    for (size_t i = 0; i < RK_COUNT(games); i++) {
        desk self = analyse(*state, games[i]);
        rk_text first = {0};
        const char *tree = describe_tree(&first, session_record(self.session), true);
        for (uint64_t step = 0; step < 400; step++) {
            edit_at_random(&self, rk_mix(i, step));
            assert_stored(&self);
            if (i == 0)
                assert_outcome(self.session, "1-0 recorded");
        }
        while (try_act(&self, (rk_act){.name = "undo"}, NULL))
            ;
        assert_saved(&self, tree);
        rk_text_free(&first);
        host_api.close_session(self.session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(the_tree_reads_as_its_pgn_does),
        HOST_TEST(only_a_variation_opens_the_mode),
        HOST_TEST(steps_share_one_tree_and_an_edit_leaves_it_alone),
        HOST_TEST(moves_anywhere_leave_the_game_as_it_was),
        HOST_TEST(a_mate_in_a_variation_ends_only_that),
        HOST_TEST(a_timed_game_keeps_its_clocks_along_analysed_moves),
        HOST_TEST(a_deletion_is_undone_with_all_that_it_took),
        HOST_TEST(a_variation_is_promoted_as_far_as_the_played_move),
        HOST_TEST(a_game_that_has_not_begun_gives_way_to_a_study),
        HOST_TEST(a_recorded_mate_is_no_study),
        HOST_TEST(words_stay_words_beside_the_commands),
        HOST_TEST(a_glyph_replaces_one_of_its_kind),
        HOST_TEST(janggi_has_passes_and_wide_squares),
        HOST_TEST(a_review_shows_through_until_its_moves_change),
        SHARED_TEST(an_edit_that_the_store_refuses_is_not_made),
        SHARED_TEST(a_change_elsewhere_is_followed_and_ends_the_undoing),
        HOST_TEST(any_edits_are_stored_and_can_all_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
