#include "export/export.h"

#include "export/lettering.h"
#include "export/page_painter.h"
#include "export/svg_device.h"
#include "handles/progress.h"
#include "render/theme.h"
#include "storage/cancellable_output.h"
#include "text/messages.h"

Export::Export(const maze_map &maze, ExportOptions options) : m_maze(maze), m_options(std::move(options))
{
    m_options.title = Lettering::cleaned(m_options.title);
}

QString Export::prepare(const maze_monitor *monitor)
{
    maze_error error{};
    const bool ready =
        !m_options.solution || maze_solve(&m_maze, nullptr, monitor, into(m_route), &error) == MAZE_OK;
    return ready ? QString() : Messages::describe(error);
}

mz_figure Export::figure(mz_figure_style onPaper) const
{
    return {&m_maze, m_route.get(), m_options.themed ? MZ_THEMED_FIGURE : onPaper, 0};
}

QColor Export::titleColour() const
{
    return m_options.themed ? Theme::garden().text : QColor(Qt::black);
}

maze_status Export::paintOn(QPainter &painter, const mz_figure &figure, const mz_picture_layout &layout,
                            const maze_monitor *monitor) const
{
    painter.fillRect(0, 0, layout.width, layout.height,
                     m_options.themed ? Theme::garden().backdropFor(factsOf(m_maze).details->look)
                                      : QColor(Qt::white));
    return PagePainter::paintFigure(painter, figure, layout.figure, monitor);
}

QImage Export::picture(const maze_monitor *monitor) const
{
    mz_figure drawn = figure(MZ_PLAIN_FIGURE);
    mz_picture_layout layout = mz_lay_out_picture(&drawn, !m_options.title.isEmpty(), true);
    QImage image(layout.width, layout.height, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    QPainter painter(&image);
    if (paintOn(painter, drawn, layout, monitor) != MAZE_OK)
        return {};
    layout.title.colour = titleColour().rgb();
    if (!m_options.title.isEmpty())
        Lettering::draw(painter, layout.title, m_options.title);
    return image;
}

QString Export::writeSvg(QIODevice &output, const maze_monitor *monitor) const
{
    mz_figure drawn = figure(MZ_PLAIN_FIGURE);
    const mz_picture_layout layout = mz_lay_out_picture(&drawn, !m_options.title.isEmpty(), false);
    SvgDevice svg(output, {layout.width, layout.height});
    QPainter painter(&svg);
    if (const maze_status status = paintOn(painter, drawn, layout, monitor); status != MAZE_OK)
        return Messages::describe(status);
    painter.end();
    if (!m_options.title.isEmpty()) {
        // The viewer picks the font, which may be wider than ours.
        const QRectF box = toQt(layout.title.box);
        const qreal size = Lettering::fittedSize(m_options.title, layout.title.size, box.width() * 0.9, true);
        svg.addTitle(m_options.title, box.center() + QPointF(0, size / 3), size, titleColour());
    }
    if (!keepGoing(monitor, 1))
        return Messages::describe(MAZE_CANCELLED);
    return svg.finish() ? QString() : Messages::describe(MAZE_WRITE_FAILED);
}

Pages Export::page() const
{
    return {m_options.title, 1, [this](QPainter &painter, QSizeF paper, int, const maze_monitor *monitor) {
                const mz_figure drawn = figure(MZ_CHILD_FIGURE);
                const maze_status status =
                    mz_paint_maze_page(&drawn, !m_options.title.isEmpty(), {paper.width(), paper.height()},
                                       PagePainter(painter, m_options.title, monitor));
                return status == MAZE_OK ? QString() : Messages::describe(status);
            }};
}

QString Export::write(QIODevice &output, const QString &format, const maze_monitor *monitor) const
{
    if (format == u"pdf")
        return page().writePdf(output, Pages::usualPaper(), monitor);
    if (format == u"svg")
        return writeSvg(output, monitor);
    const QImage image = picture(monitor);
    CancellableOutput encoded(output, monitor);
    if (!image.isNull() && image.save(&encoded, "PNG"))
        return {};
    return Messages::describe(encoded.isCancelled() ? MAZE_CANCELLED
                              : image.isNull()      ? MAZE_NO_MEMORY
                                                    : MAZE_WRITE_FAILED);
}
