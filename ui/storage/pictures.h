#pragma once

#include <maze/picture.h>

#include <QCoreApplication>
#include <QImage>

class QIODevice;

// Grey pixels for the core, from picture files and from words.
class Pictures
{
    Q_DECLARE_TR_FUNCTIONS(Pictures)

public:
    // Whether a file with these bytes is a PNG, JPEG, BMP or GIF.
    static bool beginsOne(const QByteArray &bytes);
    // Null on failure, with the cause in `problem`. The size is checked before decoding.
    static QImage read(QIODevice &device, QString &problem);
    // What is transparent comes out white.
    static QImage toGrey(QImage picture);

    // A picture file as a silhouette: its dark part, or its opaque part if that is pale. `problem` names the
    // file.
    static QImage silhouette(const QString &path, QString &problem);
    // Fat black letters. It needs a QGuiApplication.
    static QImage ofWord(const QString &word);

    // Good for as long as the grey picture is.
    static maze_picture forCore(const QImage &grey);
};
