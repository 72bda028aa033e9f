#ifndef MAZE_PICTURE_H
#define MAZE_PICTURE_H

#include <stddef.h>
#include <stdint.h>

/* Grey pixels from the top left, 0 for black and 255 for white. The library decodes no picture files. */
typedef struct maze_picture {
    const uint8_t *pixels;
    int32_t width, height;
    size_t stride; /* bytes from one row to the next */
} maze_picture;

#endif
