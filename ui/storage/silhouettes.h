#pragma once

#include <QImage>

// Grey pictures whose dark part gives a maze, or its route, a shape.
namespace Silhouettes
{
// A picture file's dark part, or its opaque part if that is pale. `problem` names the file.
QImage ofFile(const QString &path, QString &problem);
// Fat black letters. It needs a QGuiApplication.
QImage ofWord(const QString &word);
} // namespace Silhouettes
