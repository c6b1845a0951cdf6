#include "seats/lua/sandbox/place.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *place_chunk_name(script_kind script)
{
    return script == SCRIPT_LEVEL ? "=level" : "=personality";
}

/* Messages show a chunk's name without its sign. */
static const char *shown_name(script_kind script)
{
    return place_chunk_name(script) + 1;
}

place place_in_chunk(const char *chunk_name, int line)
{
    for (script_kind script = SCRIPT_LEVEL; script <= SCRIPT_PERSONALITY; script++)
        if (strcmp(chunk_name, place_chunk_name(script)) == 0)
            return (place){script, line > 0 ? line : 1};
    return HERE;
}

place place_running(lua_State *lua)
{
    place found = HERE;
    lua_Debug frame;
    for (int level = 0; !found.line && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        found = place_in_chunk(frame.source, frame.currentline);
    }
    return found;
}

place place_of_function(lua_State *lua, int index)
{
    lua_Debug function;
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &function);
    return place_in_chunk(function.source, function.linedefined);
}

place place_read(const char **message)
{
    for (script_kind script = SCRIPT_LEVEL; script <= SCRIPT_PERSONALITY; script++) {
        size_t length = strlen(shown_name(script));
        if (strncmp(*message, shown_name(script), length) != 0 || (*message)[length] != ':')
            continue;
        char *end;
        long line = strtol(*message + length + 1, &end, 10);
        if (line > 0 && line <= INT_MAX && strncmp(end, ": ", 2) == 0) {
            *message = end + 2;
            return (place){script, (int)line};
        }
    }
    return HERE;
}

void place_push_message(lua_State *lua, place where, const char *message)
{
    lua_pushfstring(lua, "%s:%d: %s", shown_name(where.script), where.line, message);
}

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

/* The length of the comment, one-line string, name or other character that `code` starts with. */
static size_t token_length(const char *code)
{
    if (strncmp(code, "--", 2) == 0)
        return strcspn(code, "\n");
    if (*code == '"' || *code == '\'') {
        size_t end = 1 + strcspn(code + 1, (const char[]){*code, '\n', '\0'});
        return code[end] == *code ? end + 1 : end;
    }
    size_t length = name_length(code);
    return length > 0 ? length : 1;
}

place place_of_word(const char *source, place start, const char *word)
{
    size_t word_length = strlen(word);
    place earlier = start;
    for (int line = 1; *source; line += *source == '\n', source += token_length(source)) {
        if (token_length(source) != word_length || strncmp(source, word, word_length) != 0)
            continue;
        if (line >= start.line)
            return (place){start.script, line};
        earlier.line = line;
    }
    return earlier;
}
