#pragma once

#include "frontend/match.h"

#include <QWidget>

// The clock: a draining ring and the time, which turn to a warning in the last ten seconds.
class Countdown : public QWidget
{
    Q_OBJECT

public:
    explicit Countdown(QWidget *parent = nullptr);

    void showStatus(const mz_match_status &status);
    QString text() const;
    bool isUrgent() const { return m_urgent; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_clock = -1, m_limit = 0;
    bool m_urgent = false;
};
