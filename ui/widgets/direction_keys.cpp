#include "widgets/direction_keys.h"

#include "storage/direction_bindings.h"
#include "widgets/physical_keys.h"

std::optional<mz_keystroke> directionKeystroke(const QKeyEvent &event)
{
    // A release counts whatever is held with it, or the key would stick.
    const bool isShortcut = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const int key = PhysicalKeys::keyOf(event);
    if (key == 0 || (isShortcut && event.type() != QEvent::KeyRelease))
        return {};
    for (int direction = 0; direction < MZ_DIRECTIONS; direction++)
        if (key == fixedDirectionKey(direction) || key == boundDirectionKey(direction).place)
            return mz_keystroke{key, static_cast<mz_direction>(direction), event.timestamp(),
                                event.isAutoRepeat(), event.modifiers().testFlag(Qt::ShiftModifier)};
    return {};
}
