#include "export/export.h"

#include "export/lettering.h"
#include "export/page_painter.h"
#include "export/svg_device.h"
#include "frontend/files.h"
#include "frontend/worksheets.h"
#include "handles/progress.h"
#include "render/theme.h"
#include "storage/cancellable_output.h"
#include "text/messages.h"

#include <cmath>

Export::Export(const maze_map &maze, ExportOptions options) : m_maze(maze), m_options(std::move(options))
{
    m_options.title = Lettering::cleaned(m_options.title);
}

QString Export::refusal(const QString &format) const
{
    maze_xy start;
    if (m_options.outline && format == u"png")
        return tr("Outlines are for cutting, so they need SVG or PDF.");
    if (m_options.shaded && !maze_start(&m_maze, &start))
        return Messages::describe(MAZE_NO_START);
    // A page that the maze fills has its own scale, which only painting it tells.
    return format == u"pdf" && !isToScale() ? QString() : Messages::describe(layOut(false).error);
}

QString Export::prepare(const maze_monitor *monitor)
{
    maze_error error{};
    const bool ready =
        (!m_options.solution || maze_solve(&m_maze, nullptr, monitor, into(m_route), &error) == MAZE_OK) &&
        (!m_options.shaded || mz_check_maze(&m_maze, monitor, into(m_shading), &error) == MAZE_OK);
    return ready ? QString() : Messages::describe(error);
}

QStringList Export::warnings() const
{
    QStringList warnings;
    if (m_route && maze_route_verdict(m_route.get()) != MAZE_FOUND)
        warnings << tr("There is no way out, so no solution is drawn.");
    if (m_options.outline &&
        (mz_losses_of(&m_maze, "text") & (MZ_LOSS_MECHANICS | MZ_LOSS_PUZZLE | MZ_LOSS_BRIDGES)))
        warnings << tr("Outlines have only the walls. Doors, bridges and other such things are left out.");
    if (m_options.lineWidth > 0 && factsOf(m_maze).blocks)
        warnings << tr("Blocks are as wide as their tiles, whatever the line width.");
    return warnings;
}

mz_figure Export::figure(mz_figure_style onPaper) const
{
    const auto orUsual = [](const QColor &colour) { return colour.isValid() ? colour.rgb() : 0; };
    mz_figure figure{};
    figure.maze = &m_maze;
    figure.route = m_route.get();
    figure.style = m_options.outline ? MZ_OUTLINE_FIGURE : m_options.themed ? MZ_THEMED_FIGURE : onPaper;
    figure.chosen = {m_options.width, m_options.lineWidth, orUsual(m_options.wallColour),
                     orUsual(m_options.routeColour), orUsual(m_options.shadeColour)};
    figure.shading = m_shading.get();
    return figure;
}

Export::Drawing Export::layOut(bool ofPixels) const
{
    Drawing drawing{figure(MZ_PLAIN_FIGURE), {}, {}};
    mz_lay_out_picture(&drawing.figure, !m_options.title.isEmpty(), ofPixels, &drawing.layout,
                       &drawing.error);
    return drawing;
}

QColor Export::titleColour() const
{
    if (m_options.themed)
        return Theme::garden().text;
    return m_options.wallColour.isValid() ? m_options.wallColour : QColor(Qt::black);
}

maze_status Export::paintOn(QPainter &painter, const Drawing &drawing, const maze_monitor *monitor) const
{
    const QColor ground = m_options.themed ? Theme::garden().backdropFor(factsOf(m_maze).details->look)
                          : m_options.background.isValid() ? m_options.background
                                                           : QColor(Qt::white);
    const mz_point size = drawing.layout.size;
    if (!m_options.outline && ground.alpha() > 0)
        painter.fillRect(QRectF(0, 0, size.x, size.y), ground);
    return PagePainter::paintFigure(painter, drawing.figure, drawing.layout.figure, monitor);
}

maze_status Export::paintWithTitle(QPainter &painter, Drawing drawing, const maze_monitor *monitor) const
{
    const maze_status status = paintOn(painter, drawing, monitor);
    drawing.layout.title.colour = titleColour().rgb();
    if (status == MAZE_OK && !m_options.title.isEmpty())
        Lettering::draw(painter, drawing.layout.title, m_options.title);
    return status;
}

