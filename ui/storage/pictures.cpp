#include "storage/pictures.h"

#include "frontend/recipes.h"

#include <QImageReader>
#include <QtEndian>
#include <climits>

namespace
{
// Qt will not tell the size of a BMP that it finds too large.
QSize claimedByBmp(const QByteArray &head)
{
    if (head.size() < 26 || !head.startsWith("BM") || head.at(14) == 12) // the oldest kind has smaller fields
        return {};
    const auto side = [&](int at) {
        return std::abs(std::max(qFromLittleEndian<qint32>(head.constData() + at), -INT_MAX));
    };
    return {side(18), side(22)};
}
} // namespace

bool Pictures::beginsOne(const QByteArray &bytes)
{
    // Text may begin with "BM" or "GIF8" too, but has no zero in its first bytes.
    return bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF") ||
           ((bytes.startsWith("BM") || bytes.startsWith("GIF8")) && bytes.left(18).contains('\0'));
}

QImage Pictures::read(QIODevice &device, QString &problem)
{
    // Qt reckons four bytes to a pixel, in mebibytes.
    constexpr qint64 mostBytes = 4LL * MZ_MAX_TILES * MZ_MAX_TILES;
    QImageReader::setAllocationLimit(static_cast<int>(mostBytes >> 20) + 1);
    QImageReader reader(&device);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize claimed = claimedByBmp(device.peek(26)), size = claimed.isValid() ? claimed : reader.size();
    if (size.width() > MZ_MAX_TILES || size.height() > MZ_MAX_TILES) {
        problem = tr("The picture is %1×%2 pixels; the limit is %3 a side.")
                      .arg(size.width())
                      .arg(size.height())
                      .arg(MZ_MAX_TILES);
        return {};
    }
    QImage picture = reader.read();
    if (picture.isNull())
        problem = reader.error() == QImageReader::UnsupportedFormatError
                      ? tr("This is not a picture. PNG, BMP and JPEG can be read.")
                      : tr("The picture is damaged, or too large for the memory.");
    return picture;
}

QImage Pictures::toGrey(QImage picture)
{
    const auto greyOnWhite = [](QRgb colour) {
        return static_cast<uchar>(255 - (255 - qGray(colour)) * qAlpha(colour) / 255);
    };
    // Qt's own conversion goes by colour spaces, which is slow, and ignores transparency.
    QImage grey(picture.size(), QImage::Format_Grayscale8);
    if (picture.format() == QImage::Format_Grayscale8 || grey.isNull())
        return grey.isNull() ? grey : picture;
    const bool indexed = picture.colorCount() > 0;
    picture.convertTo(indexed ? QImage::Format_Indexed8 : QImage::Format_ARGB32);
    uchar greys[256] = {};
    for (int i = 0; i < picture.colorCount(); i++)
        greys[i] = greyOnWhite(picture.color(i));
    for (int y = 0; y < picture.height(); y++) {
        const uchar *in = picture.constScanLine(y);
        uchar *out = grey.scanLine(y);
        for (int x = 0, width = picture.width(); x < width; x++)
            out[x] = indexed ? greys[in[x]] : greyOnWhite(reinterpret_cast<const QRgb *>(in)[x]);
    }
    return picture.isNull() ? picture : grey;
}

maze_picture Pictures::forCore(const QImage &grey)
{
    return {grey.constBits(), grey.width(), grey.height(), static_cast<size_t>(grey.bytesPerLine())};
}
