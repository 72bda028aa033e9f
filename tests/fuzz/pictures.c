/* Pixels as a maze, and as the mask for one. */
#include "frontend/pictures.h"
#include "fuzz.h"

#include <maze/generate.h>

#include <stdlib.h>

static void use_as_mask(const maze_picture *picture, size_t grid)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.grid = mz_grid_name_at(grid);
    recipe.width = recipe.height = 6;
    recipe.mask = picture;
    maze_map *maze = NULL;
    maze_error error = {0};
    const maze_status status = maze_generate(&recipe, NULL, &maze, &error);
    follow_up(status, maze, &error);
}

/* Each grey stands for a colour. The first pixels may also give corners and a size. */
static maze_status read_in_colour(const maze_picture *grey, const uint8_t *header, maze_map **maze,
                                  maze_error *error)
{
    const size_t count = grey->stride * (size_t)grey->height;
    uint8_t *pixels = malloc(3 * count);
    REQUIRE(pixels != NULL);
    for (size_t i = 0; i < 3 * count; i++)
        pixels[i] = grey->pixels[i / 3] >> i % 3 & 1 ? (uint8_t)~grey->pixels[i / 3] : grey->pixels[i / 3];
    mz_corners corners;
    mz_picture_options options = {0};
    if (header[1] & 128 && count >= 11) {
        const uint8_t *given = grey->pixels;
        for (int i = 0; i < 4; i++)
            corners.at[i] = (mz_point){(i == 1 || i == 2) * grey->width + given[2 * i] / 8.0 - 16,
                                       (i >= 2) * grey->height + given[2 * i + 1] / 8.0 - 16};
        options = (mz_picture_options){given[8] & 1 ? NULL : &corners, given[9] % 20, given[10] % 20};
    }
    const mz_colour_picture picture = {pixels, grey->width, grey->height, 3 * grey->stride, 3};
    mz_reading reading;
    mz_picture_findings findings;
    const maze_status status =
        mz_read_colour_picture(&picture, &options, NULL, &reading, &findings, maze, error);
    for (int stage = 0; stage < MZ_PICTURE_STAGES; stage++)
        REQUIRE(findings.confidence[stage] >= 0 && findings.confidence[stage] <= 1);
    free(pixels);
    return status;
}

bool fuzz_picture(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    const uint8_t *header = (const uint8_t *)data;
    if (size < 2 || header[0] == 0 || size - 2 < header[0])
        return false;
    const size_t columns = header[0], halves = 2 + (header[1] & 3U); /* so the zoom is 1 to 2.5 */
    const size_t width = columns * halves / 2, height = (size - 2) / columns * halves / 2;
    const bool blurred = header[1] & 4, masking = header[1] & 8;
    uint8_t *pixels = calloc(width, height);
    REQUIRE(pixels != NULL);
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++) {
            const uint8_t *source = header + 2 + 2 * y / halves * columns + 2 * x / halves;
            uint8_t *pixel = &pixels[y * width + x];
            *pixel = blurred && x > 0 && y > 0 ? (uint8_t)((6 * *source + pixel[-1] + *(pixel - width)) / 8)
                                               : *source;
        }
    const maze_picture picture = {pixels, (int32_t)width, (int32_t)height, width};
    if (masking)
        use_as_mask(&picture, header[1] >> 4 & 3U);
    maze_map *maze = NULL;
    maze_error error = {0};
    mz_reading reading;
    const maze_status status = header[1] & 64 ? read_in_colour(&picture, header, &maze, &error)
                                              : mz_read_picture(&picture, &reading, &maze, &error);
    free(pixels);
    return follow_up(status, maze, &error);
}
