#include "screens/players/mouse_card.h"

#include "render/sprites.h"
#include "widgets/labels.h"

MouseCard::MouseCard(const QString &name, std::optional<MouseLook> mouse, Look look)
    : GameButton(QString(), look), m_name(oneLine(name)), m_mouse(mouse)
{
    setAccessibleName(m_name);
    if (!name.isEmpty())
        setToolTip("<span style='white-space: pre'>" + m_name.toHtmlEscaped() + "</span>");
}

void MouseCard::setPlayer(const QString &name, MouseLook mouse)
{
    m_name = oneLine(name);
    m_mouse = mouse;
    setAccessibleDescription(m_name);
    update();
}

void MouseCard::paintFace(QPainter &painter, const QRectF &face)
{
    const qreal line = m_name.isEmpty() ? 0 : 1.4 * fontMetrics().height();
    const QRectF picture = face.adjusted(0, 0.2 * line, 0, -0.9 * line);
    const qreal size = 0.88 * std::min(picture.width(), picture.height());
    // A long name shrinks a little before it is cut short.
    const int room = qRound(face.width()) - 12;
    const qreal fit = qreal(room) / (fontMetrics().horizontalAdvance(m_name) + 4);
    QFont fitting = font();
    fitting.setPixelSize(int(fitting.pixelSize() * std::clamp(fit, 0.65, 1.0)));
    painter.setFont(fitting);
    painter.drawText(QRectF(face.left(), face.bottom() - line, face.width(), line), Qt::AlignCenter,
                     QFontMetrics(fitting).elidedText(m_name, Qt::ElideRight, room));
    if (m_mouse) {
        const bool chosen = isDown() || isChecked() || underMouse();
        Sprites::portrait(painter, picture.center(), size,
                          chosen ? Sprites::Mood::Happy : Sprites::Mood::Eager, *m_mouse);
        return;
    }
    painter.setPen(QPen(painter.pen().color(), size / 12, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(size / 5, 0), QPointF(0, size / 5)})
        painter.drawLine(picture.center() - arm, picture.center() + arm);
}
