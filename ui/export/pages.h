#pragma once

#include <maze/status.h>

#include <QCoreApplication>
#include <QPageSize>

#include <climits>
#include <functional>

class QIODevice;
class QPagedPaintDevice;
class QPainter;

// Something to print. Each function returns the problem, or nothing on success.
struct Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    QString title;
    int count = 1;
    // Paints one page inside its margins, in points.
    std::function<QString(QPainter &, const QRectF &area, int page)> paint;

    static constexpr qreal margin = 40;
    // Letter where the locale's country uses it, and otherwise A4.
    static QPageSize usualPaper();

    [[nodiscard]] QString paintOnSheet(QPainter &painter, QSizeF sheetPoints, int page) const;
    // The pages from `first` to `last`, counted from 0.
    [[nodiscard]] QString print(QPagedPaintDevice &device, const maze_monitor *monitor, int first = 0,
                                int last = INT_MAX) const;
    [[nodiscard]] QString writePdf(QIODevice &output, const QPageSize &paper,
                                   const maze_monitor *monitor) const;
};
