#include "export/export.h"

#include "export/lettering.h"
#include "export/svg_device.h"
#include "text/messages.h"

#include <QtMath>

namespace
{
constexpr int UsualSide = 6000;
constexpr qreal TitleShare = 0.55; // of its band's height
} // namespace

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

Figure Export::figure(Figure::Style onPaper) const
{
    return {m_maze, m_route.get(), m_options.themed ? Figure::Style::Themed : onPaper};
}

// Cells and walls are whole pixels, so that they are crisp and can be read back.
Export::Layout Export::layOut(Figure &figure, bool limited) const
{
    const QSizeF extent(m_maze.grid.extent.x, m_maze.grid.extent.y);
    const qreal longer = std::max(extent.width(), extent.height());
    const bool hasSprites = m_options.themed || m_maze.item_count > mz_items_of_kind(&m_maze, MZ_EXIT);
    const int most = hasSprites ? 48 : m_maze.blocks ? 16 : 24, least = m_maze.blocks ? 1 : 2;
    const int pitch = limited ? qBound(least, static_cast<int>(UsualSide / longer), most) : most;
    const int wall = m_maze.blocks ? 0 : std::max(1, pitch / 12);
    figure.setWallWidth(static_cast<qreal>(wall) / pitch);

    const int margin = limited && (longer + 2) * pitch + wall > qreal(MZ_MAX_TILES) ? 0 : pitch;
    const QSize body(qCeil(extent.width() * pitch) + wall + 2 * margin,
                     qCeil(extent.height() * pitch) + wall + 2 * margin);
    const int band = m_options.title.isEmpty() ? 0 : std::max(40, body.width() / 12);
    return {pitch, body + QSize(0, band), QRectF(margin / 2.0, band * 0.2, body.width() - margin, band * 0.8),
            QPointF(margin + wall / 2.0, band + margin + wall / 2.0)};
}

void Export::paintOn(QPainter &painter, const Figure &figure, const Layout &layout)
{
    painter.fillRect(QRect(QPoint(), layout.size), figure.background());
    painter.save();
    painter.translate(layout.origin);
    painter.scale(layout.pitch, layout.pitch);
    figure.paint(painter);
    painter.restore();
}

QImage Export::picture() const
{
    Figure drawn = figure(Figure::Style::Plain);
    const Layout layout = layOut(drawn, true);
    QImage image(layout.size, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    QPainter painter(&image);
    paintOn(painter, drawn, layout);
    painter.setPen(drawn.ink());
    if (!m_options.title.isEmpty())
        Lettering::draw(painter, layout.title, Qt::AlignHCenter, m_options.title,
                        layout.title.height() * TitleShare, true);
    return image;
}

bool Export::writeSvg(QIODevice &output) const
{
    Figure drawn = figure(Figure::Style::Plain);
    const Layout layout = layOut(drawn, false);
    SvgDevice svg(output, layout.size);
    QPainter painter(&svg);
    paintOn(painter, drawn, layout);
    painter.end();
    if (!m_options.title.isEmpty()) {
        // The viewer picks the font, which may be wider than ours.
        const qreal size = Lettering::fittedSize(m_options.title, layout.title.height() * TitleShare,
                                                 layout.title.width() * 0.9, true);
        svg.addTitle(m_options.title, layout.title.center() + QPointF(0, size / 3), size, drawn.ink());
    }
    return svg.finish();
}

Pages Export::page() const
{
    return {m_options.title, 1, [this](QPainter &painter, QRectF area, int) {
                if (!m_options.title.isEmpty()) {
                    Lettering::draw(painter, QRectF(area.topLeft(), QSizeF(area.width(), 30)),
                                    Qt::AlignHCenter, m_options.title, 22, true);
                    area.setTop(area.top() + 40);
                }
                if (const QString id = maze_id(&m_maze); !id.isEmpty())
                    Lettering::draw(painter, QRectF(area.bottomLeft(), QSizeF(area.width(), 12)),
                                    Qt::AlignHCenter, tr("ID %1").arg(id), 9);
                const Figure drawn = figure(Figure::Style::ForChild);
                painter.setTransform(drawn.placedIn(area.adjusted(0, 0, 0, -8)), true);
                if (m_options.themed)
                    painter.fillRect(drawn.bounds(), drawn.background());
                drawn.paint(painter);
                return QString();
            }};
}

QString Export::write(QIODevice &output, const QString &format) const
{
    if (format == u"pdf")
        return page().writePdf(output, Pages::usualPaper(), nullptr);
    if (format == u"svg")
        return writeSvg(output) ? QString() : Messages::describe(MAZE_WRITE_FAILED);
    const QImage image = picture();
    if (image.isNull())
        return Messages::describe(MAZE_NO_MEMORY);
    return image.save(&output, "PNG") ? QString() : Messages::describe(MAZE_WRITE_FAILED);
}
