#include "unit.h"

#include "base/text_stream.h"

#include <rookery/support/text.h>

#include <stdlib.h>

#define BYTES(literal) literal, sizeof(literal) - 1

/* The lines, each followed by a bar, and then the problem if there is one. */
static void assert_reads(const char *bytes, size_t size, const char *expected)
{
    rk_problem problem = {0};
    text_stream *stream = text_stream_open_bytes(bytes, size, "my", "bad", &problem);
    text_stream_set_second_encoding(stream, "windows-1252");
    rk_text read = {0};
    size_t length;
    for (const char *line; (line = text_stream_line(stream, &length, &problem));) {
        assert_int_equal(length, strlen(line));
        rk_text_printf(&read, "%s|", line);
    }
    assert_int_equal(text_stream_failed(stream), problem.code[0] != '\0');
    rk_text_add(&read, problem.detail);
    assert_string_equal(rk_text_get(&read), expected);
    rk_text_free(&read);
    text_stream_close(stream);
}

TEST(any_line_end_ends_a_line)
{
    assert_reads(BYTES(""), "");
    assert_reads(BYTES("a\nb\r\nc\rd\n\ne"), "a|b|c|d||e|");
    assert_reads(BYTES("\xef\xbb\xbf[\n\xef\xbb\xbf[\r\n\x1a"), "[|[||");
}

TEST(each_encoding_becomes_utf8)
{
    assert_reads(BYTES("\xff\xfe[\0\x5c\xd5\r\0\n\0x\0"), "[한|x|");
    assert_reads(BYTES("\xfe\xff\0[\xd5\x5c\0\n"), "[한|");
    assert_reads(BYTES("H\xfc"
                       "bner \x96 \xc4\xe4nekoski\n\xc1lvarez"),
                 "Hübner – Äänekoski|Álvarez|");
    assert_reads(BYTES("\xc3\xa9\nN\xc7\xc3O \x81!"), "Ã©|NÇÃO \ufffd!|");
    assert_reads(BYTES("한글 é\n\xed\x95"), "한글 é|\xed\x95|");
}

TEST(a_line_end_may_straddle_two_blocks)
{
    enum { SIZE = 3 * 40000 };
    rk_text bytes = {0};
    rk_text expected = {0};
    while (bytes.length < SIZE) {
        rk_text_add(&bytes, "x\r\n");
        rk_text_add(&expected, "x|");
    }
    assert_reads(bytes.bytes, bytes.length, expected.bytes);
    rk_text_free(&bytes);
    rk_text_free(&expected);
}

TEST(what_is_no_text_is_refused_at_its_line)
{
    assert_reads(BYTES("abc\nd\0e"), "abc|my:2: This is not a text file, or it is damaged.");
    assert_reads(BYTES("\xff\xfe[\0\n\0\x00\xdcx\0"),
                 "[|my:2: This is not a text file, or it is damaged.");
    size_t size = ((size_t)TEXT_LINE_MAX_MEGABYTES << 20) + 1;
    char *endless = test_malloc(size);
    assert_reads(memset(endless, 'x', size), size, "my:1: This line is longer than 4 MB.");
    test_free(endless);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_line_end_ends_a_line),
        cmocka_unit_test(each_encoding_becomes_utf8),
        cmocka_unit_test(a_line_end_may_straddle_two_blocks),
        cmocka_unit_test(what_is_no_text_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
