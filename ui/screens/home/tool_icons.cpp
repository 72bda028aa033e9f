#include "screens/home/tool_icons.h"

#include "render/painted_icon.h"
#include "render/sketch.h"
#include "render/theme.h"

namespace
{
void paintToolIcon(QPainter &painter, const QRectF &area, ToolIcon icon)
{
    const Theme &theme = Theme::current();
    Sketch sketch(painter, area.center(), std::min(area.width(), area.height()));
    sketch.setOutline(theme.text, 7.5);
    switch (icon) {
    case ToolIcon::Watch:
        sketch.curve({{-44, 0}, {-20, -38}, {20, -38}, {44, 0}, {20, 38}, {-20, 38}, {-44, 0}}, theme.panel);
        return sketch.oval({}, 13, 13, theme.focus);
    case ToolIcon::Program:
        sketch.line({{-22, -24}, {-44, 0}, {-22, 24}});
        sketch.line({{22, -24}, {44, 0}, {22, 24}});
        sketch.setOutline(theme.good, 7.5);
        return sketch.line({{9, -34}, {-9, 34}});
    case ToolIcon::Worksheets:
        sketch.polygon({{-32, -42}, {32, -42}, {32, 42}, {-32, 42}}, theme.panel);
        sketch.setOutline(theme.good, 6);
        return sketch.line({{-16, -24}, {16, -24}, {16, 24}, {-16, 24}, {-16, -7}, {0, -7}, {0, 8}});
    case ToolIcon::Help:
        sketch.oval({}, 40, 40, theme.panel);
        sketch.curve({{-13, -11}, {-12, -28}, {16, -26}, {13, -9}, {11, -1}, {0, -1}, {0, 8}});
        return sketch.oval({0, 23}, 1, 1, theme.text);
    case ToolIcon::Settings:
        for (const QPointF &knob : {QPointF(16, -28), QPointF(-16, 0), QPointF(8, 28)}) {
            sketch.line({{-38, knob.y()}, {38, knob.y()}});
            sketch.oval(knob, 9, 9, theme.panel);
        }
        return;
    case ToolIcon::About:
        sketch.oval({}, 40, 40, theme.panel);
        sketch.line({{0, -3}, {0, 22}});
        return sketch.oval({0, -20}, 1, 1, theme.text);
    case ToolIcon::Quit:
        sketch.line({{4, -38}, {-34, -38}, {-34, 38}, {4, 38}});
        sketch.line({{-6, 0}, {40, 0}});
        return sketch.line({{22, -18}, {40, 0}, {22, 18}});
    }
}
} // namespace

QIcon iconFor(ToolIcon icon)
{
    return paintedIcon([icon](QPainter &painter, const QRectF &area) { paintToolIcon(painter, area, icon); });
}
