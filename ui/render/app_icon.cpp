#include "render/app_icon.h"

#include "render/painted_icon.h"
#include "render/sketch.h"
#include "render/sprites.h"
#include "render/theme.h"

QIcon appIcon()
{
    return paintedIcon([](QPainter &painter, const QRectF &area) {
        const Theme &theme = Theme::garden();
        Sketch sketch(painter, area.center(), std::min(area.width(), area.height()));
        sketch.setOutline(theme.wallEdge, 3);
        painter.setBrush(Sketch::fade({0, -46}, theme.leaf, {0, 46}, theme.wall));
        painter.drawRoundedRect(QRectF(-46, -46, 92, 92), 20, 20);
        Sprites::portrait(painter, {0, 0}, 84, Sprites::Mood::Eager, {});
        Sprites::cheese(painter, {24, 28}, 38);
    });
}
