#pragma once

#include <QStringList>

class QWidget;

// Each text that a window or its children show or speak, hidden or not, and that holds an English word.
// The names of keys, formats and people do not count, and nor do paths, paper sizes and maze IDs.
QStringList englishIn(const QWidget &window);
