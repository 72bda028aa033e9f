#pragma once

#include <QKeyEvent>

// Letter keys by their place on the keyboard, whatever the layout.
namespace PhysicalKeys
{
enum class Codes { Xkb, Windows, Mac };

// The letter that a US keyboard has in that place, or 0 if it has no letter there.
int letterAt(Codes codes, quint32 scanCode, quint32 virtualKey);

// That letter; or for any other key, and for events with no native code, the event's own key.
// A letter that the layout has moved to some other place gives 0.
int keyOf(const QKeyEvent &event);
} // namespace PhysicalKeys
