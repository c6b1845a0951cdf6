/* The input is the value of each HTTP header that we read ourselves, and a list of origins. */
#include "fuzzing.h"

#include "guards.h"
#include "language.h"

#include <string.h>

#define TOKEN "open-sesame"

static void read_as_headers(const fuzz_input *input)
{
    const char *text = input->text;
    const rk_voice *voice = language_negotiate(&input->owner->host, text);
    REQUIRE(!voice || strcasestr(text, voice->language) || strchr(text, '*'), text);

    const guards server = {"127.0.0.1", "study", "https://club.example", TOKEN, .loopback = true};
    REQUIRE(guards_accept_token(&server, text) == (strcmp(text, TOKEN) == 0), text);
    REQUIRE(!guards_accept_token(&server, guards_bearer_token(text)) || strstr(text, TOKEN), text);
    REQUIRE(!guards_accept_cookies(&server, text) || strstr(text, "rookery_token="), text);
    REQUIRE(guards_list_origin(&server, text) == (strcasecmp(text, server.origins) == 0), text);
    REQUIRE(!guards_is_own_origin(text, "study:8064") || strcasecmp(text, "http://study:8064") == 0,
            text);
    guards_is_own_origin("http://study:8064", text);

    const guards open = {"127.0.0.1", "study", "", "", .loopback = true};
    bool is_address = strchr("[0123456789", *text) != NULL;
    REQUIRE(!guards_know_host(&open, text) || is_address || strcasestr(text, "localhost") ||
                strcasestr(text, open.machine),
            text);
}

static void read_as_settings(const fuzz_input *input)
{
    const guards server = {"127.0.0.1", "study", input->text, input->text, .loopback = true};
    rk_problem problem = {.voice = input->voice};
    if (!guards_check(&server, &problem))
        require_reason(&problem);
    guards_list_origin(&server, "https://club.example");
    rk_text cookie = {0};
    guards_add_cookie(&server, &cookie);
    REQUIRE(!*server.token || guards_accept_cookies(&server, rk_text_get(&cookie)), server.token);
    rk_text_free(&cookie);
}

void fuzz(const fuzz_input *input)
{
    read_as_headers(input);
    read_as_settings(input);
}
