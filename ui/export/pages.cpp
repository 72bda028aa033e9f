#include "export/pages.h"

#include "text/messages.h"

#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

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

QString Pages::paintOnSheet(QPainter &painter, QSizeF sheetPoints, int page) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::black);
    QString problem =
        paint(painter, QRectF(QPointF(), sheetPoints).adjusted(margin, margin, -margin, -margin), page);
    painter.restore();
    return problem;
}

QString Pages::print(QPagedPaintDevice &device, const maze_monitor *monitor, int first, int last) const
{
    QPainter painter;
    if (!painter.begin(&device))
        return tr("Printing could not start.");
    // The device's origin is the corner of its printable area.
    const QPageLayout layout = device.pageLayout();
    const qreal scale = device.logicalDpiX() / 72.0;
    painter.scale(scale, scale);
    painter.translate(-layout.paintRect(QPageLayout::Point).topLeft());
    last = std::min(last, count - 1);
    for (int page = first; page <= last; page++) {
        if (!mz_carry_on(monitor, (page - first) / (last - first + 1.0)))
            return Messages::describe(MAZE_CANCELLED);
        if (page > first && !device.newPage())
            return tr("Printing stopped at page %1.").arg(page + 1);
        if (QString problem = paintOnSheet(painter, layout.fullRect(QPageLayout::Point).size(), page);
            !problem.isEmpty())
            return problem;
    }
    return painter.end() ? QString() : tr("Printing could not finish.");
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
