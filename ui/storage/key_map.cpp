#include "storage/key_map.h"

#include <QKeySequence>
#include <QSettings>

namespace
{
struct Row {
    const char *id, *name;
    Qt::Key usual;
};

constexpr Row rows[ControlCount] = {
    {"up", QT_TRANSLATE_NOOP("KeyMap", "Up"), Qt::Key_W},
    {"right", QT_TRANSLATE_NOOP("KeyMap", "Right"), Qt::Key_D},
    {"down", QT_TRANSLATE_NOOP("KeyMap", "Down"), Qt::Key_S},
    {"left", QT_TRANSLATE_NOOP("KeyMap", "Left"), Qt::Key_A},
    {"upRight", QT_TRANSLATE_NOOP("KeyMap", "Up and right"), Qt::Key_E},
    {"downRight", QT_TRANSLATE_NOOP("KeyMap", "Down and right"), Qt::Key_C},
    {"downLeft", QT_TRANSLATE_NOOP("KeyMap", "Down and left"), Qt::Key_Z},
    {"upLeft", QT_TRANSLATE_NOOP("KeyMap", "Up and left"), Qt::Key_Q},
    {"stepBack", QT_TRANSLATE_NOOP("KeyMap", "Step back"), Qt::Key_Backspace},
    {"marker", QT_TRANSLATE_NOOP("KeyMap", "Marker"), Qt::Key_M},
    {"hint", QT_TRANSLATE_NOOP("KeyMap", "Hint"), Qt::Key_H},
    {"showWay", QT_TRANSLATE_NOOP("KeyMap", "Show the way"), Qt::Key_G},
    {"claim", QT_TRANSLATE_NOOP("KeyMap", "No way out!"), Qt::Key_N},
    {"pause", QT_TRANSLATE_NOOP("KeyMap", "Pause"), Qt::Key_P},
    {"retry", QT_TRANSLATE_NOOP("KeyMap", "Retry"), Qt::Key_R},
    {"reset", QT_TRANSLATE_NOOP("KeyMap", "Reset"), Qt::Key_F2},
    {"options", QT_TRANSLATE_NOOP("KeyMap", "Options"), Qt::Key_O},
};

bool isReserved(int key)
{
    const bool printable = key > Qt::Key_Space && key < Qt::Key_Escape;
    const bool function = key >= Qt::Key_F2 && key <= Qt::Key_F9;
    return !printable && !function && key != Qt::Key_Backspace && key != Qt::Key_Insert;
}

QString settingOf(int index)
{
    return QStringLiteral("keys/") + rows[index].id;
}
} // namespace

QString Key::name() const
{
    return QKeySequence(typed).toString(QKeySequence::NativeText);
}

KeyMap::KeyMap()
{
    std::transform(std::begin(rows), std::end(rows), m_keys.begin(), [](const Row &row) {
        return Key{row.usual, row.usual};
    });
}

QString KeyMap::nameOf(Control control)
{
    return tr(rows[static_cast<int>(control)].name);
}

QString KeyMap::bind(Control control, Key key)
{
    if (isReserved(isDirection(control) ? key.place : key.typed))
        return tr("That key cannot be used. Try a letter or a digit.");
    for (int i = 0; i < ControlCount; i++) {
        const auto other = static_cast<Control>(i);
        const Key taken = keyFor(other);
        const bool same =
            isDirection(other) ? taken.place != 0 && taken.place == key.place : taken.typed == key.typed;
        if (same && other != control)
            return tr("%1 is already the key for “%2”.").arg(key.name(), nameOf(other));
    }
    m_keys.at(static_cast<size_t>(control)) = key;
    return {};
}

QString KeyMap::steeringKeys() const
{
    return keyFor(Control::Up).name() + keyFor(Control::Left).name() + keyFor(Control::Down).name() +
           keyFor(Control::Right).name();
}

void KeyMap::save(QSettings &settings) const
{
    for (int i = 0; i < ControlCount; i++) {
        const Key key = keyFor(static_cast<Control>(i));
        if (key.place == rows[i].usual && key.typed == rows[i].usual)
            settings.remove(settingOf(i));
        else
            settings.setValue(settingOf(i), QStringLiteral("%1 %2").arg(key.place).arg(key.typed));
    }
}

KeyMap KeyMap::load(const QSettings &settings)
{
    KeyMap keys;
    for (int i = 0; i < ControlCount; i++)
        if (settings.contains(settingOf(i)))
            keys.unbind(static_cast<Control>(i));
    for (int i = 0; i < ControlCount; i++) {
        const QString value = settings.value(settingOf(i)).toString();
        const Key key{value.section(u' ', 0, 0).toInt(), value.section(u' ', 1, 1).toInt()};
        if (key.typed != 0 && !keys.bind(static_cast<Control>(i), key).isEmpty())
            return {};
    }
    return keys;
}
