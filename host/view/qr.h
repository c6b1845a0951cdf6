/* A text as a QR code. See rk_link for both forms. */
#ifndef HOST_VIEW_QR_H
#define HOST_VIEW_QR_H

#include <rookery/support/text.h>

/* Returns the code's size, or 0 and marks the text as failed. */
uint32_t qr_write(rk_text *modules, const char *text);

void qr_write_blocks(rk_text *lines, const char *modules, uint32_t size);

#endif
