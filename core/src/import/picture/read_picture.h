/* Mazes from pictures: squares of pixels give blocks, and thin lines on a regular pitch give thin walls. */
#ifndef MZ_READ_PICTURE_H
#define MZ_READ_PICTURE_H

#include "format/reading.h"

#include <maze/picture.h>

#endif
