#include "base/binary.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool map_open_file(int descriptor, byte_span *file)
{
    static const unsigned char nothing[1];
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : ENODEV;
        return false;
    }
    size_t size = (size_t)status.st_size;
    const unsigned char *at =
        size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : nothing;
    if (at == MAP_FAILED)
        return false;
    *file = (byte_span){at, at + size};
    return true;
}

bool binary_map(const char *path, byte_span *file)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    bool mapped = map_open_file(descriptor, file);
    close(descriptor);
    return mapped;
}

void binary_unmap(byte_span file)
{
    if (file.at != file.end)
        munmap((void *)file.at, binary_left(file));
}

void binary_add(rk_text *out, uint64_t number, size_t size)
{
    unsigned char bytes[sizeof number];
    for (size_t i = 0; i < size; i++)
        bytes[i] = (unsigned char)(number >> 8 * i);
    rk_text_add_bytes(out, (const char *)bytes, size);
}

bool binary_take_line(byte_span *bytes, const char *line)
{
    size_t length = strlen(line);
    if (binary_left(*bytes) <= length || memcmp(bytes->at, line, length) != 0 ||
        bytes->at[length] != '\n')
        return false;
    bytes->at += length + 1;
    return true;
}

void binary_peek_line(byte_span bytes, char *line, size_t size)
{
    size_t length = 0;
    while (length + 1 < size && bytes.at < bytes.end && *bytes.at != '\n')
        line[length++] = (char)*bytes.at++;
    line[length] = '\0';
}
