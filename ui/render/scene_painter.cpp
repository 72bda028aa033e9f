#include "render/scene_painter.h"

#include "render/named_sprites.h"
#include "render/round_pen.h"

#include <QPainterPath>

#include <cmath>
#include <optional>

namespace
{
ScenePainter &painterIn(void *context)
{
    return *static_cast<ScenePainter *>(context);
}

// QPainterPath::arcTo() strays from a large circle by a whole cell.
void addArc(QPainterPath &path, const mz_side &arc, QPointF hub)
{
    const auto angleOf = [hub](mz_point at) { return std::atan2(at.y - hub.y(), at.x - hub.x()); };
    const auto spoke = [&](qreal angle) { return QPointF(std::cos(angle), std::sin(angle)) * arc.radius; };
    const qreal first = angleOf(arc.from), turn = std::remainder(angleOf(arc.to) - first, 2 * MZ_PI);
    const int pieces = 1 + int(std::abs(turn) / 0.4);
    const qreal step = turn / pieces, handle = 4 * std::tan(step / 4) / 3;
    for (int i = 0; i < pieces; ++i) {
        const QPointF from = spoke(first + i * step), to = spoke(first + (i + 1) * step);
        path.cubicTo(hub + from + QPointF(-from.y(), from.x()) * handle,
                     hub + to - QPointF(-to.y(), to.x()) * handle, hub + to);
    }
}

QPainterPath pathAlong(const mz_side *sides, size_t count, mz_point hub)
{
    QPainterPath path;
    for (const mz_side *side = sides; side < sides + count; ++side) {
        if (side == sides || toQt(side[-1].to) != toQt(side->from))
            path.moveTo(toQt(side->from));
        if (side->radius > 0)
            addArc(path, *side, toQt(hub));
        else // Qt would drop a line of no length, and with it the dot of its ends
            path.lineTo(toQt(side->to) + QPointF(toQt(side->to) == toQt(side->from) ? 0.001 : 0, 0));
    }
    return path;
}
} // namespace

ScenePainter::ScenePainter(QPainter &painter, const QRectF &area, const Theme &theme,
                           const maze_monitor *monitor)
    : m_painter(painter), m_fromMaze(painter.worldTransform()), m_palette(theme.forCore())
{
    const qreal scale = pixelsPerUnit(painter);
    m_scene = {toCore(area), scale,  painter.device()->devicePixelRatio(), paintsPixels(painter), &m_palette,
               {},           monitor};
    m_scene.painter = {this,
                       [](void *self, const mz_pen *pen, const mz_side *sides, size_t count) {
                           painterIn(self).lines(*pen, sides, count);
                       },
                       [](void *self, const mz_pen *pen, const mz_point *centres, size_t count) {
                           painterIn(self).dots(*pen, centres, count);
                       },
                       [](void *self, const mz_pen *pen, const mz_box *boxes, size_t count) {
                           painterIn(self).boxes(*pen, boxes, count);
                       },
                       [](void *self, const mz_pen *pen, const mz_side *sides, size_t count) {
                           painterIn(self).polygon(*pen, sides, count);
                       },
                       [](void *self, const mz_sprite *sprite) { painterIn(self).sprite(*sprite); },
                       [](void *self, const mz_raster *raster) { painterIn(self).raster(*raster); },
                       [](void *self, const mz_veil *veil) { painterIn(self).veil(*veil); },
                       [](void *self, const mz_box *box) { painterIn(self).clip(box); }};
    painter.save();
}

ScenePainter::~ScenePainter()
{
    m_painter.restore();
}

