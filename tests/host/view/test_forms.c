#include "host/fixture.h"

#include "base/text_file.h"

#include <unistd.h>

#define VALUES(...)                            \
    .values = (const rk_value[]){__VA_ARGS__}, \
    .value_count = RK_COUNT(((const rk_value[]){__VA_ARGS__}))

/* Each field as "name=value", in brackets if it is disabled. */
static void assert_form(rk_session *session, rk_form_request request, const char *wanted)
{
    request.size = sizeof request;
    const rk_form *form = host_api.form(session, &request, NULL);
    assert_non_null(form);
    rk_text got = {0};
    for (const rk_field *each = form->fields; each < form->fields + form->field_count; each++)
        rk_text_printf(&got, each->enabled ? " %s=%s" : " (%s=%s)", each->name, each->value);
    assert_contains(rk_text_get(&got), wanted);
    rk_text_free(&got);
    host_api.free_form(form);
}

#define FORM(...) ((rk_form_request){.name = __VA_ARGS__})

static rk_session *submit(rk_session *session, rk_act call)
{
    rk_problem problem = {0};
    call.size = sizeof call;
    if (!host_api.act(session, &call, &problem))
        fail_msg("%s", problem.detail);
    return call.opened;
}

static rk_session *start_usual(void **state)
{
    return start_game(*state, (rk_game_request){0});
}

static void a_new_game_is_like_the_one_on_the_board(void **state)
{
    rk_session *session = start_game(
        *state, (rk_game_request){.variant = "ultima", .difficulty = "easy", .clock = "5+3"});
    assert_form(session, FORM("new"),
                "variant=ultima opponent=computer colour=white difficulty=easy");
    rk_session *next = submit(session, ACTION("new", VALUES({"colour", "black"})));
    assert_form(next, FORM("new"), "variant=ultima opponent=computer colour=black difficulty=easy");
    assert_int_equal(session_record(next)->control.increment, 3000);
}

static void any_rating_is_a_difficulty(void **state)
{
    rk_session *session = start_usual(state);
    assert_form(session, FORM("new", VALUES({"difficulty", "1275"})), " difficulty=1275");
    assert_form(session, FORM("new", VALUES({"difficulty", "2801"})), " difficulty=normal");
    rk_session *next = submit(session, ACTION("new", VALUES({"difficulty", "1275"})));
    assert_form(next, FORM("new"), " difficulty=1275");
}

static void fields_follow_what_has_been_entered(void **state)
{
    rk_session *session = start_usual(state);
    assert_form(session, FORM("new", VALUES({"opponent", "human"})), "(difficulty=normal)");
    assert_form(session, FORM("new", VALUES({"difficulty", "godlike"})), " difficulty=normal");
    assert_form(session, FORM("new", VALUES({"clock", "other"})), "clock=other time=20+10");
    assert_form(session, FORM("new", VALUES({"clock", "other"}, {"time", "7\x1b"})),
                "time=7\xef\xbf\xbd");
}

static void a_clock_of_ones_own_is_typed_and_shown_again(void **state)
{
    rk_session *next =
        submit(start_usual(state), ACTION("new", VALUES({"clock", "other"}, {"time", "7+1"})));
    assert_int_equal(session_record(next)->control.initial, 420000);
    assert_form(next, FORM("new"), "clock=other time=7+1");
    next = submit(next, ACTION("new", VALUES({"clock", "none"}, {"time", "7+1"})));
    assert_int_equal(session_record(next)->control.initial, 0);
}

static void a_field_that_is_left_out_keeps_the_value_that_it_shows(void **state)
{
    rk_session *next = submit(start_usual(state), ACTION("new", VALUES({"clock", "other"})));
    assert_form(next, FORM("new"), "clock=other time=20+10");
}

static void wrong_values_start_no_game(void **state)
{
    rk_session *session = start_usual(state);
    assert_refused(session, ACTION("new", VALUES({"clock", "other"}, {"time", "7"})), "bad_config");
    assert_refused(session, ACTION("new", VALUES({"colour", "green"})), "bad_config");
    assert_refused(session, ACTION("new", VALUES({"flavour", "mint"})), "bad_request");
    assert_null(((app *)*state)->sessions->next);
    rk_problem problem = {0};
    assert_null(host_api.form(session, &FORM("undo"), &problem));
    assert_string_equal(problem.code, "not_found");
}

