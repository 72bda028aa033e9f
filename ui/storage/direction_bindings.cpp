#include "storage/direction_bindings.h"

#include "storage/preferences.h"

Qt::Key fixedDirectionKey(int direction)
{
    static constexpr Qt::Key keys[MZ_DIRECTIONS] = {Qt::Key_Up,   Qt::Key_Right,  Qt::Key_Down,
                                                    Qt::Key_Left, Qt::Key_PageUp, Qt::Key_PageDown,
                                                    Qt::Key_End,  Qt::Key_Home};
    return keys[direction];
}

Key boundDirectionKey(int direction)
{
    return Preferences::current().keys.keyFor(static_cast<Control>(direction));
}

QString directionKeyName(int direction)
{
    const Key key = boundDirectionKey(direction);
    return (key.typed ? key : Key{0, fixedDirectionKey(direction)}).name();
}