QImage Export::picture(const maze_monitor *monitor) const
{
    const Drawing drawing = layOut(true);
    const bool clear = m_options.background.isValid() && m_options.background.alpha() < 255;
    QImage image(QSizeF(drawing.layout.size.x, drawing.layout.size.y).toSize().expandedTo({1, 1}),
                 clear ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull() || drawing.error.status != MAZE_OK)
        return {};
    if (clear)
        image.fill(Qt::transparent);
    QPainter painter(&image);
    if (paintWithTitle(painter, drawing, monitor) != MAZE_OK)
        return {};
    painter.end();
    // Only now, since fonts would go by it.
    const int dotsPerMetre = qRound(drawing.layout.dots_per_inch / MZ_INCH * MZ_MILLIMETRE * 1000);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QString Export::writeSvg(QIODevice &output, const maze_monitor *monitor) const
{
    Drawing drawing = layOut(false);
    const mz_picture_layout &layout = drawing.layout;
    SvgDevice svg(output, {layout.size.x, layout.size.y});
    drawing.figure.context = &svg;
    drawing.figure.begin_part = [](void *device, const char *name) {
        static_cast<SvgDevice *>(device)->beginGroup(name);
    };
    QPainter painter(&svg);
    svg.beginGroup("background");
    if (const maze_status status = paintOn(painter, drawing, monitor); status != MAZE_OK)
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

// In the middle of the usual paper, which grows if it must.
QString Export::writePdfToScale(QIODevice &output, const maze_monitor *monitor) const
{
    const Drawing drawing = layOut(false);
    const qreal scale = MZ_INCH / drawing.layout.dots_per_inch, margins = 20 * MZ_MILLIMETRE;
    const QSizeF size = QSizeF(drawing.layout.size.x, drawing.layout.size.y) * scale;
    const QSize needed = (size + QSizeF(margins, margins)).toSize(), usual = Pages::usualPaper().sizePoints();
    const Pages page{
        m_options.title, 1, [&](QPainter &painter, QSizeF paper, int, const maze_monitor *forPage) {
            painter.translate((paper.width() - size.width()) / 2, (paper.height() - size.height()) / 2);
            painter.scale(scale, scale);
            return Messages::describe(paintWithTitle(painter, drawing, forPage));
        }};
    const bool fits = usual.expandedTo(needed) == usual;
    return page.writePdf(output, QPageSize(fits ? usual : needed, {}, QPageSize::ExactMatch), monitor);
}

Pages Export::page() const
{
    return {m_options.title, 1, [this](QPainter &painter, QSizeF paper, int, const maze_monitor *monitor) {
                const mz_figure drawn = figure(MZ_CHILD_FIGURE);
                if (m_options.background.isValid() && m_options.background.alpha() > 0)
                    painter.fillRect(QRectF({}, paper), m_options.background);
                const maze_status status =
                    mz_paint_maze_page(&drawn, !m_options.title.isEmpty(), {paper.width(), paper.height()},
                                       PagePainter(painter, m_options.title, monitor));
                return status == MAZE_OK ? QString() : Messages::describe(status);
            }};
}

QString Export::pencilWarning(QSizeF paper) const
{
    const mz_figure drawn = figure(MZ_CHILD_FIGURE);
    const double width =
        mz_page_passage_width(&drawn, !m_options.title.isEmpty(), {paper.width(), paper.height()});
    if (width >= MZ_PENCIL_WIDTH)
        return {};
    return tr("On the usual paper, this maze's passages are %1 mm wide, and a pencil needs 4. Choose larger paper if you can.")
        .arg(std::floor(10 * width / MZ_MILLIMETRE) / 10, 0, 'f', 1);
}

QString Export::write(QIODevice &output, const QString &format, const maze_monitor *monitor) const
{
    if (QString problem = refusal(format); !problem.isEmpty())
        return problem;
    if (format == u"pdf")
        return isToScale() ? writePdfToScale(output, monitor)
                           : page().writePdf(output, Pages::usualPaper(), monitor);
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
