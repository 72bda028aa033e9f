#pragma once

#include "handles/handles.h"

#include <QStringList>

// The bundled levels.
namespace Levels
{
QStringList pack(const QString &name);
bool isBundled(const QString &path);
bool isAdventure(const QString &path);
// The next level, or nothing. The classic pack leads on to the adventure.
QString after(const QString &path);

// A maze's title, or else its file's name. A bundled level's title and note are translated.
QString nameOf(const maze_map &maze, const QString &path);
QString noteOf(const maze_map &maze, const QString &path);
} // namespace Levels
