#pragma once

#include "frontend/outfits.h"
#include "storage/players.h"

// What a player's mouse wears, kept by name in their settings.
namespace Outfit
{
mz_outfit load(const QString &player = Players::currentId());
void save(mz_outfit outfit);
} // namespace Outfit
