#include "input.h"

#include <rookery/support/utf8.h>

#include <errno.h>
#include <string.h>
#include <unistd.h>

void input_read(line_input *input)
{
    ssize_t count = read(input->descriptor, input->chunk, sizeof input->chunk);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    input->ended = count <= 0;
    input->next = 0;
    input->end = input->ended ? 0 : (size_t)count;
}

static void add_byte(input_line *line, char byte)
{
    if (byte == '\0')
        line->fault = LINE_NOT_TEXT;
    else if (line->length == INPUT_LINE_LIMIT)
        line->fault = LINE_TOO_LONG;
    else
        line->text[line->length++] = byte;
}

/* Also drops the byte order mark that a Windows editor adds. */
static void trim(input_line *line)
{
    static const char spaces[] = " \t";
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const char *start = line->text;
    if (strncmp(start, byte_order_mark, strlen(byte_order_mark)) == 0)
        start += strlen(byte_order_mark);
    start += strspn(start, spaces);

    line->length = strlen(start);
    while (line->length > 0 && strchr(spaces, start[line->length - 1]))
        line->length--;
    memmove(line->text, start, line->length);
    line->text[line->length] = '\0';
}

static void end_line(input_line *line)
{
    trim(line);
    if (line->fault == LINE_SOUND && !rk_utf8_is_valid(line->text))
        line->fault = LINE_NOT_TEXT;
    line->complete = true;
}

const input_line *input_peek(line_input *input)
{
    input_line *line = &input->line;
    while (!line->complete && input->next < input->end) {
        char byte = input->chunk[input->next++];
        bool ends_a_pair = byte == '\n' && input->after_return;
        input->after_return = byte == '\r';
        if (ends_a_pair)
            continue;
        if (byte == '\n' || byte == '\r')
            end_line(line);
        else
            add_byte(line, byte);
    }
    if (!line->complete && input->ended && (line->length > 0 || line->fault != LINE_SOUND))
        end_line(line);
    return line->complete ? line : NULL;
}

void input_skip(line_input *input)
{
    input->line = (input_line){0};
}
