#pragma once

#include "frontend/outfits.h"

class Sketch;

// The things that the mouse wears, in the units of its own sketch.
namespace Wearables
{
enum class View { Front, Above };
// Paints what the outfit has in one place, if anything.
void paint(Sketch &sketch, mz_outfit outfit, mz_wear_place place, View view);
} // namespace Wearables
