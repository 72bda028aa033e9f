#pragma once

#include <maze/status.h>

#include <QCoreApplication>
#include <QPageSize>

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
    // Paints one page, from 0, on paper of that size in points.
    std::function<QString(QPainter &, QSizeF paper, int page, const maze_monitor *)> paint;

    // Letter where the locale's country uses it, and otherwise A4.
    static QPageSize usualPaper();

    [[nodiscard]] QString print(QPagedPaintDevice &device, const maze_monitor *monitor) const;
    [[nodiscard]] QString writePdf(QIODevice &output, const QPageSize &paper,
                                   const maze_monitor *monitor) const;
};
