#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

static const fuzz_target targets[] = {
    {"maze", fuzz_formats, {"maze"}},
    {"art", fuzz_formats, {"line-art", "micromouse"}},
    {"tiles", fuzz_formats, {"text", "csv"}},
    {"tables", fuzz_formats, {"mazedata", "movingai", "micromouse-numbers", "micromouse-binary"}},
    {"courses", fuzz_formats, {"ber", "hex-digits", "two-matrices"}},
    {"cells", fuzz_cell_list, {NULL}},
    {"pack", fuzz_mazepack, {NULL}},
    {"detect", fuzz_detection, {NULL}},
    {"picture", fuzz_picture, {NULL}},
    {"trace", fuzz_tracing, {NULL}},
    {"names", fuzz_class_list, {NULL}},
    {"mouse", fuzz_mouse_protocol, {NULL}},
    {"id", fuzz_id, {NULL}},
    {"stored", fuzz_stored, {NULL}}};

const fuzz_target *fuzz_target_at(size_t index)
{
    return index < MZ_COUNT(targets) ? &targets[index] : NULL;
}

const fuzz_target *fuzz_target_named(const char *name)
{
    for (size_t i = 0; name && i < MZ_COUNT(targets); i++)
        if (strcmp(targets[i].name, name) == 0)
            return &targets[i];
    return NULL;
}

void broken(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: broken: %s\n", file, line, condition);
    abort();
}
