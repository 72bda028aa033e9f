#include "widgets/themed_style.h"

#include "render/theme.h"
#include "widgets/game_button.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFocusEvent>
#include <QFocusFrame>
#include <QPainter>
#include <QStyleOption>

namespace
{
constexpr qreal Corner = 3;

// Has the painter for its lifetime, and fades what is disabled.
class Pen
{
public:
    Pen(QPainter *painter, const QStyleOption *option) : m_painter(painter)
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(option->state & QStyle::State_Enabled ? 1 : 0.45);
    }
    Q_DISABLE_COPY_MOVE(Pen)
    ~Pen() { m_painter->restore(); }

    void box(const QRectF &area, const QColor &edge, const QBrush &fill = Qt::NoBrush, qreal corner = Corner,
             qreal width = 1) const
    {
        m_painter->setPen(QPen(edge, width));
        m_painter->setBrush(fill);
        m_painter->drawRoundedRect(area - QMarginsF(width, width, width, width) / 2, corner, corner);
    }

private:
    QPainter *m_painter;
};

QColor controlEdge()
{
    return Theme::current().palette().color(QPalette::Mid);
}

void paintButton(QPainter *painter, const QStyleOption *option)
{
    const Theme &theme = Theme::current();
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const bool usual = button && button->features & QStyleOptionButton::DefaultButton;
    const QColor fill = option->state & (QStyle::State_Sunken | QStyle::State_On) ? theme.chosen
                        : option->state & QStyle::State_MouseOver                 ? theme.button.lighter(106)
                                                                                  : theme.button;
    Pen(painter, option).box(option->rect, controlEdge(), fill, Corner, usual ? 2 : 1);
}

void paintTick(QPainter *painter, const QStyleOption *option, bool round)
{
    const Theme &theme = Theme::current();
    const QRectF box = option->rect;
    const Pen pen(painter, option);
    pen.box(box, controlEdge(), theme.panel, round ? box.width() / 2 : Corner - 1);
    if (!(option->state & QStyle::State_On))
        return;
    painter->translate(box.center());
    painter->scale(box.width() / 14, box.width() / 14);
    painter->setPen(QPen(theme.text, round ? 7 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (round)
        painter->drawPoint(QPointF());
    else
        painter->drawPolyline(QPolygonF{{-3.5, 0.5}, {-1, 3}, {3.5, -3}});
}

bool wantsRing(const QWidget *widget, Qt::FocusReason reason)
{
    if (!widget || !(widget->focusPolicy() & Qt::TabFocus) || widget->window()->windowType() == Qt::Popup)
        return false;
    // A board nearly always has the focus, so it gets a ring only when Tab has led to it.
    if (widget->inherits("BoardView"))
        return reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    return !qobject_cast<const GameButton *>(widget); // whose ring bounces with it
}
} // namespace

ThemedStyle::ThemedStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void ThemedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                                const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButton(painter, option);
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        return paintTick(painter, option, element == PE_IndicatorRadioButton);
    case PE_FrameLineEdit:
        return Pen(painter, option).box(option->rect, controlEdge());
    case PE_Frame:
    case PE_FrameGroupBox:
    case PE_FrameTabWidget:
        return Pen(painter, option).box(option->rect, controlEdge(), Qt::NoBrush, 0);
    case PE_PanelMenu:
        painter->fillRect(option->rect, Theme::current().panel);
        return Pen(painter, option).box(option->rect, controlEdge(), Qt::NoBrush, 0);
    case PE_FrameFocusRect:
        if (!qobject_cast<const QAbstractItemView *>(widget))
            return; // the focus ring shows it
        [[fallthrough]];
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ThemedStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const Theme &theme = Theme::current();
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    const QRect area = option->rect;
    if (element == CE_FocusFrame) {
        Pen(painter, option).box(area, theme.focus, Qt::NoBrush, Corner, 3);
    } else if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator) {
        painter->fillRect(area.left() + 6, area.center().y(), area.width() - 12, 1, theme.panelEdge);
    } else if (element == CE_TabBarTabShape) {
        const bool shown = option->state & State_Selected;
        Pen(painter, option)
            .box(area.adjusted(0, shown ? 0 : 3, 0, 0), controlEdge(), shown ? theme.chosen : theme.button);
    } else if (element == CE_ProgressBarGroove) {
        Pen(painter, option).box(area, controlEdge(), theme.panel);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void ThemedStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                     QPainter *painter, const QWidget *widget) const
{
    const Theme &theme = Theme::current();
    const auto part = [&](SubControl which) {
        return QRectF(subControlRect(control, option, which, widget));
    };
    if (control == CC_Slider) {
        const Pen pen(painter, option);
        pen.box(part(SC_SliderGroove), controlEdge(), theme.panel);
        pen.box(part(SC_SliderHandle), theme.text, theme.primary, part(SC_SliderHandle).height() / 2);
        return;
    }
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox)
        Pen(painter, option).box(option->rect, controlEdge());
    else if (control == CC_ScrollBar)
        Pen(painter, option)
            .box(part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), controlEdge(), controlEdge());
}

int ThemedStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                           QStyleHintReturn *returned) const
{
    if (hint == SH_FocusFrame_AboveWidget)
        return 1; // or a parent without margins would cut the ring off
    if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0; // both are drawn for a light window
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

// Qt tells the style of every change of focus.
bool ThemedStyle::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn) {
        QWidget *widget = QApplication::focusWidget();
        ring(wantsRing(widget, static_cast<QFocusEvent *>(event)->reason()) ? widget : nullptr);
    } else if (event->type() == QEvent::FocusOut) {
        ring(nullptr);
    }
    return QProxyStyle::event(event);
}

void ThemedStyle::ring(QWidget *widget)
{
    if (widget && !m_ring)
        m_ring = new QFocusFrame(widget->window());
    if (m_ring)
        m_ring->setWidget(widget);
}
