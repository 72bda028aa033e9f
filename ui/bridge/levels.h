#pragma once

#include "bridge/handles.h"

#include <QStringList>

// The bundled levels.
namespace Levels
{
QStringList pack(const QString &name);
bool isBundled(const QString &path);
// The next level of the same pack, or nothing.
QString after(const QString &path);

// A maze's title, or else its file's name.
QString nameOf(const maze_map &maze, const QString &path);
QString noteOf(const maze_map &maze, const QString &path);
} // namespace Levels
