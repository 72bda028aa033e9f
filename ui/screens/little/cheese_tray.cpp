#include "screens/little/cheese_tray.h"

#include "frontend/little_mouse.h"
#include "render/little_sprites.h"
#include "render/sprites.h"
#include "render/theme.h"

CheeseTray::CheeseTray(QWidget *parent) : QWidget(parent)
{
    setObjectName("cheeses");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void CheeseTray::showCheeses(int cheeses, bool celebrating)
{
    const int wheels = (celebrating ? cheeses - 1 : cheeses) / MZ_CHEESES_IN_A_WHEEL;
    const int wedges = cheeses - wheels * MZ_CHEESES_IN_A_WHEEL;
    if (wheels == m_wheels && wedges == m_wedges && !accessibleName().isEmpty())
        return;
    m_wheels = wheels;
    m_wedges = wedges;
    setAccessibleName(tr("Cheeses eaten: %1").arg(cheeses));
    update();
}

void CheeseTray::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal side = 0.8 * height(), middle = height() / 2.0;
    // In the middle of the page, which begins with the button that is left of this.
    QRectF row(0, middle - side / 2, (qreal(MZ_CHEESES_IN_A_WHEEL) + 0.3) * side, side);
    row.moveLeft(std::max(2.0, (width() - x() - row.width()) / 2));
    painter.setPen(QPen(theme.panelEdge, 2));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(row, side / 2, side / 2);
    painter.setPen(QPen(theme.quietText, side / 30, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    for (int place = 0; place < MZ_CHEESES_IN_A_WHEEL; place++) {
        const QPointF centre(row.left() + (place + 0.65) * side, middle);
        if (place < m_wedges)
            Sprites::cheese(painter, centre, 0.88 * side);
        else
            painter.drawEllipse(centre, 0.26 * side, 0.26 * side);
    }
    // Wheels overlap once they run out of room.
    const qreal first = row.right() + 0.7 * side, room = width() - side / 2 - first;
    const qreal step = std::min(side, room / std::max(1, m_wheels - 1));
    for (int wheel = 0; wheel < m_wheels; wheel++)
        Sprites::cheeseWheel(painter, {first + wheel * step, middle}, side);
}
