#include "widgets/ui_scale.h"

#include "widgets/labels.h"

#include <QApplication>

#include <cmath>

namespace
{
constexpr char ScaleProperty[] = "uiScale", PixelsProperty[] = "fontPixels";
// Every page fits a window of well under this size at scale 1.
constexpr QSizeF UsualWindow(1000, 700);

void scaleFont(QWidget *widget)
{
    const int pixels = widget->property(PixelsProperty).toInt();
    if (QFont font = widget->font(); pixels > 0 && font.pixelSize() != scaled(widget, pixels)) {
        font.setPixelSize(scaled(widget, pixels));
        widget->setFont(font);
    }
}

// A widget is often made before it has a window.
class FontScaler : public QObject
{
protected:
    bool eventFilter(QObject *widget, QEvent *event) override
    {
        if (event->type() == QEvent::Polish || event->type() == QEvent::Show)
            scaleFont(static_cast<QWidget *>(widget));
        return false;
    }
};
} // namespace

qreal uiScale(const QWidget *widget)
{
    return std::max(1.0, widget->window()->property(ScaleProperty).toReal());
}

int scaled(const QWidget *widget, int pixels)
{
    return qRound(pixels * uiScale(widget));
}

void setGameFont(QWidget *widget, int pixels, bool bold)
{
    static FontScaler scaler;
    QFont font = gameFont(scaled(widget, pixels));
    font.setBold(bold);
    widget->setProperty(PixelsProperty, pixels);
    widget->setFont(font);
    widget->installEventFilter(&scaler);
}

void fitScaleToWindow(QWidget *window)
{
    const qreal room =
        std::min(window->width() / UsualWindow.width(), window->height() / UsualWindow.height());
    const qreal scale = std::clamp(std::floor(room * 4) / 4, 1.0, 3.0);
    if (scale == uiScale(window))
        return;
    window->setProperty(ScaleProperty, scale);
    QFont font = QApplication::font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    window->setFont(scale > 1 ? font : QFont());
    const auto widgets = window->findChildren<QWidget *>();
    for (QWidget *widget : widgets)
        scaleFont(widget);
}
