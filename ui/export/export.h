#pragma once

#include "export/pages.h"
#include "frontend/pages.h"
#include "handles/handles.h"

#include <QImage>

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
    bool lacksSolution() const { return m_route && maze_route_verdict(m_route.get()) != MAZE_FOUND; }

    // Null if memory ran out, or the monitor cancelled.
    QImage picture(const maze_monitor *monitor = nullptr) const;
    Pages page() const;
    [[nodiscard]] QString write(QIODevice &output, const QString &format,
                                const maze_monitor *monitor = nullptr) const;

private:
    mz_figure figure(mz_figure_style onPaper) const;
    QColor titleColour() const;
    maze_status paintOn(QPainter &painter, const mz_figure &figure, const mz_picture_layout &layout,
                        const maze_monitor *monitor) const;
    QString writeSvg(QIODevice &output, const maze_monitor *monitor) const;

    const maze_map &m_maze;
    ExportOptions m_options;
    Route m_route;
};