static void a_scripts_path_stays_out_of_the_form_and_in_the_game(void **state)
{
    static const char path[] = BUILD_DIR "/share/rookery/ai-scripts/levels/easy.lua";
    rk_session *session = start_game(*state, (rk_game_request){.difficulty = path});
    const rk_form *form = host_api.form(session, &FORM("new"), NULL);
    char *json = rk_json(*state)->form(form);
    assert_null(strstr(json, BUILD_DIR));
    free(json);
    host_api.free_form(form);
    assert_form(session, FORM("new"), " difficulty= ");
    rk_session *next = submit(session, ACTION("new", VALUES({"difficulty", ""})));
    assert_string_equal(session_setup(next)->players[RK_BLACK].level, path);
}

static void settings_change_now_and_in_the_file(void **state)
{
    char path[] = P_tmpdir "/rookery-XXXXXX";
    close(mkstemp(path));
    keep_settings_in(*state, path);
    rk_session *session = start_usual(state);
    assert_form(session, FORM("settings"), "ui.language=en ui.show_moves=true");
    assert_form(session, FORM("settings", .themed = true), "ui.language=en ui.theme=");
    assert_form(session, FORM("settings", .themed = true), "ui.board=wood ui.large_text=false");
    assert_null(submit(session, ACTION("settings", VALUES({"ui.show_moves", "false"}))));
    assert_form(session, FORM("settings"), "ui.show_moves=false");
    rk_text file = {0};
    assert_true(text_file_read(path, "bad_config", &file, NULL));
    unlink(path);
    assert_string_equal(file.bytes, "[ui]\nshow_moves = false\n");
    rk_text_free(&file);
}

static void one_wrong_setting_changes_none(void **state)
{
    rk_session *session = start_usual(state);
    assert_refused(session,
                   ACTION("settings", VALUES({"ui.show_moves", "false"}, {"ui.coach", "perhaps"})),
                   "bad_config");
    assert_form(session, FORM("settings"), "ui.show_moves=true");
}

static void a_client_changes_no_setting_of_the_server(void **state)
{
    rk_session *session = start_game(*state, (rk_game_request){.flags = RK_SESSION_REMOTE});
    assert_refused(session, ACTION("settings", VALUES({"ui.show_moves", "false"})), "forbidden");
    assert_form(session, FORM("settings"), "ui.show_moves=true");
}

static void only_a_first_start_is_welcomed(void **state)
{
    app *owner = *state;
    rk_session *session = start_usual(state);
    assert_null(host_api.first_action(session)); /* the answer would be forgotten */
    settings_put(&owner->settings, SETTING_PERSISTENCE, strdup("true"), NULL);
    assert_string_equal(host_api.first_action(session)->name, "welcome");
    assert_form(session, FORM("welcome"), "level=learn");
    assert_refused(session, ACTION("welcome", VALUES({"level", "godlike"})), "bad_request");

    rk_session *next = submit(session, ACTION("welcome", VALUES({"level", "1700"})));
    assert_string_equal(session_setup(next)->players[RK_BLACK].level, "1700");
    assert_string_equal(host_api.setting(*state, "ai.difficulty"), "even");
    assert_form(next, FORM("new"), "difficulty=even");
    rk_session *other = submit(next, ACTION("new", VALUES({"variant", "ultima"})));
    assert_string_equal(session_setup(other)->players[RK_BLACK].level, "1000");
    assert_null(host_api.first_action(next));
    assert_refused(next, ACTION("welcome"), "not_found");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_new_game_is_like_the_one_on_the_board),
        HOST_TEST(any_rating_is_a_difficulty),
        HOST_TEST(fields_follow_what_has_been_entered),
        HOST_TEST(a_clock_of_ones_own_is_typed_and_shown_again),
        HOST_TEST(a_field_that_is_left_out_keeps_the_value_that_it_shows),
        HOST_TEST(wrong_values_start_no_game),
        HOST_TEST(a_scripts_path_stays_out_of_the_form_and_in_the_game),
        HOST_TEST(settings_change_now_and_in_the_file),
        HOST_TEST(one_wrong_setting_changes_none),
        HOST_TEST(a_client_changes_no_setting_of_the_server),
        HOST_TEST(only_a_first_start_is_welcomed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
