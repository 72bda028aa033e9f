#pragma once

#include "export/pages.h"
#include "frontend/pages.h"
#include "handles/handles.h"

#include <QImage>

struct ExportOptions {
    QString title;
    bool solution = false, themed = false, shaded = false;
    bool outline = false;                                            // of the walls alone
    double width = 0, lineWidth = 0;                                 // in points; 0 for the usual
    QColor wallColour{}, routeColour{}, shadeColour{}, background{}; // invalid for the usual
};

// One maze as a picture or a page. Text needs a QGuiApplication; it works on any thread.
class Export
{
    Q_DECLARE_TR_FUNCTIONS(Export)

public:
    static QStringList formats() { return {"png", "svg", "pdf"}; }

    // The maze must outlive it.
    Export(const maze_map &maze, ExportOptions options);
    // Why the choices cannot be drawn in a format, if they cannot.
    [[nodiscard]] QString refusal(const QString &format) const;
    // Solves the maze if the solution or the shading is wanted. Like write(), it returns the problem, if any.
    [[nodiscard]] QString prepare(const maze_monitor *monitor);
    // What the user should know of the result, once it is prepared.
    QStringList warnings() const;

    // Null if memory ran out, or the monitor cancelled.
    QImage picture(const maze_monitor *monitor = nullptr) const;
    Pages page() const;
    // A warning if a pencil has too little room on that page, or nothing.
    QString pencilWarning(QSizeF paper) const;
    [[nodiscard]] QString write(QIODevice &output, const QString &format,
                                const maze_monitor *monitor = nullptr) const;

private:
    struct Drawing {
        mz_figure figure;
        mz_picture_layout layout;
        maze_error error;
    };

    mz_figure figure(mz_figure_style onPaper) const;
    bool isToScale() const { return m_options.width > 0 || m_options.outline; }
    Drawing layOut(bool ofPixels) const;
    QColor titleColour() const;
    maze_status paintOn(QPainter &painter, const Drawing &drawing, const maze_monitor *monitor) const;
    maze_status paintWithTitle(QPainter &painter, Drawing drawing, const maze_monitor *monitor) const;
    QString writeSvg(QIODevice &output, const maze_monitor *monitor) const;
    QString writePdfToScale(QIODevice &output, const maze_monitor *monitor) const;

    const maze_map &m_maze;
    ExportOptions m_options;
    Route m_route;
    Handle<mz_check, mz_check_free> m_shading;
};
