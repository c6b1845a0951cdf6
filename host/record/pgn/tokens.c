#include "record/pgn/tokens.h"

#include <ctype.h>
#include <string.h>

static const char *skip_space(const char *text)
{
    return text + pgn_space_length(text);
}

static bool next_line(pgn_tokens *self)
{
    size_t length = 0;
    if (self->rest)
        self->rest =
            self->stream ? text_stream_line(self->stream, &length, &self->stream_problem) : NULL;
    if (self->rest && self->keeping) {
        rk_text_add_bytes(&self->kept, "\n", 1);
        rk_text_add_bytes(&self->kept, self->rest, length);
        self->keeping = self->kept.length <= 2 * (size_t)PGN_MAX_COMMENT_BYTES;
    }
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

/* Adds as much of a value as the line holds, and steps past it. Returns whether the tag ended. */
static bool read_value(pgn_tokens *self, const char *text, bool curled)
{
    const char *uncopied = text;
    const char *after = NULL;
    for (; *text && !(after = after_tag(text, curled)); text++)
        if (is_escape(text)) {
            rk_text_add_bytes(&self->text, uncopied, (size_t)(text - uncopied));
            uncopied = ++text;
        }
    rk_text_add_bytes(&self->text, uncopied, (size_t)(text - uncopied));
    self->rest = after ? after : "";
    return after != NULL;
}

/* A tag that its line left open goes on in the next if that closes it. Otherwise it only lacks its
 * quotation mark or its bracket. */
static void finish_tag(pgn_tokens *self, bool curled)
{
    self->mended = true;
    if (next_line(self) && *skip_space(self->rest) != '[' && strstr(self->rest, "\"]")) {
        rk_text_add(&self->text, " ");
        read_value(self, self->rest, curled);
        return;
    }
    while (self->text.length > 0 && strchr("\"] \t", self->text.bytes[self->text.length - 1]))
        rk_text_cut(&self->text, self->text.length - 1);
    if (self->rest && *self->rest == '%')
        self->rest = "";
}

static pgn_token_kind read_bad_tag(pgn_tokens *self)
{
    size_t length = 0;
    for (bool quoted = false; self->rest[length] && (quoted || self->rest[length] != ']'); length++)
        quoted ^= self->rest[length] == '"';
    length += self->rest[length] == ']';
    rk_text_add_bytes(&self->text, self->rest, length);
    self->rest += length;
    return PGN_BAD_TAG;
}

static pgn_token_kind read_tag(pgn_tokens *self)
{
    const char *name;
    size_t name_length;
    const char *value = find_value(self->rest + 1, &name, &name_length);
    if (!value)
        return read_bad_tag(self);
    memcpy(self->tag_name, name, name_length);
    self->tag_name[name_length] = '\0';
    self->mended = false;
    bool curled = value[-1] != '"';
    if (!read_value(self, value, curled))
        finish_tag(self, curled);
    return PGN_TAG;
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
    size_t most = self->unlimited ? SIZE_MAX : PGN_MAX_COMMENT_BYTES;
    self->rest++;
    for (size_t total = 0;;) {
        const char *end = strchrnul(self->rest, '}');
        size_t length = (size_t)(end - self->rest);
        total += length;
        if (total <= most)
            rk_text_add_bytes(&self->text, self->rest, length);
        if (*end) {
            self->rest = end + 1;
            return total <= most ? PGN_COMMENT : PGN_LONG_COMMENT;
        }
        if (++total <= most)
            rk_text_add(&self->text, " ");
        if (!next_line(self) || begins_game(self->rest, length == 0))
            return PGN_UNCLOSED_COMMENT;
    }
}

static pgn_token_kind read_token(pgn_tokens *self)
{
    self->start = self->rest;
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

void pgn_tokens_lift_limits(pgn_tokens *self, bool lifted)
{
    self->unlimited = lifted;
    if (self->stream)
        text_stream_allow_long_lines(self->stream, lifted);
}

void pgn_tokens_keep(pgn_tokens *self)
{
    rk_text_cut(&self->kept, 0);
    self->keeping =
        self->kind == PGN_NUMBER || self->kind == PGN_MOVE || self->kind == PGN_NULL_MOVE;
    if (self->keeping)
        rk_text_add(&self->kept, self->start);
}

void pgn_tokens_spell(const pgn_tokens *self, rk_text *text)
{
    if (text->length > 0 && self->kind != PGN_CLOSE && text->bytes[text->length - 1] != '(')
        rk_text_add_bytes(text, " ", 1);
    if (self->kind == PGN_COMMENT)
        rk_text_add(text, rk_text_get(&self->text));
    else if (self->kind != PGN_UNCLOSED_COMMENT && self->kind != PGN_LONG_COMMENT)
        rk_text_add_bytes(text, self->start, (size_t)(self->rest - self->start));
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
    *self = (pgn_tokens){.rest = line, .unlimited = true};
    pgn_tokens_advance(self);
}

void pgn_tokens_close(pgn_tokens *self)
{
    text_stream_close(self->stream);
    rk_text_free(&self->own_lines);
    rk_text_free(&self->text);
    rk_text_free(&self->kept);
}
