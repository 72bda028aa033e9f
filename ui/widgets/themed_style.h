#pragma once

#include <QPointer>
#include <QProxyStyle>

class QFocusFrame;

// Fusion, with edges that show in every theme, and one ring round whatever has the keyboard.
// The native styles ignore a palette, and Fusion's own edges are a darker shade of the window, even if that
// is black.
class ThemedStyle : public QProxyStyle
{
    Q_OBJECT

public:
    ThemedStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returned) const override;

protected:
    bool event(QEvent *event) override;

private:
    void ring(QWidget *widget);

    QPointer<QFocusFrame> m_ring; // belongs to the window that it is in
};
