#include "render/mouse_look.h"

#include "storage/outfit.h"

#include <algorithm>
#include <atomic>

namespace
{
struct Fur {
    QRgb plain, light;
};

// Grey, brown, ginger, white, blue and lilac.
constexpr Fur furs[MouseLook::FurCount] = {{0xaaa4b8, 0xd6d1df}, {0xb5825a, 0xdab48e}, {0xf0a04b, 0xffd08f},
                                           {0xece6e4, 0xffffff}, {0x7fb2e0, 0xbfdcf7}, {0xc595dd, 0xe6c9f5}};

std::atomic<int> currentFur{0};
std::atomic<mz_outfit> currentOutfit{0};

const Fur &furOf(MouseLook look)
{
    return furs[std::clamp(look.fur, 0, MouseLook::FurCount - 1)];
}
} // namespace

QColor MouseLook::furColour() const
{
    return furOf(*this).plain;
}

QColor MouseLook::lightFurColour() const
{
    return furOf(*this).light;
}

MouseLook MouseLook::current()
{
    return {currentFur, currentOutfit};
}

void MouseLook::setCurrent(MouseLook look)
{
    currentFur = look.fur;
    currentOutfit = look.worn;
}

void MouseLook::wear(mz_outfit outfit)
{
    currentOutfit = outfit;
    Outfit::save(outfit);
}
