#include "storage/pictures.h"

#include "frontend/recipes.h"

#include <QImageReader>
#include <QRegularExpression>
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

// Qt can name only the kinds whose plugins it has, and takes some text for a picture.
struct PictureKind {
    const char *format, *name;
    const char *signature;        // a regular expression for its first bytes
    const char *module, *package; // Qt's, and Debian's; null if it is part of Qt or not to be had
    bool vector;
};

constexpr PictureKind pictureKinds[] = {
    {"png", "PNG", R"(\x89PNG)", nullptr, nullptr, false},
    {"jpeg", "JPEG", R"(\xFF\xD8\xFF)", nullptr, nullptr, false},
    // Text may begin with "BM" or "GIF8" too, but has no zero in its first bytes.
    {"bmp", "BMP", R"(BM.{0,15}\x00)", nullptr, nullptr, false},
    {"gif", "GIF", R"(GIF8.{0,13}\x00)", nullptr, nullptr, false},
    // PBM and PPM too. A row of numbers under the title "P1" is longer than their line of sizes.
    {"pgm", "PGM", R"(P[4-6](\s+(#\N*\s+)*\d+){2}\s|P[1-3](\s+(#\N*\s+)*\d+){2}( +\d+)? *[\r\n#])", nullptr,
     nullptr, false},
    {"webp", "WebP", "RIFF....WEBP", "Qt Image Formats", "qt6-image-formats-plugins", false},
    {"tiff", "TIFF", R"(II\*\x00|MM\x00\*)", "Qt Image Formats", "qt6-image-formats-plugins", false},
    {"heic", "HEIC", R"(\x00...ftyp(hei[cx]|mif1))", nullptr, nullptr, false},
    {"avif", "AVIF", R"(\x00...ftypavif)", nullptr, nullptr, false},
    {"pdf", "PDF", R"(%PDF-\d)", "Qt PDF", "qt6-image-formats-plugin-pdf", true},
    {"svg", "SVG",
     R"((\xEF\xBB\xBF)?\s*(<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^[>]*(\[.*?\])?\s*>\s*)*+<(\w+:)?svg[\s>])",
     "Qt SVG", "libqt6svg6", true}};

constexpr qsizetype signatureReach = 1 << 14;

const PictureKind *kindOfPicture(const QByteArray &bytes)
{
    const QString head = QString::fromLatin1(bytes.left(signatureReach));
    for (const PictureKind &kind : pictureKinds)
        if (QRegularExpression(kind.signature, QRegularExpression::DotMatchesEverythingOption)
                .match(head, 0, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption)
                .hasMatch())
            return &kind;
    return nullptr;
}

// A whole multiple keeps crisp the lines that were drawn on whole units. A page comes to about 200 dpi.
QSize sizeToRender(QSize drawn)
{
    constexpr int least = 2000, most = 5000;
    const int side = std::max(drawn.width(), drawn.height());
    const int times = (least + side - 1) / side;
    return side > most ? drawn.scaled(most, most, Qt::KeepAspectRatio).expandedTo({1, 1}) : drawn * times;
}

void (*fontLoader)() = nullptr;
} // namespace

bool Pictures::beginsOne(const QByteArray &bytes)
{
    return kindOfPicture(bytes) != nullptr;
}

QStringList Pictures::patterns()
{
    return {"*.bmp", "*.gif", "*.jpeg", "*.jpg", "*.pbm",  "*.pdf", "*.pgm",
            "*.png", "*.ppm", "*.svg",  "*.tif", "*.tiff", "*.webp"};
}

void Pictures::setFontLoader(void (*load)())
{
    fontLoader = load;
}

QImage Pictures::read(QIODevice &device, QString &problem)
{
    const QByteArray head = device.peek(signatureReach);
    const PictureKind *kind = kindOfPicture(head);
    if (!kind) {
        problem = tr("This is not a picture. PNG, JPEG, BMP, GIF, WebP, TIFF, PGM, SVG and PDF can be read.");
        return {};
    }
    if (kind->vector && fontLoader)
        fontLoader();
    if (!QImageReader::supportedImageFormats().contains(kind->format)) {
        problem = kind->module
                      ? tr("Reading %1 needs the plugin %2 (on Debian and Ubuntu, the package %3). "
                           "Install it, or save the picture as PNG.")
                            .arg(kind->name, kind->module, kind->package)
                      : tr("%1 pictures cannot be read here. Save the picture as PNG.").arg(kind->name);
        return {};
    }
    // Qt reckons four bytes to a pixel, in mebibytes.
    constexpr qint64 mostBytes = 4LL * MZ_MAX_TILES * MZ_MAX_TILES;
    QImageReader::setAllocationLimit(static_cast<int>(mostBytes >> 20) + 1);
    QImageReader reader(&device, kind->format);
    reader.setAutoTransform(true);
    const QSize claimed = claimedByBmp(head), size = claimed.isValid() ? claimed : reader.size();
    if (kind->vector && !size.isEmpty()) {
        reader.setScaledSize(sizeToRender(size));
    } else if (size.width() > MZ_MAX_TILES || size.height() > MZ_MAX_TILES) {
        problem = tr("The picture is %1×%2 pixels; the limit is %3 a side.")
                      .arg(size.width())
                      .arg(size.height())
                      .arg(MZ_MAX_TILES);
        return {};
    }
    QImage picture = reader.read();
    if (picture.isNull())
        problem = tr("The picture is damaged, or too large for the memory.");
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
