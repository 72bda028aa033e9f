#include "first_person/texture.h"

#include "base/memory.h"

#include <string.h>

bool mz_texture_create(mz_texture *texture, int bits)
{
    *texture = (mz_texture){mz_allocate(((size_t)4 << 2 * bits) / 3, sizeof *texture->texels), bits};
    return texture->texels != NULL;
}

static uint32_t mean_of(const uint32_t *left, const uint32_t *right)
{
    const uint32_t four[] = {left[0], left[1], right[0], right[1]};
    uint32_t low = 0, high = 0;
    for (size_t i = 0; i < MZ_COUNT(four); i++) {
        low += four[i] & 0xff00ff;
        high += four[i] >> 8 & 0xff00ff;
    }
    return (low >> 2 & 0xff00ff) | (high << 6 & 0xff00ff00);
}

void mz_texture_shrink(const mz_texture *texture)
{
    for (int bits = texture->bits - 1; bits >= 0; bits--) {
        const uint32_t *from = mz_texels(texture, bits + 1);
        uint32_t *to = mz_texels(texture, bits);
        size_t side = (size_t)1 << bits;
        for (size_t x = 0; x < side; x++)
            for (size_t y = 0; y < side; y++)
                to[x * side + y] = mean_of(from + 4 * x * side + 2 * y, from + (4 * x + 2) * side + 2 * y);
    }
}

void mz_texture_free(mz_texture *texture)
{
    mz_release(texture->texels);
    texture->texels = NULL;
}

static void rows_to_columns(uint32_t *pixels, size_t side)
{
    for (size_t y = 0; y < side; y++)
        for (size_t x = 0; x < y; x++) {
            uint32_t held = pixels[y * side + x];
            pixels[y * side + x] = pixels[x * side + y];
            pixels[x * side + y] = held;
        }
}

const mz_texture *mz_texture_of(mz_sprite_textures *textures, mz_sprite sprite, int bits)
{
    for (size_t i = 0; i < textures->count; i++) {
        const mz_sprite *kept = &textures->kept[i].sprite;
        if (kept->value == sprite.value && kept->colour == sprite.colour && kept->spent == sprite.spent &&
            strcmp(kept->name, sprite.name) == 0)
            return &textures->kept[i].texture;
    }
    if (textures->count == MZ_MOST_KEPT_SPRITES ||
        !mz_texture_create(&textures->kept[textures->count].texture, bits)) {
        textures->failed = true;
        return NULL;
    }
    const mz_texture *texture = &textures->kept[textures->count].texture;
    int side = 1 << bits;
    sprite.centre = (mz_point){side / 2.0, side / 2.0};
    sprite.size = 0.94 * side; /* outlines reach a little beyond a sprite's square */
    textures->kept[textures->count++].sprite = sprite;
    textures->source.paint(textures->source.context, &sprite, mz_texels(texture, bits), side);
    rows_to_columns(mz_texels(texture, bits), (size_t)side);
    mz_texture_shrink(texture);
    return texture;
}

void mz_forget_sprites(mz_sprite_textures *textures)
{
    for (; textures->count > 0; textures->count--)
        mz_texture_free(&textures->kept[textures->count - 1].texture);
}
