#pragma once

#include "storage/match.h"

#include <QKeyEvent>

#include <optional>

// The event as a keystroke for the pilot, if it is a direction key.
std::optional<mz_keystroke> directionKeystroke(const QKeyEvent &event);

// What the key bound to a direction has on it.
QString directionKeyName(mz_direction direction);
