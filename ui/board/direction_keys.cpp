#include "board/direction_keys.h"

#include "board/physical_keys.h"

std::optional<mz_keystroke> directionKeystroke(const QKeyEvent &event)
{
    static constexpr std::pair<int, mz_direction> bindings[] = {
        {Qt::Key_Up, MZ_UP}, {Qt::Key_Right, MZ_RIGHT}, {Qt::Key_Down, MZ_DOWN}, {Qt::Key_Left, MZ_LEFT},
        {Qt::Key_W, MZ_UP},  {Qt::Key_D, MZ_RIGHT},     {Qt::Key_S, MZ_DOWN},    {Qt::Key_A, MZ_LEFT},
    };
    // A release counts whatever is held with it, or the key would stick.
    const bool isShortcut = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (isShortcut && event.type() != QEvent::KeyRelease)
        return {};
    const int key = PhysicalKeys::keyOf(event);
    for (const auto &[bound, direction] : bindings)
        if (bound == key)
            return mz_keystroke{key, direction, event.timestamp(), event.isAutoRepeat(),
                                event.modifiers().testFlag(Qt::ShiftModifier)};
    return {};
}
