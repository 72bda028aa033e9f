#pragma once

#include <maze/picture.h>

#include <QCoreApplication>
#include <QImage>

class QIODevice;

// Grey pixels for the core, from picture files.
class Pictures
{
    Q_DECLARE_TR_FUNCTIONS(Pictures)

public:
    // Whether a file with these bytes is a picture, even one whose plugin is missing.
    static bool beginsOne(const QByteArray &bytes);
    // As *.png, for an Open dialog.
    static QStringList patterns();
    // A drawing may hold text. A program that starts without fonts says here how to load them.
    static void setFontLoader(void (*load)());
    // Upright, and of a PDF the first page. Null on failure, with the cause in `problem`. The size is checked
    // before decoding.
    static QImage read(QIODevice &device, QString &problem);
    // What is transparent comes out white.
    static QImage toGrey(QImage picture);

    // Good for as long as the grey picture is.
    static maze_picture forCore(const QImage &grey);
};
