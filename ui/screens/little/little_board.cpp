#include "screens/little/little_board.h"

#include "render/little_sprites.h"
#include "render/sprites.h"
#include "render/theme.h"
#include "storage/preferences.h"

#include <QEasingCurve>
#include <QMouseEvent>

#include <cmath>

namespace
{
// The smallest maze leaves some room, so that the child can see the mazes grow.
constexpr qreal LeastRowsInView = 4.2, RoomRoundMaze = 0.9;
constexpr qreal HandCells = 0.95;
// As shares of the celebration: the mouse reaches the cheese, and then its picture pops up.
constexpr qreal PopStart = 0.25, PopLength = 0.15;
} // namespace

LittleBoard::LittleBoard(QWidget *parent) : PlayBoard(parent)
{
    setCursor(Qt::PointingHandCursor);
}

void LittleBoard::showMaze(mz_match *match)
{
    setMatch(match);
    enlarge();
}

void LittleBoard::enlarge()
{
    if (!maze())
        return;
    const mz_point extent = factsOf(*maze()).extent;
    const qreal cell = std::min((width() - 20) / std::max(extent.x + RoomRoundMaze, LeastRowsInView),
                                (height() - 20) / std::max(extent.y + RoomRoundMaze, LeastRowsInView));
    fitOrShow(toQt(extent) / 2, std::floor(cell));
}

void LittleBoard::showStatus(const mz_little_mouse &little)
{
    const bool still = Preferences::current().reducedMotion;
    const mz_little_status status = mz_little_status_of(&little);
    mz_hand hand{};
    const bool shown = mz_little_hand(&little, still, &hand);
    if (shown != m_hand.has_value() ||
        (m_hand && (toQt(hand.fingertip) != toQt(m_hand->fingertip) || hand.lift != m_hand->lift))) {
        updateHand();
        m_hand = shown ? std::optional(hand) : std::nullopt;
        updateHand();
    }
    const qreal celebration = status.celebration < PopStart ? 0 : still ? 1 : status.celebration;
    if (std::exchange(m_celebration, celebration) != celebration)
        update();
}

void LittleBoard::updateHand()
{
    if (!m_hand)
        return;
    const QPointF reach(1.5 * HandCells, 1.5 * HandCells);
    for (int i = 0; i < m_hand->points; i++)
        updateArea({toQt(m_hand->way[i]) - reach / 2, toQt(m_hand->way[i]) + reach});
}

void LittleBoard::paintHand(QPainter &painter, const mz_hand &hand) const
{
    const QColor colour = Theme::current().hint;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    // Three dots to a move, but none on the mouse.
    for (int dot = 2; dot < 3 * (hand.points - 1); dot++) {
        const QLineF move(toView(toQt(hand.way[dot / 3])), toView(toQt(hand.way[dot / 3 + 1])));
        painter.drawEllipse(move.pointAt(dot % 3 / 3.0), 0.06 * scale(), 0.06 * scale());
    }
    const QPointF tip = toView(toQt(hand.fingertip));
    const qreal ring = (0.2 + 0.2 * hand.lift) * scale();
    painter.setOpacity(1 - hand.fade);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 0.06 * scale()));
    painter.drawEllipse(tip, ring, ring);
    Sprites::hand(painter, tip + QPointF(0.1, 0.15) * hand.lift * scale(),
                  HandCells * scale() * (0.85 + 0.15 * hand.lift));
}

void LittleBoard::paintCelebration(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const qreal pop =
        QEasingCurve(QEasingCurve::OutBack).valueForProgress((m_celebration - PopStart) / PopLength);
    const qreal size = 0.5 * std::min(width(), height()) * pop;
    painter.translate(QRectF(rect()).center());
    painter.setPen(QPen(theme.primaryEdge, 0.025 * size));
    painter.setBrush(theme.panel);
    painter.drawEllipse(QPointF(), 0.62 * size, 0.62 * size);
    for (int star = 0; star < 8; star++)
        Sprites::star(painter, QLineF::fromPolar(0.76 * size, 45 * star - 90 * m_celebration).p2(),
                      0.22 * size, true);
    painter.rotate(7 * std::sin(8 * MZ_PI * m_celebration));
    Sprites::portrait(painter, {0, -0.06 * size}, 0.9 * size, Sprites::Mood::Happy);
    Sprites::cheese(painter, {0, 0.38 * size}, 0.4 * size);
}

void LittleBoard::paintEvent(QPaintEvent *event)
{
    PlayBoard::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_hand)
        paintHand(painter, *m_hand);
    else if (m_celebration > 0)
        paintCelebration(painter);
}

bool LittleBoard::event(QEvent *event)
{
    return event->type() == QEvent::Wheel || event->type() == QEvent::NativeGesture ||
           PlayBoard::event(event);
}

void LittleBoard::resizeEvent(QResizeEvent *event)
{
    PlayBoard::resizeEvent(event);
    enlarge();
}

void LittleBoard::mousePressEvent(QMouseEvent *event)
{
    emit pressedAt(toMaze(event->position()));
}

void LittleBoard::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::NoButton)
        emit draggedTo(toMaze(event->position()));
}
