#pragma once

#include "frontend/daily.h"

#include <QDate>
#include <QWidget>

class GameButton;
class LineLabel;

// A month, with a cheese on each day whose maze was won and a star on each whose puzzle was.
class DailyCalendar : public QWidget
{
    Q_OBJECT

public:
    explicit DailyCalendar(const mz_store *store, QWidget *parent = nullptr);

    // The month that holds this day.
    void showMonth(QDate day);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintDay(QPainter &painter, const QRectF &cell, QDate day) const;

    const mz_store *m_store;
    QDate m_first;
    QList<mz_daily_results> m_results; // from the first of the month
    LineLabel *m_month;
    GameButton *m_earlier, *m_later;
    QWidget *m_days;
};
