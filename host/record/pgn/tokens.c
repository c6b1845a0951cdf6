#include "record/pgn/tokens.h"

#include <ctype.h>
#include <string.h>

static const char *skip_space(const char *text)
{
    return text + pgn_space_length(text);
}

static bool next_line(pgn_tokens *self)
{
    size_t length;
    if (self->rest)
        self->rest =
            self->stream ? text_stream_line(self->stream, &length, &self->stream_problem) : NULL;
    return self->rest != NULL;
}

/* A word processor curls quotation marks. */
static size_t quote_length(const char *text)
{
    if (*text == '"')
        return 1;
    bool curled = strncmp(text, "“", strlen("“")) == 0 || strncmp(text, "”", strlen("”")) == 0;
    return curled ? strlen("“") : 0;
}

/* Given what follows a bracket: where the tag's value begins, or NULL if this is no tag. */
static const char *find_value(const char *text, const char **name, size_t *name_length)
{
    *name = text = skip_space(text);
    while (isalnum((unsigned char)*text) || *text == '_' || *text == '-')
        text++;
    *name_length = (size_t)(text - *name);
    text = skip_space(text);
    size_t quote = quote_length(text);
    return quote && *name_length > 0 && *name_length < PGN_TAG_NAME_SIZE ? text + quote : NULL;
}

/* What follows the tag if its value ends here, or else NULL. Many programs leave the quotation
 * marks inside a value unescaped, so only one before the bracket ends it. */
static const char *after_tag(const char *text, bool curled)
{
    size_t quote = curled ? quote_length(text) : *text == '"';
    if (!quote)
        return NULL;
    text = skip_space(text + quote);
    return *text == ']' ? text + 1 : NULL;
}

/* The backslash in [Site "C:\"] escapes nothing. */
static bool is_escape(const char *text)
{
    if (text[0] != '\\' || (text[1] != '\\' && text[1] != '"'))
        return false;
    const char *after = after_tag(text + 1, false);
    return !after || *skip_space(after);
}

static pgn_token_kind read_tag(pgn_tokens *self)
{
    const char *name;
    size_t name_length;
    const char *text = find_value(self->rest + 1, &name, &name_length);
    self->rest = "";
    if (!text)
        return PGN_BAD_TAG;
    memcpy(self->tag_name, name, name_length);
    self->tag_name[name_length] = '\0';

    bool curled = text[-1] != '"';
    for (const char *uncopied = text; *text; text++) {
        const char *after = after_tag(text, curled);
        if (!after && !is_escape(text))
            continue;
        rk_text_add_bytes(&self->text, uncopied, (size_t)(text - uncopied));
        if (after) {
            self->rest = after;
            return PGN_TAG;
        }
        uncopied = ++text;
    }
    return PGN_BAD_TAG;
}

/* A comment that was never closed must not swallow the games after it. */
static bool begins_game(const char *line, bool after_empty_line)
{
    const char *name;
    size_t name_length;
    return *line == '[' && find_value(line + 1, &name, &name_length) && !strchr(line, '}') &&
           (after_empty_line || strncmp(name, "Event ", strlen("Event ")) == 0);
}

static pgn_token_kind read_comment(pgn_tokens *self)
{
    self->rest++;
    for (size_t total = 0;;) {
        const char *end = strchrnul(self->rest, '}');
        size_t length = (size_t)(end - self->rest);
        total += length;
        if (total <= PGN_MAX_COMMENT_BYTES)
            rk_text_add_bytes(&self->text, self->rest, length);
        if (*end) {
            self->rest = end + 1;
            return total <= PGN_MAX_COMMENT_BYTES ? PGN_COMMENT : PGN_LONG_COMMENT;
        }
        if (++total <= PGN_MAX_COMMENT_BYTES)
            rk_text_add(&self->text, " ");
        if (!next_line(self) || begins_game(self->rest, length == 0))
            return PGN_UNCLOSED_COMMENT;
    }
}

static pgn_token_kind read_token(pgn_tokens *self)
{
    switch (*self->rest) {
    case '[':
        rk_text_cut(&self->text, 0);
        return read_tag(self);
    case '{':
        rk_text_cut(&self->text, 0);
        return read_comment(self);
    case ';':
        rk_text_cut(&self->text, 0);
        rk_text_add(&self->text, self->rest + 1);
        self->rest = "";
        return PGN_COMMENT;
    case '(':
    case ')':
        return *self->rest++ == '(' ? PGN_OPEN : PGN_CLOSE;
    default:
        return pgn_word_read(&self->rest, &self->word);
    }
}

static bool find_token(pgn_tokens *self)
{
    while (self->rest && !*(self->rest = skip_space(self->rest)) && next_line(self)) {
        self->after_empty_line |= !*skip_space(self->rest);
        if (strncmp(self->rest, PGN_OWN_LINE_PREFIX, strlen(PGN_OWN_LINE_PREFIX)) == 0)
            rk_text_printf(&self->own_lines, "%s\n", self->rest + strlen(PGN_OWN_LINE_PREFIX));
        if (*self->rest == '%')
            self->rest = "";
    }
    return self->rest != NULL;
}

void pgn_tokens_advance(pgn_tokens *self)
{
    self->after_empty_line = false;
    do {
        bool found = find_token(self);
        self->line = self->stream ? text_stream_line_number(self->stream) : 1;
        self->kind = found ? read_token(self) : PGN_END;
    } while (self->kind == PGN_FILLER);
}

void pgn_tokens_skip_line(pgn_tokens *self)
{
    if (self->rest)
        self->rest = "";
    pgn_tokens_advance(self);
}

void pgn_tokens_open(pgn_tokens *self, text_stream *stream, const rk_voice *voice)
{
    *self = (pgn_tokens){.stream = stream, .stream_problem.voice = voice, .rest = ""};
    pgn_tokens_advance(self);
}

void pgn_tokens_open_line(pgn_tokens *self, const char *line)
{
    *self = (pgn_tokens){.rest = line};
    pgn_tokens_advance(self);
}

void pgn_tokens_close(pgn_tokens *self)
{
    text_stream_close(self->stream);
    rk_text_free(&self->own_lines);
    rk_text_free(&self->text);
}
