#include <rookery/support/utf8.h>

#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

uint32_t rk_utf8_next(const char **text)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const char *start = *text;
    uint32_t character = (unsigned char)*start;
    if (character == 0)
        return 0;
    ++*text;
    if (character < 0x80)
        return character;
    if (character < 0xc0 || character >= 0xf8)
        return RK_REPLACEMENT_CHARACTER;

    int length = 2 + (character >= 0xe0) + (character >= 0xf0);
    character &= 0x7fU >> length;
    for (int i = 1; i < length; i++) {
        if (!is_continuation(start[i]))
            return RK_REPLACEMENT_CHARACTER;
        character = character << 6 | ((unsigned char)start[i] & 0x3fU);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest[length] || character > 0x10ffff || surrogate)
        return RK_REPLACEMENT_CHARACTER;
    *text = start + length;
    return character;
}

size_t rk_utf8_encode(uint32_t character, char bytes[RK_UTF8_MAX])
{
    static const uint32_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(lead[length] | character);
    return length;
}

bool rk_utf8_is_valid(const char *text)
{
    while (*text) {
        const char *start = text;
        if (rk_utf8_next(&text) == RK_REPLACEMENT_CHARACTER && text == start + 1)
            return false;
    }
    return true;
}

bool rk_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

bool rk_copy(char *buffer, size_t size, const char *text)
{
    size_t length = strnlen(text, size);
    bool fits = length < size;
    if (!fits) {
        length = size - 1;
        while (length > 0 && is_continuation(text[length]))
            length--;
    }
    memmove(buffer, text, length);
    buffer[length] = '\0';
    return fits;
}
