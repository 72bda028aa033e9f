#include "widgets/board/first_person_view.h"

#include "render/first_person_sprites.h"
#include "render/named_sprites.h"
#include "render/scene_painter.h"
#include "render/sketch.h"
#include "storage/preferences.h"

#include <QMouseEvent>
#include <QtMath>

namespace
{
constexpr int GlideFrameMs = 16;

void paintSpriteOnPixels(void * /*context*/, const mz_sprite *sprite, uint32_t *pixels, int side)
{
    QImage image(reinterpret_cast<uchar *>(pixels), side, side, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    paintSprite(painter, *sprite);
}

QColor instrumentFace()
{
    QColor face = Theme::current().panel;
    face.setAlpha(Theme::current().scenery == MZ_NO_SCENERY ? 255 : 225);
    return face;
}
} // namespace

FirstPersonView::FirstPersonView(const mz_match *match, QWidget *parent)
    : QWidget(parent), m_match(match), m_view(mz_first_person_create(match, {nullptr, paintSpriteOnPixels}))
{
    Q_CHECK_PTR(m_view);
    setAttribute(Qt::WA_OpaquePaintEvent);
    advance(0);
}

void FirstPersonView::advance(qreal ms, mz_events events)
{
    m_status =
        mz_first_person_update(m_view.get(), events, Preferences::current().reducedMotion ? qInf() : ms);
    if (m_status.changed)
        update();
    if (!m_status.moving) {
        m_frames.stop();
        if (mz_match_status_of(m_match).won)
            emit arrived();
    } else if (!m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start(GlideFrameMs, Qt::PreciseTimer, this);
    }
}

void FirstPersonView::timerEvent(QTimerEvent * /*event*/)
{
    advance(static_cast<qreal>(m_sinceFrame.restart()));
}

void FirstPersonView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        emit steered(
            mz_first_person_key_at({event->position().x() / width(), event->position().y() / height()}));
}

void FirstPersonView::paintEvent(QPaintEvent * /*event*/)
{
    if (const QSize wanted = size() * devicePixelRatio(); m_pixels.size() != wanted)
        m_pixels = QImage(wanted, QImage::Format_RGB32);
    m_pixels.setDevicePixelRatio(devicePixelRatio());
    const mz_palette palette = Theme::current().forCore();
    mz_surface surface{};
    surface.pixels = reinterpret_cast<uint32_t *>(m_pixels.bits());
    surface.stride = size_t(surface.width = m_pixels.width());
    surface.height = m_pixels.height();
    if (mz_first_person_render(m_view.get(), &palette, &surface) != MAZE_OK)
        m_pixels.fill(Theme::current().backdrop);

    QPainter painter(this);
    painter.drawImage(0, 0, m_pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal unit = std::min(width() / 1.6, qreal(height())), margin = 0.025 * unit,
                compass = std::max(64.0, 0.16 * unit), map = std::max(116.0, 0.29 * unit);
    paintCompass(painter, {margin, margin, compass, compass});
    // Below the horizon, where it cannot hide the balloon or a landmark.
    paintMap(painter, {width() - margin - map, height() - margin - map, map, map});
    if (m_status.has_hint) {
        mz_sprite arrow{};
        arrow.size = 0.12 * unit;
        arrow.heading = m_status.hint_turn - 90;
        arrow.colour = palette.hint;
        painter.translate(width() / 2.0, margin + arrow.size / 2);
        FirstPersonSprites::pointer(painter, arrow);
    }
}

// The dial turns, so that what lies ahead is at the top.
void FirstPersonView::paintCompass(QPainter &painter, const QRectF &area) const
{
    const Theme &theme = Theme::current();
    Sketch sketch(painter, area.center(), area.width());
    sketch.setOutline(theme.panelEdge, 3);
    sketch.oval({}, 49, 49, instrumentFace());
    QFont letters = font();
    letters.setBold(true);
    letters.setPixelSize(21);
    painter.setFont(letters);
    const QStringList points = tr("N E S W").split(u' ');
    for (int i = 0; i < points.size(); i++) {
        const qreal angle = qDegreesToRadians(90 * i - 180 - m_status.heading);
        painter.setPen(i == 0 ? theme.warning : theme.text);
        painter.drawText(QRectF(34 * std::cos(angle) - 15, 34 * std::sin(angle) - 15, 30, 30),
                         Qt::AlignCenter, points[i]);
    }
    sketch.clearOutline();
    painter.rotate(-90 - m_status.heading);
    sketch.polygon({{-7, 0}, {0, -22}, {7, 0}}, theme.warning);
    sketch.polygon({{-7, 0}, {0, 22}, {7, 0}}, theme.panelEdge);
}

void FirstPersonView::paintMap(QPainter &painter, const QRectF &area) const
{
    const Theme &theme = Theme::current();
    const QRectF shown = toQt(mz_first_person_map_area(m_view.get())), within = area.adjusted(4, 4, -4, -4);
    painter.save();
    painter.setPen(QPen(theme.panelEdge, 2));
    painter.setBrush(instrumentFace());
    painter.drawRoundedRect(area, 8, 8);
    painter.setClipRect(within);
    painter.translate(within.topLeft());
    painter.scale(within.width() / shown.width(), within.width() / shown.width());
    painter.translate(-shown.topLeft());
    mz_scene_first_person_map(ScenePainter(painter, shown), m_view.get());
    painter.restore();
}
