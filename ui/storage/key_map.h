#pragma once

#include <QCoreApplication>

#include <array>

class QSettings;

// The first eight are the core's directions.
enum class Control {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
    StepBack,
    Marker,
    Hint,
    ShowWay,
    Claim,
    Pause,
    Retry,
    Reset,
    Options
};
constexpr int ControlCount = static_cast<int>(Control::Options) + 1;

// A key as the player pressed it.
struct Key {
    int place = 0; // what a US keyboard has there; directions go by this
    int typed = 0; // what the layout makes of it; commands go by this

    QString name() const;
};

// The key for each control of the game. The arrow keys, Home, End and the Page keys always steer as well.
class KeyMap
{
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

public:
    KeyMap();

    static bool isDirection(Control control) { return control <= Control::UpLeft; }
    static QString nameOf(Control control);

    Key keyFor(Control control) const { return m_keys.at(static_cast<size_t>(control)); }
    // Returns why not, if the key is taken or cannot be used.
    [[nodiscard]] QString bind(Control control, Key key);
    void unbind(Control control) { m_keys.at(static_cast<size_t>(control)) = {}; }
    // Such as "WASD".
    QString steeringKeys() const;

    void save(QSettings &settings) const;
    // Bindings that clash give the usual ones.
    static KeyMap load(const QSettings &settings);

private:
    std::array<Key, ControlCount> m_keys;
};
