/* Square pictures to lay on walls, the ground and cards, each with ever smaller copies for the distance. */
#ifndef MZ_TEXTURE_H
#define MZ_TEXTURE_H

#include "frontend/first_person.h"
#include "scene/surface.h"

/* Sides, as powers of two. */
enum { MZ_SMALL_TEXTURE = 7, MZ_MEDIUM_TEXTURE = 8, MZ_LARGE_TEXTURE = 9 };

/* Premultiplied 0xAARRGGBB, column after column, as they are drawn. All zeros is none. */
typedef struct mz_texture {
    uint32_t *texels; /* the smallest copy first */
    int bits;
} mz_texture;

/* Clear all over. False if memory ran out. */
bool mz_texture_create(mz_texture *texture, int bits);
/* Makes the smaller copies from the largest. */
void mz_texture_shrink(const mz_texture *texture);
void mz_texture_free(mz_texture *texture);

/* The copy whose side is 1 << bits. */
static inline uint32_t *mz_texels(const mz_texture *texture, int bits)
{
    return texture->texels + ((size_t)1 << 2 * bits) / 3;
}

/* The copy for a picture so many pixels across. */
static inline int mz_bits_for(const mz_texture *texture, double pixels)
{
    int bits = texture->bits;
    while (bits > 0 && (1 << bits) > 1.5 * pixels)
        bits--;
    return bits;
}

enum { MZ_WHOLE = 256 };

/* All four channels, times a share of MZ_WHOLE. */
static inline uint32_t mz_scaled(uint32_t colour, uint32_t share)
{
    return ((colour & 0xff00ff) * share >> 8 & 0xff00ff) | ((colour >> 8 & 0xff00ff) * share & 0xff00ff00);
}

/* Of two solid colours. The share of the second is kept within 0 to 1. */
static inline mz_colour mz_mixed(mz_colour from, mz_colour to, double share)
{
    uint32_t part = share <= 0 ? 0 : share >= 1 ? MZ_WHOLE : (uint32_t)(share * MZ_WHOLE);
    return mz_laid_over(from, to, part);
}

/* The front end's sprites, as textures. Every one that a maze can ask for fits. */
enum { MZ_MOST_KEPT_SPRITES = 128 };

typedef struct mz_sprite_textures {
    mz_sprite_source source;
    bool failed; /* memory ran out */
    size_t count;
    struct {
        mz_sprite sprite;
        mz_texture texture;
    } kept[MZ_MOST_KEPT_SPRITES];
} mz_sprite_textures;

/* It goes by the sprite's name, value, colour and whether it is spent. NULL if memory ran out. */
const mz_texture *mz_texture_of(mz_sprite_textures *textures, mz_sprite sprite, int bits);
void mz_forget_sprites(mz_sprite_textures *textures);

#endif
