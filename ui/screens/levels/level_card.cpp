#include "screens/levels/level_card.h"

#include "bridge/levels.h"
#include "bridge/maze_files.h"
#include "bridge/names.h"
#include "paint/maze_painter.h"
#include "paint/sprites.h"
#include "screens/common/labels.h"

LevelCard::LevelCard(const QString &path, int number, QWidget *parent)
    : GameButton({}, Look::Small, parent), m_path(path), m_number(number), m_maze(MazeFiles::load(path).maze)
{
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::MinimumExpanding);
    if (m_maze) {
        setText(Levels::nameOf(*m_maze, path));
        m_key = Progress::keyOf(*m_maze);
    }
}

void LevelCard::refresh(Progress &progress)
{
    m_record = progress.record(m_key);
    setAccessibleName(tr("Level %1: %2. Stars: %3").arg(m_number).arg(text()).arg(m_record.stars));
    update();
}

void LevelCard::paintThumbnail(QPainter &painter, const QRectF &area)
{
    const QSize size = area.size().toSize();
    if (m_maze &&
        (size != m_thumbnailSize || !qFuzzyCompare(m_thumbnail.devicePixelRatio(), devicePixelRatio()))) {
        m_thumbnail = MazePainter::thumbnail(*m_maze, size, devicePixelRatio(), Theme::current());
        m_thumbnailSize = size;
    }
    painter.drawPixmap(area.topLeft().toPoint(), m_thumbnail);
}

void LevelCard::paintFace(QPainter &painter, const QRectF &face)
{
    const qreal pad = qBound(5.0, face.height() / 18, 12.0);
    const QRectF inner = face.adjusted(pad, pad, -pad, -pad);
    const qreal side = std::min(inner.height(), inner.width() * 0.52);
    paintThumbnail(painter, {inner.left(), inner.center().y() - side / 2, side, side});

    QRectF words = inner.adjusted(side + pad, 0, 0, 0);
    const qreal unit = qBound(10.0, std::min(words.width() / 7, words.height() / 6), 20.0);
    words.setTop(std::max(words.top(), words.center().y() - 3 * unit));
    painter.setFont(gameFont(qRound(unit)));
    painter.drawText(QRectF(words.topLeft(), QSizeF(words.width(), 2.7 * unit)),
                     Qt::AlignVCenter | Qt::TextWordWrap, text());
    const qreal star = 1.55 * unit, starY = words.top() + 3.6 * unit;
    for (int i = 0; i < 3; i++)
        Sprites::star(painter, {words.left() + (i + 0.5) * star, starY}, star * 0.95, i < m_record.stars);

    QFont plain = painter.font();
    plain.setBold(false);
    painter.setFont(plain);
    const QString best = m_record.bestMs >= 0 ? tr("Best %1").arg(Names::duration(m_record.bestMs))
                         : m_record.helped    ? tr("Helped")
                                              : QString();
    painter.drawText(QRectF(words.left(), starY + star / 2, words.width(), 1.6 * unit), Qt::AlignVCenter,
                     best);

    const QRectF badge(face.topLeft() + QPointF(2, 2), QSizeF(1.6 * unit, 1.6 * unit));
    painter.setPen(QPen(Theme::current().primaryEdge, 1.5));
    painter.setBrush(Theme::current().primary);
    painter.drawEllipse(badge);
    painter.setPen(Theme::current().primaryText);
    painter.setFont(gameFont(qRound(0.85 * unit)));
    painter.drawText(badge, Qt::AlignCenter, QString::number(m_number));
}
