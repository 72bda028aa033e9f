#pragma once

#include "bridge/match.h"

#include <QKeyEvent>

#include <optional>

// The event as a keystroke for the pilot, if it is an arrow key or WASD.
std::optional<mz_keystroke> directionKeystroke(const QKeyEvent &event);