void ScenePainter::takePen(const mz_pen &pen)
{
    m_painter.setWorldTransform(QTransform(m_fromMaze).translate(pen.offset.x, pen.offset.y));
    m_painter.setRenderHint(QPainter::Antialiasing, !(pen.crisp && m_scene.on_pixels));
    m_painter.setPen(
        QPen(QColor::fromRgba(pen.colour), pen.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QBrush ScenePainter::brushOf(const mz_pen &pen)
{
    if (!pen.hatch)
        return QColor::fromRgba(pen.colour);
    if (m_hatch.isNull()) {
        m_hatch = QImage(MZ_HATCH_SPACING, MZ_HATCH_SPACING, QImage::Format_ARGB32);
        for (int y = 0; y < m_hatch.height(); ++y)
            for (int x = 0; x < m_hatch.width(); ++x)
                m_hatch.setPixel(x, y, mz_on_hatch(x, y) ? pen.hatch : pen.colour);
    }
    QBrush brush(m_hatch);
    brush.setTransform(QTransform::fromScale(1 / m_scene.scale, 1 / m_scene.scale));
    return brush;
}

// Paper gets one path, so that no viewer shows seams. On pixels, one large smooth path would be very slow.
void ScenePainter::lines(const mz_pen &pen, const mz_side *sides, size_t count)
{
    takePen(pen);
    if (!m_scene.on_pixels) {
        m_painter.strokePath(pathAlong(sides, count, pen.hub), m_painter.pen());
        return;
    }
    std::optional<RoundPen> crisp;
    if (pen.crisp && pen.width > 0)
        crisp.emplace(m_painter, QColor(pen.colour), pen.width);
    for (const mz_side *side = sides; side < sides + count; ++side) {
        const QLineF line(toQt(side->from), toQt(side->to));
        if (side->radius > 0)
            crisp ? crisp->path(pathAlong(side, 1, pen.hub))
                  : m_painter.strokePath(pathAlong(side, 1, pen.hub), m_painter.pen());
        else
            crisp ? crisp->line(line) : m_painter.drawLine(line);
    }
}

void ScenePainter::dots(const mz_pen &pen, const mz_point *centres, size_t count)
{
    takePen(pen);
    QPolygonF points(qsizetype(count), {});
    std::transform(centres, centres + count, points.begin(), [](mz_point centre) { return toQt(centre); });
    if (!pen.crisp || !m_scene.on_pixels)
        return m_painter.drawPoints(points);
    RoundPen crisp(m_painter, QColor(pen.colour), pen.width);
    for (const QPointF &point : std::as_const(points))
        crisp.dot(point);
}

void ScenePainter::boxes(const mz_pen &pen, const mz_box *boxes, size_t count)
{
    takePen(pen);
    const QBrush brush = brushOf(pen);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const mz_box *box = boxes; box < boxes + count; ++box)
        m_scene.on_pixels ? m_painter.fillRect(toQt(*box), brush) : path.addRect(toQt(*box));
    if (!path.isEmpty())
        m_painter.fillPath(path, brush);
}

void ScenePainter::polygon(const mz_pen &pen, const mz_side *sides, size_t count)
{
    takePen(pen);
    if (pen.width == 0)
        m_painter.setPen(Qt::NoPen);
    else if (m_scene.on_pixels)
        m_painter.setPen(QPen(QColor::fromRgba(pen.colour), 0));
    m_painter.setBrush(brushOf(pen));
    QPainterPath path(toQt(sides->from));
    for (const mz_side *side = sides; side < sides + count; ++side)
        side->radius > 0 ? addArc(path, *side, toQt(pen.hub)) : path.lineTo(toQt(side->to));
    m_painter.drawPath(path);
}

void ScenePainter::sprite(const mz_sprite &sprite)
{
    m_painter.setWorldTransform(m_fromMaze);
    if (!sprite.repeated || !m_scene.on_pixels)
        return paintSprite(m_painter, sprite);

    mz_sprite alone = sprite;
    alone.size = std::round(sprite.size * m_scene.scale);
    alone.heading = std::round(sprite.heading);
    const int side = int(alone.size) + 2 * int(alone.size / 16); // with room for its outline
    alone.centre = {side / 2.0, side / 2.0};
    const qint64 traits[] = {side, sprite.value, qint64(alone.heading), sprite.spent};
    QImage &stamp = m_stamps[sprite.name + QByteArray(reinterpret_cast<const char *>(traits), sizeof traits)];
    if (stamp.isNull()) {
        stamp = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        QPainter stampPainter(&stamp);
        paintSprite(stampPainter, alone);
    }
    const QPointF corner = switchToPixels(m_painter).map(toQt(sprite.centre)) - toQt(alone.centre);
    m_painter.drawImage(wholePixel(corner), stamp);
}

void ScenePainter::raster(const mz_raster &raster)
{
    m_painter.setWorldTransform(m_fromMaze);
    const QPoint corner =
        switchToPixels(m_painter).map(QPointF()).toPoint() + QPoint(raster.left, raster.top);
    m_painter.drawImage(corner, QImage(reinterpret_cast<const uchar *>(raster.pixels), raster.width,
                                       raster.height, QImage::Format_ARGB32_Premultiplied));
}

void ScenePainter::veil(const mz_veil &veil)
{
    QImage picture(const_cast<uchar *>(veil.thickness), veil.width, veil.height, veil.width,
                   QImage::Format_Indexed8);
    picture.setColorCount(256);
    for (int alpha = 0; alpha < 256; alpha++)
        picture.setColor(alpha, QRgb(alpha) << 24 | (veil.colour & RGB_MASK));
    m_painter.setWorldTransform(m_fromMaze);
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_painter.drawImage(toQt(veil.box), picture.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void ScenePainter::clip(const mz_box *box)
{
    m_painter.setWorldTransform(m_fromMaze);
    if (!box)
        return m_painter.setClipping(false);
    if (!m_scene.on_pixels)
        return m_painter.setClipRect(toQt(*box));
    const QRectF pixels = switchToPixels(m_painter).mapRect(toQt(*box));
    m_painter.setClipRect(
        QRect(wholePixel(pixels.topLeft()), wholePixel(pixels.bottomRight()) - QPoint(1, 1)));
}

QPixmap ScenePainter::thumbnail(const maze_map &maze, QSize size, qreal pixelRatio)
{
    QPixmap picture(size * pixelRatio);
    if (picture.isNull())
        return picture;
    picture.fill(Qt::transparent);
    picture.setDevicePixelRatio(pixelRatio);
    const qreal scale = mz_thumbnail_scale(&maze, picture.width(), picture.height());
    const QPointF origin =
        (QRectF(picture.rect()).center() - toQt(factsOf(maze).extent) * scale / 2).toPoint();
    QPainter painter(&picture);
    painter.translate(origin / pixelRatio);
    painter.scale(scale / pixelRatio, scale / pixelRatio);
    mz_scene_thumbnail(ScenePainter(painter, QRectF(-origin / scale, QSizeF(picture.size()) / scale)), &maze);
    return picture;
}
