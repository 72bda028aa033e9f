// A Windows console decodes output by its code page, such as GBK, and ours is UTF-8. This file needs no Qt.
#pragma once

#include <cstdio>

// Writes to stdout or stderr, or else sets errno and returns false. A Windows console is switched to UTF-8
// until the program ends, even by Ctrl+C.
bool writeUtf8(std::FILE *stream, const void *bytes, size_t size);
