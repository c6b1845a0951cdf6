#include "base/ini.h"

#include "base/report.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <ini.h>
#include <stdio.h>
#include <string.h>

/* Text pasted from a web page or typed in Korean has spaces that look like the plain one. */
static const char *const blanks[] = {" ", "\t", "\u00a0", "\u3000"};
static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

static const char *skip_blanks(const char *text)
{
    for (size_t i = 0; i < RK_COUNT(blanks);) {
        bool found = strncmp(text, blanks[i], strlen(blanks[i])) == 0;
        text += found ? strlen(blanks[i]) : 0;
        i = found ? 0 : i + 1;
    }
    return text;
}

/* Where the text from `start` to `end` stops, less its last blanks. */
static const char *trimmed_end(const char *start, const char *end)
{
    const char *last = start;
    while ((start = skip_blanks(start)) < end)
        last = ++start;
    return last;
}

static int trimmed_length(const char *text)
{
    return (int)(trimmed_end(text, text + strlen(text)) - text);
}

/* inih splits a line after 199 bytes, joins indented lines and keeps quotes. So it is shown each
 * line without indentation and only as far as the `=`, and the value is read from the whole line.
 */
typedef struct reading {
    const char *text;
    const char *next_line;
    const char *value; /* on the current line */
    int line, failed_line;
    ini_visitor *visit;
    void *context;
    rk_problem *problem;
} reading;

static char *next_line(char *buffer, int size, void *stream)
{
    reading *self = stream;
    if (!*self->next_line || self->failed_line)
        return NULL;
    const char *start = skip_blanks(self->next_line);
    const char *end = strchrnul(start, '\n');
    self->next_line = end + (*end != '\0');
    self->line++;

    size_t length = strcspn(start, *start == '[' ? "\n" : "=:\n");
    length += start + length < end;
    self->value = skip_blanks(start + length);
    /* What is still too long is a comment, or else is refused for lack of its ] or =. */
    snprintf(buffer, (size_t)size, "%.*s", (int)length, start);
    return buffer;
}

static const char *closing_quote(const char **value)
{
    for (size_t i = 0; i < RK_COUNT(quotes); i++)
        if (strncmp(*value, quotes[i][0], strlen(quotes[i][0])) == 0) {
            *value += strlen(quotes[i][0]);
            return quotes[i][1];
        }
    return NULL;
}

static bool starts_comment(const char *place)
{
    return (*place == ';' || *place == '#') && strchr(" \t", place[-1]);
}

static bool read_value(const reading *self, ini_entry *entry, rk_text *value)
{
    const char *start = self->value;
    const char *line_end = strchrnul(start, '\n');
    const char *quote = closing_quote(&start);
    const char *end = start;
    if (quote) {
        end = memmem(start, (size_t)(line_end - start), quote, strlen(quote));
        if (!end)
            return RK_FAIL(self->problem, "bad_config", "The closing quote is missing.");
        const char *after = end + strlen(quote);
        if (!strchr(";#\n", *skip_blanks(after)))
            return RK_FAIL(self->problem, "bad_config", "There is text after the closing quote.");
    } else {
        while (end < line_end && !starts_comment(end))
            end++;
        entry->maybe_comment = end < line_end && !strchr(" \t;#\n", end[1]);
        end = trimmed_end(start, end);
    }
    rk_text_add_bytes(value, start, (size_t)(end - start));
    entry->value = rk_text_get(value);
    entry->start = (size_t)(self->value - self->text);
    entry->end = (size_t)(end - self->text) + (quote ? strlen(quote) : 0);
    return true;
}

static bool check_utf8(const ini_entry *entry, rk_problem *problem)
{
    return (rk_utf8_is_valid(entry->key) && rk_utf8_is_valid(entry->value)) ||
           RK_FAIL(problem, "bad_config", "This line is not UTF-8. Save the file as UTF-8.");
}

static int handle_entry(void *user, const char *section, const char *name, const char *unused)
{
    (void)unused;
    reading *self = user;
    section = skip_blanks(section);
    rk_text key = {0};
    rk_text value = {0};
    rk_text_printf(&key, "%.*s%s%.*s", trimmed_length(section), section, *section ? "." : "",
                   trimmed_length(name), name);
    ini_entry entry = {.key = rk_text_get(&key), .line = self->line, .sectionless = !*section};
    bool read = read_value(self, &entry, &value) &&
                (!(key.failed || value.failed) || rk_out_of_memory(self->problem)) &&
                check_utf8(&entry, self->problem) &&
                self->visit(self->context, &entry, self->problem);
    if (!read)
        self->failed_line = self->line;
    rk_text_free(&key);
    rk_text_free(&value);
    return read;
}

bool ini_each(const char *text, const char *name, ini_visitor *visit, void *context,
              rk_problem *problem)
{
    reading self = {text, text, .visit = visit, .context = context, .problem = problem};
    int first_fault = ini_parse_stream(next_line, &self, handle_entry, &self);
    if (first_fault == 0)
        return true;
    if (first_fault != self.failed_line)
        RK_FAIL(problem, "bad_config", "This line is neither [section] nor name = value.");
    return problem_locate_line(problem, name, (uint64_t)first_fault);
}

static bool is_one_line(const char *value)
{
    rk_text harmless = {0};
    rk_text_add_harmless(&harmless, value);
    bool same = strcmp(rk_text_get(&harmless), value) == 0;
    rk_text_free(&harmless);
    return same;
}

static bool needs_quotes(const char *value)
{
    for (size_t i = 0; i < RK_COUNT(blanks); i++)
        if (strstr(value, blanks[i]))
            return true;
    return strpbrk(value, ";#'\"") || closing_quote(&value);
}

bool ini_add_value(rk_text *text, const char *value)
{
    if (!is_one_line(value))
        return false;
    if (!needs_quotes(value)) {
        rk_text_add(text, value);
        return true;
    }
    for (size_t i = 0; i < RK_COUNT(quotes); i++)
        if (!strstr(value, quotes[i][1])) {
            rk_text_printf(text, "%s%s%s", quotes[i][0], value, quotes[i][1]);
            return true;
        }
    return false;
}
