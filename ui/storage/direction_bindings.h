#pragma once

#include "frontend/geometry.h"
#include "storage/key_map.h"

// Each direction has a key that always works, and one that the player may choose.
Qt::Key fixedDirectionKey(int direction);
Key boundDirectionKey(int direction);
// What the key for a direction has on it.
QString directionKeyName(int direction);
