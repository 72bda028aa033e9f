#include "widgets/direction_keys.h"

#include "storage/preferences.h"
#include "widgets/physical_keys.h"

namespace
{
// By direction.
constexpr Qt::Key fixedKeys[MZ_DIRECTIONS] = {Qt::Key_Up,     Qt::Key_Right,    Qt::Key_Down, Qt::Key_Left,
                                              Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_End,  Qt::Key_Home};

Key boundKey(int direction)
{
    return Preferences::current().keys.keyFor(static_cast<Control>(direction));
}
} // namespace

QString directionKeyName(mz_direction direction)
{
    const Key key = boundKey(direction);
    return (key.typed ? key : Key{0, fixedKeys[direction]}).name();
}

std::optional<mz_keystroke> directionKeystroke(const QKeyEvent &event)
{
    // A release counts whatever is held with it, or the key would stick.
    const bool isShortcut = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const int key = PhysicalKeys::keyOf(event);
    if (key == 0 || (isShortcut && event.type() != QEvent::KeyRelease))
        return {};
    for (int direction = 0; direction < MZ_DIRECTIONS; direction++)
        if (key == fixedKeys[direction] || key == boundKey(direction).place)
            return mz_keystroke{key, static_cast<mz_direction>(direction), event.timestamp(),
                                event.isAutoRepeat(), event.modifiers().testFlag(Qt::ShiftModifier)};
    return {};
}
