#include "board/direction_keys.h"

#include "board/physical_keys.h"

namespace
{
constexpr std::pair<int, mz_direction> bindings[] = {
    {Qt::Key_Up, MZ_UP},
    {Qt::Key_Right, MZ_RIGHT},
    {Qt::Key_Down, MZ_DOWN},
    {Qt::Key_Left, MZ_LEFT},
    {Qt::Key_E, MZ_UP_RIGHT},
    {Qt::Key_C, MZ_DOWN_RIGHT},
    {Qt::Key_Z, MZ_DOWN_LEFT},
    {Qt::Key_Q, MZ_UP_LEFT},
    {Qt::Key_W, MZ_UP},
    {Qt::Key_D, MZ_RIGHT},
    {Qt::Key_S, MZ_DOWN},
    {Qt::Key_A, MZ_LEFT},
    {Qt::Key_PageUp, MZ_UP_RIGHT},
    {Qt::Key_PageDown, MZ_DOWN_RIGHT},
    {Qt::Key_End, MZ_DOWN_LEFT},
    {Qt::Key_Home, MZ_UP_LEFT},
};
}

QString directionKeyName(mz_direction direction)
{
    return QKeySequence(bindings[direction].first).toString(QKeySequence::NativeText);
}

std::optional<mz_keystroke> directionKeystroke(const QKeyEvent &event)
{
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
