#pragma once

#include <QPaintDevice>

#include <memory>

class QPainter;

// Passes paths on to another painter, which is in points, as a press needs them: in the colours of
// mz_press_colour(), and with no line under MZ_LEAST_LINE_WIDTH. So no sprite need know those rules.
class PressDevice : public QPaintDevice
{
public:
    PressDevice(QPainter &target, bool inColour);
    ~PressDevice() override;

    QPaintEngine *paintEngine() const override { return m_engine.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    std::unique_ptr<QPaintEngine> m_engine;
};
