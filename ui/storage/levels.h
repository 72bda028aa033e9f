#pragma once

#include "frontend/packs.h"
#include "handles/handles.h"

#include <QStringList>

// The bundled levels.
namespace Levels
{
const mz_packs *packs();
QStringList pathsOf(const mz_pack &pack);
bool isBundled(const QString &path);
// A pack's title or note, in the present language.
QString translated(const char *text);
// A maze's title, or else its file's name. A bundled level's title and note are translated.
QString nameOf(const maze_map &maze, const QString &path);
QString noteOf(const maze_map &maze, const QString &path);
} // namespace Levels
