#include "export/pages.h"

#include "frontend/worksheets.h"
#include "handles/progress.h"
#include "text/messages.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace
{
// Lets a page's work be cancelled. Its stages each count from nothing, so only whole pages count as progress.
struct PartMonitor {
    const maze_monitor *whole;
    int index, count;

    static bool report(void *context, double /*done*/)
    {
        const auto *part = static_cast<PartMonitor *>(context);
        return keepGoing(part->whole, double(part->index) / part->count);
    }
};

// Qt always says who made a PDF and when, and gives each page a list of annotations. Spaces take their place,
// so that the file's offsets stay true.
void blankMetadata(QByteArray &pdf)
{
    static constexpr std::pair<const char *, const char *> spans[] = {
        {"\n/Title (", ">>\nendobj"}, {"\n/Metadata ", "\n"}, {"\n/Annots ", "\n"}};
    for (const auto &[opening, closing] : spans)
        for (qsizetype from = 0; (from = pdf.indexOf(opening, from) + 1) > 0;)
            std::fill_n(pdf.begin() + from, std::max<qsizetype>(0, pdf.indexOf(closing, from) - from), ' ');
}
} // namespace

QPageSize Pages::usualPaper()
{
    static constexpr QLocale::Territory letterLands[] = {
        QLocale::UnitedStates, QLocale::Canada,   QLocale::Mexico,           QLocale::Philippines,
        QLocale::Chile,        QLocale::Colombia, QLocale::Venezuela,        QLocale::CostaRica,
        QLocale::Guatemala,    QLocale::Panama,   QLocale::PuertoRico,       QLocale::ElSalvador,
        QLocale::Nicaragua,    QLocale::Belize,   QLocale::DominicanRepublic};
    const bool letter =
        std::count(std::begin(letterLands), std::end(letterLands), QLocale::system().territory()) > 0;
    return QPageSize(letter ? QPageSize::Letter : QPageSize::A4);
}

QPageSize Pages::paperNamed(const QString &name)
{
    mz_point points{};
    if (!mz_read_paper(name.trimmed().toLower().toUtf8().constData(), &points))
        return {};
    return QPageSize(QSizeF(points.x, points.y).toSize(), {}, QPageSize::ExactMatch);
}

QString Pages::paperAdvice()
{
    return tr("Give a4, letter, or a size such as 6x9in or 148x210mm, from %1 to %2 inches a side.")
        .arg(MZ_LEAST_PAPER_INCHES)
        .arg(MZ_MOST_PAPER_INCHES);
}

QString Pages::print(QPagedPaintDevice &device, const maze_monitor *monitor) const
{
    return paintAll(device, false, monitor);
}

QString Pages::paintAll(QPagedPaintDevice &device, bool turnsPaper, const maze_monitor *monitor) const
{
    const QPageLayout layout = device.pageLayout();
    const QSizeF paper = layout.fullRectPoints().size();
    QPainter painter;
    PartMonitor part{monitor, 0, count};
    const maze_monitor forPage{PartMonitor::report, &part};
    for (; part.index < part.count; part.index++) {
        const int page = part.index;
        const bool turned = isTurned && isTurned(paper, page, &forPage);
        if (!PartMonitor::report(&part, 0))
            return Messages::describe(MAZE_CANCELLED);
        if (turnsPaper)
            device.setPageOrientation(turned ? QPageLayout::Landscape : QPageLayout::Portrait);
        if (page == 0 && !painter.begin(&device))
            return tr("Printing could not start.");
        if (page > 0 && !device.newPage())
            return tr("Printing stopped at page %1.").arg(page + 1);
        // The device's origin is the corner of its printable area.
        const qreal scale = device.logicalDpiX() / MZ_INCH;
        painter.setWorldTransform(QTransform::fromScale(scale, scale));
        painter.translate(-layout.paintRect(QPageLayout::Point).topLeft());
        if (turned && !turnsPaper) {
            painter.translate(0, paper.height());
            painter.rotate(-90);
        }
        if (QString problem = paint(painter, paper, page, &forPage); !problem.isEmpty())
            return problem;
    }
    if (!painter.end())
        return tr("Printing could not finish.");
    // Finishing a large page takes seconds, and a Cancel that came meanwhile must keep the file from being
    // saved.
    return PartMonitor::report(&part, 0) ? QString() : Messages::describe(MAZE_CANCELLED);
}

QString Pages::writePdf(QIODevice &output, const QPageSize &paper, const maze_monitor *monitor) const
{
    QBuffer draft;
    draft.open(QIODevice::WriteOnly);
    QPdfWriter writer(withoutMetadata ? &draft : &output);
    writer.setPageSize(paper);
    writer.setPageMargins({});
    if (!withoutMetadata) {
        writer.setTitle(title);
        writer.setCreator(QStringLiteral("Mouse Maze"));
    }
    QString problem = paintAll(writer, true, monitor);
    if (!problem.isEmpty() || !withoutMetadata)
        return problem;
    blankMetadata(draft.buffer());
    return output.write(draft.data()) == draft.size() ? QString() : Messages::describe(MAZE_WRITE_FAILED);
}
