#pragma once

#include "frontend/match.h"

#include <QWidget>

// The keys that the mouse holds, and how much cheese it has gathered. It hides where a maze has neither.
class InventoryBar : public QWidget
{
    Q_OBJECT

public:
    explicit InventoryBar(QWidget *parent = nullptr);
    void showMatch(const mz_match *match);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<mz_holding> m_holdings;
    int m_width = 0;
};
