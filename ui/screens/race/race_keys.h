#pragma once

#include "frontend/race.h"

#include <QKeyEvent>

#include <optional>

// One keyboard, shared. The first player has the letters, and the second the arrows and the keys near them.
namespace RaceKeys
{
int ownerOf(const mz_keystroke &stroke);
// The player whose key for a step back it is, if it is one.
std::optional<int> stepsBack(const QKeyEvent &event);
QString stepBackName(int player);
} // namespace RaceKeys
