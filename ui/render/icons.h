#pragma once

#include <QIcon>

enum class Icon {
    Wall,
    Floor,
    Line,
    Rectangle,
    Fill,
    Start,
    Select,
    Shape,
    New,
    Open,
    Save,
    Undo,
    Redo,
    Random,
    Finish,
    Grow,
    Shrink,
    Fit,
    Details,
    Pause,
    Retry,
    Wait,
    Marker,
    Hint,
    Route,
    NoEntry
};

QIcon iconFor(Icon icon);
