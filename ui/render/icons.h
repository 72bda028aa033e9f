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
    Details
};

QIcon iconFor(Icon icon);
