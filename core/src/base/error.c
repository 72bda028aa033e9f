#include "base/error.h"

void mz_error_quote(maze_error *error, const char *text, size_t length)
{
    if (!error || !text)
        return;
    if (length >= sizeof error->text) {
        length = sizeof error->text - 1;
        while (length > 0 && (text[length] & 0xc0) == 0x80)
            length--;
    }
    memcpy(error->text, text, length);
    error->text[length] = '\0';
}
