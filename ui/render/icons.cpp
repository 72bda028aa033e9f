// Each icon is drawn on a square of 24 units.
#include "render/icons.h"

#include "render/item_sprites.h"
#include "render/painted_icon.h"
#include "render/sprites.h"
#include "render/theme.h"

#include <QPainterPath>

namespace
{
void stroke(QPainter &painter, std::initializer_list<QPointF> points)
{
    painter.drawPolyline(points.begin(), static_cast<int>(points.size()));
}

void shape(QPainter &painter, const QColor &fill, std::initializer_list<QPointF> points)
{
    painter.setBrush(fill);
    painter.drawPolygon(points.begin(), static_cast<int>(points.size()));
}

void useHedgePen(QPainter &painter)
{
    painter.setPen(QPen(Theme::current().wallTop, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void curvedArrow(QPainter &painter)
{
    QPainterPath path({5, 9});
    path.lineTo(14, 9);
    path.cubicTo(22, 9, 22, 20, 14, 20);
    path.lineTo(9, 20);
    painter.drawPath(path);
    stroke(painter, {{9, 4}, {4, 9}, {9, 14}});
}

void paintTool(QPainter &painter, Icon icon)
{
    const Theme &theme = Theme::current();
    switch (icon) {
    case Icon::Wall:
        shape(painter, theme.wallTop, {{3, 21}, {4, 15}, {16, 3}, {21, 8}, {9, 20}});
        return stroke(painter, {{4, 15}, {9, 20}});
    case Icon::Floor:
        shape(painter, theme.floor, {{3, 15}, {14, 4}, {21, 11}, {12, 20}, {8, 20}});
        stroke(painter, {{8, 10}, {15, 17}});
        return stroke(painter, {{12, 20}, {21, 20}});
    case Icon::Line:
        useHedgePen(painter);
        return stroke(painter, {{4, 20}, {20, 4}});
    case Icon::Rectangle:
        useHedgePen(painter);
        return painter.drawRect(QRectF(4, 6, 16, 12));
    case Icon::Fill:
        shape(painter, theme.wallTop, {{3, 12}, {11, 4}, {18, 11}, {10, 19}});
        stroke(painter, {{7, 2}, {12, 9}});
        return shape(painter, theme.wallTop, {{20, 15}, {22, 20}, {20, 22}, {18, 20}});
    case Icon::Shape:
        return shape(painter, theme.floor,
                     {{12, 2},
                      {15.3, 8.5},
                      {22, 9.5},
                      {17, 14.5},
                      {18.4, 21.5},
                      {12, 18},
                      {5.6, 21.5},
                      {7, 14.5},
                      {2, 9.5},
                      {8.7, 8.5}});
    case Icon::Start:
        return Sprites::portrait(painter, {12, 12}, 26, Sprites::Mood::Eager);
    default:
        painter.setPen(QPen(theme.text, 1.8, Qt::DotLine));
        return painter.drawRect(QRectF(3, 5, 18, 14));
    }
}

void paintCommand(QPainter &painter, Icon icon)
{
    const Theme &theme = Theme::current();
    switch (icon) {
    case Icon::New:
        shape(painter, theme.panel, {{5, 3}, {14, 3}, {19, 8}, {19, 21}, {5, 21}});
        return stroke(painter, {{14, 3}, {14, 8}, {19, 8}});
    case Icon::Open:
        return shape(painter, theme.primary, {{3, 5}, {9, 5}, {11, 8}, {21, 8}, {21, 19}, {3, 19}});
    case Icon::Save:
        shape(painter, theme.panel, {{4, 4}, {17, 4}, {20, 7}, {20, 20}, {4, 20}});
        stroke(painter, {{8, 4}, {8, 8}, {14, 8}});
        return shape(painter, theme.primary, {{8, 13}, {16, 13}, {16, 20}, {8, 20}});
    case Icon::Redo:
        painter.translate(24, 0);
        painter.scale(-1, 1);
        return curvedArrow(painter);
    case Icon::Undo:
        return curvedArrow(painter);
    case Icon::Random:
        painter.setBrush(theme.panel);
        painter.drawRoundedRect(QRectF(3, 3, 18, 18), 4, 4);
        for (const QPointF pip :
             {QPointF(8, 8), QPointF(16, 8), QPointF(12, 12), QPointF(8, 16), QPointF(16, 16)})
            painter.drawEllipse(pip, 0.7, 0.7);
        return;
    case Icon::Finish:
        stroke(painter, {{3, 21}, {13, 11}});
        return Sprites::star(painter, {15.5, 8.5}, 16, true);
    case Icon::Grow:
    case Icon::Shrink:
        // A hedge whose corner is dragged, since a plus and a minus would be taken for zoom.
        stroke(painter, {{12, 12}, {21, 21}});
        if (icon == Icon::Grow)
            stroke(painter, {{21, 15}, {21, 21}, {15, 21}});
        else
            stroke(painter, {{12, 18}, {12, 12}, {18, 12}});
        useHedgePen(painter);
        return stroke(painter, {{4, 17}, {4, 4}, {17, 4}});
    case Icon::Fit:
        for (int corner = 0; corner < 4; corner++) {
            stroke(painter, {{4, 9}, {4, 4}, {9, 4}});
            painter.translate(24, 0);
            painter.rotate(90);
        }
        return;
    default:
        for (const qreal y : {6.0, 12.0, 18.0}) {
            painter.drawEllipse(QPointF(5, y), 0.7, 0.7);
            stroke(painter, {{10, y}, {20, y}});
        }
    }
}

void paintPlayCommand(QPainter &painter, Icon icon)
{
    const Theme &theme = Theme::current();
    switch (icon) {
    case Icon::Pause:
        painter.setBrush(theme.text);
        for (const qreal x : {7.0, 14.5})
            painter.drawRoundedRect(QRectF(x, 6, 2.5, 12), 1, 1);
        return;
    case Icon::Retry:
        painter.drawArc(QRectF(4, 4, 16, 16), 150 * 16, -300 * 16);
        return stroke(painter, {{4, 3}, {4.6, 8.6}, {10, 8}});
    case Icon::Wait:
        shape(painter, theme.panel, {{6, 3}, {18, 3}, {6, 21}, {18, 21}});
        return shape(painter, theme.primary, {{12, 15}, {16, 21}, {8, 21}});
    case Icon::Marker:
        return Sprites::marker(painter, {12, 12}, 24);
    case Icon::Hint:
        painter.setBrush(theme.primary);
        painter.drawEllipse(QPointF(12, 9.5), 6.5, 6.5);
        shape(painter, theme.panel, {{9.5, 16}, {14.5, 16}, {14, 21}, {10, 21}});
        return;
    case Icon::Route:
        painter.setPen(QPen(theme.route, 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        stroke(painter, {{3, 20}, {11, 20}, {11, 7}, {20, 7}});
        return stroke(painter, {{16.5, 3}, {21, 7}, {16.5, 11}});
    default:
        painter.setBrush(theme.warning);
        painter.drawEllipse(QPointF(12, 12), 9, 9);
        painter.setPen(QPen(theme.panel, 3.5, Qt::SolidLine, Qt::FlatCap));
        stroke(painter, {{6.5, 12}, {17.5, 12}});
    }
}
} // namespace

QIcon iconFor(Icon icon)
{
    return paintedIcon([icon](QPainter &painter, const QRectF &area) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        painter.translate(area.topLeft());
        painter.scale(area.width() / 24, area.height() / 24);
        painter.setPen(QPen(Theme::current().text, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        (icon < Icon::New ? paintTool : icon < Icon::Pause ? paintCommand : paintPlayCommand)(painter, icon);
    });
}
