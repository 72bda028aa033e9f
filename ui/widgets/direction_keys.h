#pragma once

#include "frontend/match.h"

#include <QKeyEvent>

#include <optional>

// The event as a keystroke for a match, if it is a direction key.
std::optional<mz_keystroke> directionKeystroke(const QKeyEvent &event);
