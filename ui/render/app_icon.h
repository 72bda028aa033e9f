#pragma once

#include <QIcon>

// Painted only when asked for, at the size that is asked for.
QIcon appIcon();
