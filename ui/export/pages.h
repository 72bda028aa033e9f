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
    // Paints one page, from 0, on paper of that size in points. On a turned page, x runs along its height.
    std::function<QString(QPainter &, QSizeF paper, int page, const maze_monitor *)> paint;
    // Whether a page is read with the paper's sides swapped. It may be empty.
    std::function<bool(QSizeF paper, int page, const maze_monitor *)> isTurned{};
    bool withoutMetadata = false; // as a book's printer wants its PDF

    // Letter where the locale's country uses it, and otherwise A4.
    static QPageSize usualPaper();
    // "a4", "letter" or a size such as "6x9in". It is invalid if the name is none of those.
    static QPageSize paperNamed(const QString &name);
    static QString paperAdvice();

    // A turned page is printed sideways, since not every printer can turn the paper in the middle of a job.
    [[nodiscard]] QString print(QPagedPaintDevice &device, const maze_monitor *monitor) const;
    // A turned page gets turned paper.
    [[nodiscard]] QString writePdf(QIODevice &output, const QPageSize &paper,
                                   const maze_monitor *monitor) const;

private:
    QString paintAll(QPagedPaintDevice &device, bool turnsPaper, const maze_monitor *monitor) const;
};
