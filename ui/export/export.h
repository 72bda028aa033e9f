#pragma once

#include "export/figure.h"
#include "export/pages.h"

struct ExportOptions {
    QString title;
    bool solution = false, themed = false;
};

// One maze as a picture or a page. Text needs a QGuiApplication; it works on any thread.
class Export
{
    Q_DECLARE_TR_FUNCTIONS(Export)

public:
    static QStringList formats() { return {"png", "svg", "pdf"}; }

    // The maze must outlive it.
    Export(const maze_map &maze, ExportOptions options);
    // Solves the maze if the solution is wanted. Like write(), it returns the problem, if any.
    [[nodiscard]] QString prepare(const maze_monitor *monitor);
    // Whether the solution was wanted, and there is none.
    bool lacksSolution() const { return m_route && m_route->verdict != MAZE_FOUND; }

    // Null if memory ran out.
    QImage picture() const;
    Pages page() const;
    [[nodiscard]] QString write(QIODevice &output, const QString &format) const;

private:
    // In pixels.
    struct Layout {
        int pitch;
        QSize size;
        QRectF title;
        QPointF origin;
    };

    Figure figure(Figure::Style onPaper) const;
    Layout layOut(Figure &figure, bool limited) const;
    static void paintOn(QPainter &painter, const Figure &figure, const Layout &layout);
    bool writeSvg(QIODevice &output) const;

    const maze_map &m_maze;
    ExportOptions m_options;
    Route m_route;
};
