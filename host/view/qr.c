#include "view/qr.h"

#include <qrencode.h>

/* Half of what the standard asks, which phones read, so that a code fits in 24 lines. */
enum { MARGIN = 2 };

uint32_t qr_write(rk_text *modules, const char *text)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    modules->failed |= !code;
    int size = code ? code->width : 0;
    for (int i = 0; i < size * size; i++)
        rk_text_add(modules, code->data[i] & 1 ? "1" : "0");
    QRcode_free(code);
    return (uint32_t)size;
}

static bool is_light(const char *modules, int size, int x, int y)
{
    return x < 0 || y < 0 || x >= size || y >= size || modules[y * size + x] != '1';
}

void qr_write_blocks(rk_text *lines, const char *modules, uint32_t size)
{
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};
    int width = (int)size;
    for (int y = -MARGIN; y < width + MARGIN; y += 2) {
        for (int x = -MARGIN; x < width + MARGIN; x++)
            rk_text_add(lines,
                        blocks[is_light(modules, width, x, y)][is_light(modules, width, x, y + 1)]);
        rk_text_add(lines, "\n");
    }
}
