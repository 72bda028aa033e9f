#include "export/pages.h"

#include "handles/progress.h"
#include "text/messages.h"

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

QString Pages::print(QPagedPaintDevice &device, const maze_monitor *monitor) const
{
    QPainter painter;
    if (!painter.begin(&device))
        return tr("Printing could not start.");
    // The device's origin is the corner of its printable area.
    const QPageLayout layout = device.pageLayout();
    const qreal scale = device.logicalDpiX() / 72.0;
    painter.scale(scale, scale);
    painter.translate(-layout.paintRect(QPageLayout::Point).topLeft());
    PartMonitor part{monitor, 0, count};
    const maze_monitor forPage{PartMonitor::report, &part};
    for (; part.index < part.count; part.index++) {
        const int page = part.index;
        if (!PartMonitor::report(&part, 0))
            return Messages::describe(MAZE_CANCELLED);
        if (part.index > 0 && !device.newPage())
            return tr("Printing stopped at page %1.").arg(page + 1);
        if (QString problem = paint(painter, layout.fullRect(QPageLayout::Point).size(), page, &forPage);
            !problem.isEmpty())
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
    QPdfWriter writer(&output);
    writer.setPageSize(paper);
    writer.setPageMargins({});
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Mouse Maze"));
    return print(writer, monitor);
}
